"""The values that pass between the stages."""

from dataclasses import dataclass
from typing import NamedTuple

CONTEXT = 60
"""A token is read in the light of at most this many characters on either side."""

# Markup hides its own characters behind these, so that later stages keep the input's offsets.
GHOST = "\x00"
"""For a character that a token may reach across: the stars in `**5** km`."""
FILLER = "\x01"
"""For a character that belongs to the one before it: the rest of `&amp;`."""


class Token(NamedTuple):
    """A piece of text that is said as one thing, with the little of its line that decides how."""

    text: str
    before: str = ""
    after: str = ""


class Edit(NamedTuple):
    """Say `spoken` for the input from `start` to `end`. None: keep it, and keep readers off it."""

    start: int
    end: int
    spoken: str | None
    kind: str
    confidence: float = 1.0


@dataclass(frozen=True, slots=True)
class Span:
    """One thing rewritten. `text[span.start:span.end] == span.written`, for the untouched input.

    `kind` is an open set: later releases add kinds. `confidence` is the classifier's probability
    for that kind among those that could read the token, and 1 where only one could.
    """

    start: int
    end: int
    written: str
    spoken: str
    kind: str
    confidence: float
