"""What a rule of markup is, and what it gives."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import regex

from saywhat.normalization.engine.style import Style
from saywhat.normalization.engine.tokens import GHOST, Edit
from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup.cursor import Cursor, Pattern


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
    """What follows, up to the next claim, holds no markup."""

    @property
    def is_solid(self) -> bool:
        """No token reaches into a solid claim. Later stages read on through a plain character."""
        if self.mask == GHOST or self.kind is Kind.CHARACTER:
            return False
        return self.spoken is not None or self.mask == " "

    def edit(self) -> Edit:
        return Edit(
            self.start, self.end, self.spoken, self.kind, respells=self.kind is Kind.CHARACTER
        )

    def moved(self, distance: int) -> "Claim":
        return Claim(self.start + distance, self.end + distance, *self[2:])


Claims = Sequence[Claim] | None
"""Those that start later, such as a closing mark, take effect when the text gets there."""


class Search:
    """A function that is tried at each of `starts`: some characters, or a pattern for one."""

    def __init__(self, starts: str | Pattern, find: Callable[[Cursor], Claims]) -> None:
        self.starts = starts
        self.find = find

    def starts_at(self, character: str) -> bool:
        if isinstance(self.starts, str):
            return character in self.starts
        return not character.isascii() and bool(self.starts.compiled.match(character))


class Rule(Search):
    """A search that one pattern decides, which sees `reach` characters far."""

    def __init__(
        self,
        starts: str | Pattern,
        source: str,
        claim: Callable[[regex.Match[str], Style], Claims],
        *,
        reach: int = 500,
    ) -> None:
        pattern = Pattern(source, reach=reach)

        def find(cursor: Cursor) -> Claims:
            match = cursor.match(pattern)
            return claim(match, cursor.style) if match else None

        super().__init__(starts, find)


def drop(match: regex.Match[str], style: Style) -> Claims:
    return [Claim(*match.span(), "", Kind.MARKDOWN)]


def drop_marks(match: regex.Match[str], style: Style) -> Claims:
    """Each capture of the group `mark`."""
    return [Claim(*span, "", Kind.MARKDOWN) for span in match.spans("mark")]


def keep(match: regex.Match[str], style: Style) -> Claims:
    """As written, and hidden from the later stages."""
    return [Claim(*match.span(), None, Kind.SSML, " ")]
