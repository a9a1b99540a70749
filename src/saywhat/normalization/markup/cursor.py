"""What a rule can see from the place where it is tried."""

import re
from dataclasses import dataclass
from functools import cached_property

import regex

from saywhat.normalization.engine import horizon
from saywhat.normalization.engine.assembler import MOST_SPACES
from saywhat.normalization.engine.style import Style
from saywhat.normalization.markup.vocabulary import Vocabulary

LOOK_BEHIND = 2048
"""No pattern looks further back than this."""
LONGEST_BLOCK = 100_000
"""No claim is longer than this."""
LONGEST_SAID = 120
MOST_WORDS_NEAR = 16
"""An opening mark waits for its partner for this many words, or to the end of its sentence."""

_NEAR = re.compile(rf"(?:\S++\s++){{0,{MOST_WORDS_NEAR - 1}}}\S*+")
_BLANK_LINE = re.compile(r"\n\s*\n")


class Undecided(Exception):
    """What stands here depends on text that has not arrived."""


class Pattern:
    """Sees `reach` characters from the cursor. Compiled at first need, to keep start-up short."""

    def __init__(self, source: str, *, reach: int = 500, near: bool = False) -> None:
        """One that is `near` sees only the next few words of its sentence."""
        self.source = source
        self.reach = reach
        self.near = near

    @cached_property
    def compiled(self) -> regex.Pattern[str]:
        return regex.compile(self.source, regex.MULTILINE)

    @cached_property
    def probe(self) -> regex.Pattern[str]:
        """Never matches, so it is a partial match just where the pattern runs into the end."""
        return regex.compile(rf"(?>{self.source})(*FAIL)", regex.MULTILINE)


_MORE = Pattern(r"\s*+\S", reach=LONGEST_BLOCK)


class Trail:
    """The end of the text that is settled, as markup leaves it."""

    said = ""
    spaces = 0
    """How many spaces at its end are in no claim."""
    unclosed: frozenset[str] = frozenset()
    """The marks in this paragraph whose partners were too far ahead to wait for."""

    def copy(self, written: str) -> None:
        spaces = len(written) - len(written.rstrip(" "))
        self.spaces = spaces + self.spaces * (spaces == len(written))
        self._add(self.said + written)

    def say(self, spoken: str, spaces_taken: int) -> None:
        self._add(self.said[: len(self.said) - spaces_taken] + spoken)
        self.spaces = 0

    def open(self, mark: str) -> None:
        self.unclosed |= {mark}

    def close(self, mark: str) -> None:
        self.unclosed -= {mark}

    def _add(self, said: str) -> None:
        if self.unclosed and _BLANK_LINE.search(said, len(self.said.rstrip())):
            self.unclosed = frozenset()
        self.said = said[-LONGEST_SAID:]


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
        if pattern.near and (near_end := self._near_end(pattern)) is not None:
            end = near_end
        may_grow = not self.final and len(text) <= end
        if may_grow and pattern.probe.match(text, at, partial=True):
            raise Undecided
        match = pattern.compiled.match(text, at, end) if at <= end else None
        # The probe does not feel an anchor, such as `$` or `\b`, at the very end.
        if may_grow and match and match.end() == len(text):
            raise Undecided
        return match

    def runs_out(self, pattern: Pattern, at: int) -> bool:
        """Whether a `near` pattern matches as far as it sees, with more text beyond."""
        match, end = self.match(pattern, at), self._near_end(pattern)
        return match is not None and match.end() == end and bool(self.match(_MORE, end))

    def _near_end(self, pattern: Pattern) -> int | None:
        end, may_move = horizon.find(
            _NEAR, self.text, self.start, pattern.reach, self.style.is_plain
        )
        return None if may_move else end

    @property
    def line(self) -> str:
        """What is said before the cursor on its line: no markers, tags or dropped emoji."""
        return self.trail.said.rpartition("\n")[2]

    @property
    def gap(self) -> int:
        """Where the spaces before the cursor start, of those that a claim may take."""
        return self.start - min(self.trail.spaces, MOST_SPACES)
