"""Rendering batches in several processes, in order and in flat memory."""

import multiprocessing
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from saywhat._errors import SaywhatError
from saywhat.normalization.bulk.mapping import Mapper, in_order
from saywhat.normalization.bulk.views import Renderer

_renderer: Renderer
"""Set once in each worker, so that the model is not sent with every batch."""


@contextmanager
def mapper(renderer: Renderer, jobs: int) -> Iterator[Mapper]:
    # Forking is unsafe beside the progress bar's thread.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start, (renderer,))
    try:
        yield lambda batches: in_order(
            (pool.submit(_render, one).result for one in batches), 3 * jobs
        )
    except BrokenProcessPool as error:
        raise SaywhatError("a worker process died, perhaps for memory: try fewer --jobs") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start(renderer: Renderer) -> None:
    global _renderer
    _renderer = renderer
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.


def _render(texts: list[str]) -> list[str]:
    return _renderer(texts)
