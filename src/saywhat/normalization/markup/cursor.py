"""What a rule can see from the place where it is tried."""

from dataclasses import dataclass
from functools import cached_property

import regex

from saywhat.normalization.engine.assembler import MOST_SPACES
from saywhat.normalization.engine.style import Style
from saywhat.normalization.markup.vocabulary import Vocabulary

LOOK_BEHIND = 2048
"""No pattern looks further back than this."""
LONGEST_BLOCK = 100_000
"""No claim is longer than this."""
LONGEST_SAID = 120


class Undecided(Exception):
    """What stands here depends on text that has not arrived."""


class Pattern:
    """Sees `reach` characters from the cursor. Compiled at first need, to keep start-up short."""

    def __init__(self, source: str, *, reach: int = 500) -> None:
        self.source = source
        self.reach = reach

    @cached_property
    def compiled(self) -> regex.Pattern[str]:
        return regex.compile(self.source, regex.MULTILINE)

    @cached_property
    def probe(self) -> regex.Pattern[str]:
        """Never matches, so it is a partial match just where the pattern runs into the end."""
        return regex.compile(rf"(?>{self.source})(*FAIL)", regex.MULTILINE)


class Trail:
    """The end of the text that is settled, as markup leaves it."""

    said = ""
    spaces = 0
    """How many spaces at its end are in no claim."""

    def copy(self, written: str) -> None:
        spaces = len(written) - len(written.rstrip(" "))
        self.spaces = spaces + self.spaces * (spaces == len(written))
        self.said = (self.said + written[-LONGEST_SAID:])[-LONGEST_SAID:]

    def say(self, spoken: str, spaces_taken: int) -> None:
        self.said = (self.said[: len(self.said) - spaces_taken] + spoken)[-LONGEST_SAID:]
        self.spaces = 0


@dataclass(slots=True)
class Cursor:
    """A rule that looks ahead only through `match` gives a stream what it gives one call."""

    text: str
    start: int
    final: bool
    trail: Trail
    style: Style
    words: Vocabulary

    def match(self, pattern: Pattern, at: int | None = None) -> regex.Match[str] | None:
        """At the cursor, or `at` a later place. Raises `Undecided` if more text may change it."""
        text, end = self.text, self.start + pattern.reach
        at = self.start if at is None else at
        may_grow = not self.final and len(text) <= end
        if may_grow and pattern.probe.match(text, at, partial=True):
            raise Undecided
        match = pattern.compiled.match(text, at, end) if at <= end else None
        # The probe does not feel an anchor, such as `$` or `\b`, at the very end.
        if may_grow and match and match.end() == len(text):
            raise Undecided
        return match

    @property
    def line(self) -> str:
        """What is said before the cursor on its line: no markers, tags or dropped emoji."""
        return self.trail.said.rpartition("\n")[2]

    @property
    def gap(self) -> int:
        """Where the spaces before the cursor start, of those that a claim may take."""
        return self.start - min(self.trail.spaces, MOST_SPACES)
