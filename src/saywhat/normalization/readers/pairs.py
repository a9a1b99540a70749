"""Two numbers with a mark between them. The kinds differ only in the word for that mark."""

import regex

from saywhat.normalization.readers import amounts, numbers
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_PAIR = regex.compile(r"([\d.,]+) ?([-–/:]) ?([\d.,]+)")
_SPLIT = regex.compile(r"(\d\d)/(\d\d\d?)")
_METER = regex.compile(r"\d\d?/[248] (?:time|meter)\b")
_ODDS = regex.compile(r"\bodds (?:of |are |were )?¦|¦ (?:odds|favou?rite|outsider)\b")
_EYESIGHT = regex.compile(r"(?i)vision|sight|acuity|\beye")
# A team's wins and losses, as against the score of one game.
_RECORD = regex.compile(
    r"(?:improve[ds] to|record of) \d\d?¦\d\d?(?:[.,]?$|[.,] | (?:on|in|at|with)\b)"
    r"|\b\d\d?¦\d\d? (?:record|(?:this|last|on the) season)"
)


def read_range(token: Token, style: Style) -> str | None:
    """`500-1000`, or the mark alone, between two tokens."""
    if token.text in ("-", "–", "—", ":", "~", "--"):
        is_record = not style.corpus and _RECORD.search(f"{token.before}¦{token.after}")
        return "and" if is_record else "to"
    return _read_pair(token, style, {"-": " to ", "–": " to "})


def read_ratio(token: Token, style: Style) -> str | None:
    """A `1:10` dilution, a blood pressure of `120/80`."""
    slash = " " if is_split(token) else " to " if are_odds(token) else " over "
    return _read_pair(token, style, {":": " to ", "/": slash})


def are_odds(token: Token) -> bool:
    return _ODDS.search(f"{token.before}¦{token.after}") is not None


def is_split(token: Token) -> bool:
    """Shares of a hundred, as in `80/20`, eyesight and `6/8` time have no linking word."""
    if _METER.match(token.text + token.after):
        return True
    match = _SPLIT.fullmatch(token.text)
    if match is None:
        return False
    is_eyesight = match[1] == "20" and _EYESIGHT.search(token.before + token.after) is not None
    return is_eyesight or (int(match[1]) + int(match[2]) == 100 and int(match[1]) % 5 == 0)


def read_score(token: Token, style: Style) -> str | None:
    """Rated `4.5/5`."""
    return _read_pair(token, style, {"/": " out of "})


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
    if not first or not second or first.is_padded or second.is_padded:
        return None
    return f"{amounts.say(first, style)}{links[match[2]]}{amounts.say(second, style)}"
