"""A reader for each kind. It gives a token's words, or None where it cannot parse the token."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from saywhat.normalization.kinds import Kind
from saywhat.normalization.readers import (
    abbreviation,
    address,
    cardinal,
    code,
    date,
    decimal,
    digit,
    duration,
    electronic,
    fraction,
    letters,
    math,
    measure,
    money,
    ordinal,
    pairs,
    plain,
    telephone,
    time,
    verbatim,
    version,
)
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

READERS: dict[Kind, Callable[[Token, Style], str | None]] = {
    Kind.PLAIN: plain.read,
    Kind.PUNCT: plain.read_punctuation,
    Kind.DATE: date.read,
    Kind.LETTERS: letters.read,
    Kind.CARDINAL: cardinal.read,
    Kind.VERBATIM: verbatim.read,
    Kind.MEASURE: measure.read,
    Kind.ORDINAL: ordinal.read,
    Kind.DECIMAL: decimal.read,
    Kind.MONEY: money.read,
    Kind.DIGIT: digit.read,
    Kind.ELECTRONIC: electronic.read,
    Kind.TELEPHONE: telephone.read,
    Kind.TIME: time.read,
    Kind.FRACTION: fraction.read,
    Kind.ADDRESS: address.read,
    Kind.ABBREVIATION: abbreviation.read,
    Kind.PLACE: abbreviation.read_place,
    Kind.RANGE: pairs.read_range,
    Kind.MATH: math.read,
    Kind.CODE: code.read,
    Kind.VERSION: version.read,
    Kind.DURATION: duration.read,
    Kind.RATIO: pairs.read_ratio,
    Kind.SCORE: pairs.read_score,
    Kind.VERSE: pairs.read_verse,
}


def read(kind: Kind, token: Token, style: Style) -> str | None:
    if kind in style.learned and (spoken := style.learned[kind].get(token.text.removesuffix("."))):
        return spoken
    return READERS[kind](token, style)


def read_each(kinds: tuple[Kind, ...], token: Token, style: Style) -> Mapping[Kind, str]:
    if len(token.text) <= 4 and token.text.isdecimal():
        return _read_short_number(kinds, token.text, style)
    return _read_each(kinds, token, style)


def _read_each(kinds: tuple[Kind, ...], token: Token, style: Style) -> Mapping[Kind, str]:
    return {kind: spoken for kind in kinds if (spoken := read(kind, token, style)) is not None}


@lru_cache(maxsize=1 << 13)
def _read_short_number(kinds: tuple[Kind, ...], digits: str, style: Style) -> Mapping[Kind, str]:
    """These are half of all tokens, have the most readings, and are said alike in any context."""
    return _read_each(kinds, Token(digits), style)
