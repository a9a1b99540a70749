"""What every format gives, and sending it through a mapper in flat memory."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from saywhat.normalization.bulk.mapping import Mapper
from saywhat.normalization.markup import ssml

_BATCH_CHARACTERS = 1 << 15
_BATCH_PARTS = 1000
_INVISIBLE = "\u2060"


class Part(NamedTuple):
    """A stretch of a document. The outputs of all its parts join up to the output."""

    texts: tuple[str, ...]
    """Empty where it stays as it is. Any after the first only help to lay the first one out."""
    write: Callable[..., str]
    """The output, given what each of the texts has become."""
    chapter: str = ""
    """A name for its chapter's file."""


def kept(typed: str, chapter: str = "") -> Part:
    return Part((), lambda: typed, chapter)


def line(text: str, chapter: str = "") -> Part:
    return Part((text,), lambda converted: f"{converted}\n", chapter)


def as_prose(text: str) -> str:
    """A book may quote XML, and is no SSML for that."""
    return _INVISIBLE + text if ssml.OPENING.match(text) else text


def listed(parts: Iterable[Part]) -> Iterator[Part]:
    """Each text on a line, without the layout: for JSON and explanations."""
    return (line(part.texts[0], part.chapter) for part in parts if part.texts)


def convert(parts: Iterable[Part], mapper: Mapper) -> Iterator[tuple[str, str]]:
    """Each part's chapter and output."""
    waiting: deque[Part] = deque()
    done: deque[str] = deque()

    def send(batch: list[Part]) -> list[str]:
        waiting.extend(batch)
        return [as_prose(text) for part in batch for text in part.texts]

    def finished() -> Iterator[tuple[str, str]]:
        while waiting and len(waiting[0].texts) <= len(done):
            part = waiting.popleft()
            yield part.chapter, part.write(*[done.popleft() for _ in part.texts])

    for results in mapper(map(send, _batched(parts))):
        # A mapper may join batches, and pass over empty ones.
        done.extend(result.removeprefix(_INVISIBLE) for result in results)
        yield from finished()
    yield from finished()


def _batched(parts: Iterable[Part]) -> Iterator[list[Part]]:
    batch, size = [], 0
    for part in parts:
        batch.append(part)
        size += sum(map(len, part.texts))
        if size >= _BATCH_CHARACTERS or len(batch) == _BATCH_PARTS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
