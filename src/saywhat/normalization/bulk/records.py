"""Normalizing one text in each row of a manifest. All else stays as it was typed."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from saywhat.normalization.bulk.mapping import Mapper

_BATCH_ROWS = 1000
_BATCH_CHARACTERS = 1 << 19


class Record(NamedTuple):
    """A row as typed, and where in it the text to normalize stands."""

    typed: str
    start: int = 0
    end: int = 0
    text: str = ""
    encode: Callable[[str], str] = str


def normalize_records(records: Iterable[Record], mapper: Mapper) -> Iterator[str]:
    waiting: deque[list[Record]] = deque()

    def texts() -> Iterator[list[str]]:
        for batch in _batches(records):
            waiting.append(batch)
            yield [record.text for record in batch]

    spoken: list[str] = []
    for rendered in mapper(texts()):
        spoken += rendered  # A mapper may join batches.
        while waiting and len(waiting[0]) <= len(spoken):
            yield "".join(map(_rewrite, batch := waiting.popleft(), spoken))
            del spoken[: len(batch)]


def _batches(records: Iterable[Record]) -> Iterator[list[Record]]:
    batch, size = [], 0
    for record in records:
        batch.append(record)
        size += len(record.typed)
        if len(batch) == _BATCH_ROWS or size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _rewrite(record: Record, spoken: str) -> str:
    if spoken == record.text:
        return record.typed
    return record.typed[: record.start] + record.encode(spoken) + record.typed[record.end :]
