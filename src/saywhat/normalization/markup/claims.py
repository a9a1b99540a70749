"""What a rule of markup is, and what it gives."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import regex

from saywhat.normalization.engine.assembler import MOST_SPACES
from saywhat.normalization.engine.style import Style
from saywhat.normalization.engine.tokens import GHOST, Edit
from saywhat.normalization.kinds import Kind

LOOK_BEHIND = 512
"""No rule looks further back than this."""


class Claim(NamedTuple):
    """A stretch of the input that markup speaks for."""

    start: int
    end: int
    spoken: str | None
    """None keeps it as written."""
    kind: Kind
    mask: str = GHOST
    """What later stages see: one character to repeat, or a string of the claim's own length."""
    opens_code: bool = False
    """What follows, up to the closing mark, holds no markup."""

    @property
    def is_solid(self) -> bool:
        """No token reaches into a solid claim."""
        return self.mask != GHOST and (self.spoken is not None or self.mask == " ")

    def edit(self) -> Edit:
        return Edit(self.start, self.end, self.spoken, self.kind)


class Rule:
    """A pattern that is tried at each of the characters `starts`, at most `reach` characters far.

    For a stream to equal one call, a match must stay the same when more text arrives, given two
    characters after it. So a pattern ends at its first closing mark and has no long optional tail.
    """

    def __init__(
        self,
        starts: str,
        source: str,
        claim: Callable[[regex.Match[str], Style], list[Claim] | None],
        *,
        reach: int = 500,
    ) -> None:
        self.starts = starts
        self.source = source
        self.claim = claim
        self.reach = reach

    @cached_property
    def pattern(self) -> regex.Pattern[str]:
        return regex.compile(self.source, regex.MULTILINE)


def with_spaces_before(match: regex.Match[str]) -> int:
    before = match.string[max(0, match.start() - MOST_SPACES) : match.start()]
    return match.start() - len(before) + len(before.rstrip(" "))
