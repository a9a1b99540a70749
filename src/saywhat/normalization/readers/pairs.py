"""Two numbers with a mark between them. The kinds differ only in the word for that mark."""

import regex

from saywhat.normalization.readers import amounts, numbers
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_PAIR = regex.compile(r"([\d.,]+) ?([-–/:]) ?([\d.,]+)")


def read_range(token: Token, style: Style) -> str | None:
    """`500-1000`, or the mark alone, between two tokens."""
    if token.text in ("-", "–", "—", ":", "~", "--"):
        return "to"
    return _read_pair(token, style, {"-": "to", "–": "to"})


def read_ratio(token: Token, style: Style) -> str | None:
    """A `1:10` dilution, a blood pressure of `120/80`."""
    return _read_pair(token, style, {":": "to", "/": "over"})


def read_score(token: Token, style: Style) -> str | None:
    """Rated `4.5/5`."""
    return _read_pair(token, style, {"/": "out of"})


def read_verse(token: Token, style: Style) -> str | None:
    """John `3:16`."""
    chapter, _, verse = token.text.partition(":")
    if chapter.isdecimal() and verse.isdecimal() and int(verse[0]):
        return f"{numbers.cardinal(chapter, style)} {numbers.cardinal(verse, style)}"
    return None


def _read_pair(token: Token, style: Style, links: dict[str, str]) -> str | None:
    match = _PAIR.fullmatch(token.text)
    if not match or match[2] not in links:
        return None
    first, second = amounts.parse(match[1]), amounts.parse(match[3])
    if not first or not second or any(_is_padded(part.whole) for part in (first, second)):
        return None
    return f"{amounts.say(first, style)} {links[match[2]]} {amounts.say(second, style)}"


def _is_padded(digits: str) -> bool:
    return len(digits) > 1 and digits[0] == "0"
