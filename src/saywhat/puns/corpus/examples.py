"""A text of a corpus, with whatever is known about it."""

from collections.abc import Sequence
from dataclasses import dataclass

from saywhat._files import StrPath

SenseSets = tuple[frozenset[str], frozenset[str]]


@dataclass(frozen=True)
class Example:
    id: str
    tokens: tuple[str, ...]
    word_ids: tuple[str, ...] = ()
    given: int | None = None  # The word that the text itself marks for interpretation.
    is_pun: bool | None = None
    pun: int | None = None  # An index into `tokens`.
    senses: SenseSets | None = None
    second: int | None = None  # Another pun of the same text.
    family: str | None = None  # Shared by a pun and the twins that were written for it.


def listed(paths: StrPath | Sequence[StrPath]) -> list[StrPath]:
    """Corpus files may be named one or several at a time."""
    return list(paths) if isinstance(paths, Sequence) and not isinstance(paths, str) else [paths]
