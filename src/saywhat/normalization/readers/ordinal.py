"""Ranks: `21st`, `XIXth`, `Henry VIII`."""

import regex

from saywhat.normalization.readers import amounts, context, numbers
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_ARABIC = regex.compile(r"(\d[\d, ]*?)(?:(?i:st|nd|rd|th)|[ºª])?('?s)?[ ,]*")
_ROMAN = regex.compile(r"([IVXLCDM]+)(st|nd|rd|th)?\.?('s)?")


def read(token: Token, style: Style) -> str | None:
    if (match := _ARABIC.fullmatch(token.text)) and (amount := amounts.parse(match[1])):
        is_rank = amount.is_integer
        return numbers.ordinal(amount.whole, style) + (match[2] or "") if is_rank else None
    if (match := _ROMAN.fullmatch(token.text)) and (value := numbers.parse_roman(match[1])):
        name = context.last_word(token)
        is_regnal = not match[2] and name[-1:].isalpha() and name.lower() != "the"
        return "the " * is_regnal + numbers.ordinal(value, style) + (match[3] or "")
    return None
