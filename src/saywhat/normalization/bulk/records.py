"""Normalizing one text in each row of a manifest. All else stays as it was typed."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice, tee
from typing import NamedTuple

from saywhat.normalization.bulk.mapping import Mapper

_BATCH = 1000


class Record(NamedTuple):
    """A row as typed, and where in it the text to normalize stands."""

    typed: str
    start: int = 0
    end: int = 0
    text: str = ""
    encode: Callable[[str], str] = str


def normalize_records(records: Iterable[Record], mapper: Mapper) -> Iterator[str]:
    originals, remaining = tee(records)
    batches = iter(lambda: [record.text for record in islice(remaining, _BATCH)], [])
    for spoken in mapper(batches):
        yield "".join(map(_rewrite, islice(originals, len(spoken)), spoken))


def _rewrite(record: Record, spoken: str) -> str:
    if spoken == record.text:
        return record.typed
    return record.typed[: record.start] + record.encode(spoken) + record.typed[record.end :]
