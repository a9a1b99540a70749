"""Rendering batches in several processes, in order and in flat memory.

Each worker has a pipe of its own, so either end sees at once that the other has gone. The standard
pools share one queue, and can wait on it for ever when they are interrupted.
"""

import multiprocessing
import signal
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection
from queue import SimpleQueue

from saywhat._errors import SaywhatError
from saywhat.normalization.bulk.mapping import Mapper, in_order
from saywhat.normalization.bulk.views import Renderer


@contextmanager
def mapper(renderer: Renderer, jobs: int) -> Iterator[Mapper]:
    idle: SimpleQueue[Connection] = SimpleQueue()
    prepared: set[Connection] = set()

    def render(texts: list[str]) -> list[str]:
        pipe = idle.get()
        try:
            if pipe not in prepared:
                pipe.send(renderer)
                prepared.add(pipe)
            pipe.send(texts)
            answer: list[str] | SaywhatError = pipe.recv()
        except (EOFError, OSError) as error:
            raise SaywhatError(
                "a worker process died, perhaps for memory: try fewer --jobs"
            ) from error
        finally:
            idle.put(pipe)
        if isinstance(answer, SaywhatError):
            raise answer
        return answer

    # The workers are ended first, which frees the threads that wait for them.
    with ThreadPoolExecutor(jobs) as threads, ExitStack() as workers:
        for _ in range(jobs):
            idle.put(workers.enter_context(_worker()))
        yield lambda batches: in_order(
            (threads.submit(render, one).result for one in batches), 3 * jobs
        )


@contextmanager
def _worker() -> Iterator[Connection]:
    context = multiprocessing.get_context("spawn")  # Forking is unsafe beside threads.
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    # The parent answers Ctrl-C. A worker inherits this, and so ignores it even while it starts.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        process.start()
    finally:
        signal.signal(signal.SIGINT, handler)
        theirs.close()
    try:
        yield ours
    finally:
        process.kill()
        process.join()


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Windows it is not inherited.
    with suppress(EOFError, ConnectionError):
        renderer = pipe.recv()
        while True:
            try:
                pipe.send(renderer(pipe.recv()))
            except SaywhatError as error:
                pipe.send(error)
