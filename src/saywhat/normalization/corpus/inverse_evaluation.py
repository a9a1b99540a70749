"""Scoring the inverse on whole sentences."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from saywhat.normalization.corpus import written_style
from saywhat.normalization.corpus.inverse_pairs import Pair


@dataclass(frozen=True)
class Miss:
    text: str
    expected: str
    written: str


@dataclass(frozen=True)
class InverseReport:
    sentences: int
    accuracy: float
    errors: list[Miss]


def score(pairs: Iterable[Pair], denormalize: Callable[[str], str]) -> InverseReport:
    count, errors = 0, []
    for spoken, accepted in pairs:
        count += 1
        written = denormalize(spoken)
        if not any(written_style.agrees(written, one) for one in accepted):
            errors.append(Miss(spoken, accepted[0], written))
    return InverseReport(count, 1 - len(errors) / max(1, count), errors)
