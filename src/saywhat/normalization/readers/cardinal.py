"""Quantities: `1,862`, `-4`, `10k`, `World War II`, `③`."""

import unicodedata

import regex

from saywhat.normalization.readers import amounts, numbers
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_ROMAN = regex.compile(r"([IVXLCDM]+|[ivx]+)\.?('s)?")
_SCALED = regex.compile(r"(.*\d) ?([A-Za-z]+)")
# The corpus leaves a separator, or the name of a law report, on some numbers.
_CORPUS_TAIL = regex.compile(r"(?<=\d)(?:[ ,:]+|\s*U\.S\. ?)$")


def read(token: Token, style: Style) -> str | None:
    text = token.text
    if not text.isdecimal():
        text = _CORPUS_TAIL.sub("", text)
    if amount := amounts.parse(text):
        loses_zero = amount.is_padded and not style.corpus
        return amounts.say(amount, style) if amount.is_integer and not loses_zero else None
    if (match := _ROMAN.fullmatch(text)) and (value := numbers.parse_roman(match[1].upper())):
        return numbers.cardinal(value, style) + (match[2] or "")
    if len(text) == 1 and (number := unicodedata.numeric(text, -1)) >= 0:
        return numbers.cardinal(int(number), style) if number == int(number) else None
    return read_scaled(text, style)


def read_scaled(text: str, style: Style) -> str | None:
    match = _SCALED.fullmatch(text)
    if match and (scale := amounts.scale(match[2])) and (amount := amounts.parse(match[1])):
        return f"{amounts.say(amount, style)} {scale}"
    return None
