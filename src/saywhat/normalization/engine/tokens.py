"""What passes between the stages."""

from collections.abc import Mapping
from typing import NamedTuple

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.results import Alternative

CONTEXT = 60
"""A token is read in the light of at most this many characters on either side."""

# Markup hides its own characters behind these, so that later stages keep the input's offsets.
GHOST = "\x00"
"""For a character that a token may reach across: the stars in `**5** km`."""
FILLER = "\x01"
"""For a character that belongs to the one before it: the rest of `&amp;`."""
LIGATURES = "ﬀﬁﬂﬃﬄﬅﬆĲĳ"
"""A mask has no room for their letters, so the scanner takes them apart itself."""

Odds = dict[str, float]
"""By label, the probability of each reading of a token."""

_NEXT_WORD = late(r"[ \t]*(\p{L}[\p{L}']*)")


class Token(NamedTuple):
    """A piece of text that is said as one thing, with the little of its line that decides how."""

    text: str
    before: str = ""
    after: str = ""

    @property
    def last_word(self) -> str:
        return self.before.rstrip().rpartition(" ")[2].lstrip("(\"'“")

    @property
    def next_word(self) -> str:
        """Empty where punctuation, a number or the end of the line comes first."""
        match = _NEXT_WORD.match(self.after)
        return match[1] if match else ""


class Candidates(NamedTuple):
    """A token at its place in the input, with its words for each label that it may have.

    A label is a kind, and in a language that inflects also a form: `ORDINAL/gen.f`.
    """

    start: int
    end: int
    token: Token
    readings: Mapping[str, str]
    rules: Mapping[str, str]
    """By label, the name of the rule that offers it."""


def kind_of(label: str) -> str:
    return label.partition("/")[0]


class Edit(NamedTuple):
    """Say `spoken` for the input from `start` to `end`. None: keep it, and keep rules off it."""

    start: int
    end: int
    spoken: str | None
    kind: str
    confidence: float = 1.0
    rule: str = ""
    alternatives: tuple[Alternative, ...] = ()
    respells: bool = False
    """It is no word, but the plain form of a character. A token that takes that in wins."""
