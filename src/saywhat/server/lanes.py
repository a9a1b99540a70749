"""Where work is done: in threads, since the event loop must stay free to answer `/health`."""

import asyncio
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile
from threading import Event

from saywhat.server.guards import MOST_OPEN_REQUESTS, busy

SENTENCE = 200
LONG_TEXT = 2000
QUEUED_LONG_TEXTS = 32
QUEUED_PUNS = 16

Steps = Generator[bytes, None, None]
"""Work that gives its answer piece by piece, and can be dropped between two pieces."""


class Lane:
    """One thread and one queue for one sort of work, so that no sort holds up another."""

    def __init__(self, capacity: int) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._free = capacity

    async def run(self, steps: Steps) -> bytes:
        if not self._free:
            raise busy()
        self._free -= 1
        dropped = Event()
        work = self._thread.submit(b"".join, takewhile(lambda _: not dropped.is_set(), steps))
        try:
            return await asyncio.wrap_future(work)
        finally:
            self._free += 1
            dropped.set()
            if work.cancel():
                steps.close()  # The thread's queue would hold on to the request.


class TextLanes:
    def __init__(self) -> None:
        self._short, self._long = Lane(MOST_OPEN_REQUESTS), Lane(QUEUED_LONG_TEXTS)
        self._turn = asyncio.Lock()

    async def run_here(self, steps: Steps) -> bytes:
        """For a sentence, which costs less than handing it over. One for each turn of the loop."""
        async with self._turn:
            await asyncio.sleep(0)
            return b"".join(steps)

    async def run(self, steps: Steps, size: int) -> bytes:
        """`size` is about how much work it is, in characters."""
        return await (self._short if size < LONG_TEXT else self._long).run(steps)
