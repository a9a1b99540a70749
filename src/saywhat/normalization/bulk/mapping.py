"""What the ways of spreading work have in common."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

Mapper = Callable[[Iterable[list[str]]], Iterator[list[str]]]
"""Renders batches of texts, in order: here, in other processes, or on a cluster."""


def in_order(started: Iterable[Callable[[], list[str]]], ahead: int) -> Iterator[list[str]]:
    """The results of work that starts as `started` is read, with at most `ahead` under way."""
    waiting: deque[Callable[[], list[str]]] = deque()
    for result in started:
        waiting.append(result)
        if len(waiting) > ahead:
            yield waiting.popleft()()
    while waiting:
        yield waiting.popleft()()
