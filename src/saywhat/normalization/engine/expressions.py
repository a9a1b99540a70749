"""What the scanner asks of a language's parser of sums."""

import re
from typing import NamedTuple, Protocol

from saywhat.normalization.values import Value

LONGEST_EXPRESSION = 200


class Piece(NamedTuple):
    start: int
    end: int
    kind: str
    value: Value


class Expressions(Protocol):
    """A sum is the one thing that needs more context than a token has, so it is parsed first."""

    starts: str
    """The characters that can start a sum, and no rule."""
    reach: re.Pattern[str]
    """Matches as far as one may go. What follows its match cannot shorten it."""

    def opens(self, text: str, start: int) -> bool:
        """Whether one may start here, told from as much text as a rule sees."""

    def pieces(self, text: str, start: int, end: int) -> list[Piece]:
        """Its operators and bare numbers, in order. The scanner reads what lies between them."""

    def formula(self, latex: str) -> Value: ...
