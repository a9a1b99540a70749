"""What a rule can see from the place where it is tried."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType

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

_LONGEST_NEAR = 1000
_NEAR = re.compile(rf"(?:\S++\s[\s>]*+){{0,{MOST_WORDS_NEAR - 1}}}\S*+")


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
    unclosed: Mapping[str, int] = MappingProxyType({})
    """By mark, how many in this paragraph have partners too far ahead to wait for."""

    _line_is_blank = False

    def copy(self, written: str) -> None:
        spaces = len(written) - len(written.rstrip(" "))
        self.spaces = spaces + self.spaces * (spaces == len(written))
        self.said = (self.said + written[-LONGEST_SAID:])[-LONGEST_SAID:]
        if self.unclosed:
            self._follow(written)

    def say(self, written: str, spoken: str, spaces_taken: int) -> None:
        self.said = (self.said[: len(self.said) - spaces_taken] + spoken)[-LONGEST_SAID:]
        self.spaces = 0
        if self.unclosed:
            self._follow(written)

    def count(self, mark: str, change: int) -> None:
        counts = {**self.unclosed, mark: self.unclosed.get(mark, 0) + change}
        self.unclosed = {one: count for one, count in counts.items() if count > 0}
        self._line_is_blank = False

    def _follow(self, written: str) -> None:
        """A blank line ends the paragraph."""
        for number, line in enumerate(written.split("\n")):
            if number and self._line_is_blank:
                self.unclosed = {}
            self._line_is_blank = (number > 0 or self._line_is_blank) and not line.strip(" \t\r>")


@dataclass(slots=True)
class Cursor:
    """A rule that looks ahead only through `match` gives a stream what it gives one call."""

    text: str
    start: int
    final: bool
    trail: Trail
    style: Style
    words: Vocabulary
    _near: tuple[int, bool] | None = None

    def match(self, pattern: Pattern, at: int | None = None) -> regex.Match[str] | None:
        """At the cursor, or `at` a later place. Raises `Undecided` if more text may change it."""
        text, end = self.text, self.start + pattern.reach
        at = self.start if at is None else at
        if pattern.near and (near_end := self._near_end()) is not None:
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
        match, end = self.match(pattern, at), self._near_end()
        is_at_end = end is not None and (match.end() if match else at) >= end
        return is_at_end and bool(self.match(_MORE, end))

    def pass_over(self, prose: Pattern, whole: Pattern, at: int) -> int | None:
        """Past `near` prose, and past what must be taken whole. None if that runs out."""
        while not self.runs_out(prose, at):
            at = match.end() if (match := self.match(prose, at)) else at
            if not (match := self.match(whole, at)):
                return at
            at = match.end()
        return None

    def _near_end(self) -> int | None:
        if self._near is None:
            self._near = horizon.find(_NEAR, self.text, self.start, _LONGEST_NEAR, self.style)
        end, may_move = self._near
        return None if may_move else end

    @property
    def line(self) -> str:
        """What is said before the cursor on its line: no markers, tags or dropped emoji."""
        return self.trail.said.rpartition("\n")[2]

    @property
    def gap(self) -> int:
        """Where the spaces before the cursor start, of those that a claim may take."""
        return self.start - min(self.trail.spaces, MOST_SPACES)
