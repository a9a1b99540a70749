"""Strings that are said a digit at a time: codes, ZIP codes, serial numbers."""

from saywhat.normalization.readers import numbers
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_SEPARATORS = str.maketrans("", "", " ,-")


def read(token: Token, style: Style) -> str | None:
    digits = token.text.translate(_SEPARATORS)
    if digits == "007" and style.corpus:
        return "double o seven"
    return numbers.digits(digits, style) if digits.isdecimal() else None
