"""Digits whose order is given, as SSML's `format` gives it."""

import regex

from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.en.written import dates
from saywhat.normalization.values import Ordinal, Value


def date(text: str, order: str) -> Value | None:
    """`order` is such as `dmy` or `ym`."""
    letters, fields = list(dict.fromkeys(filter(str.isalpha, order))), regex.findall(r"\d+", text)
    if len(letters) != len(fields) or regex.search(r"\d{5}|\p{L}", text):
        return None
    parts = dict(zip(letters, fields, strict=True))
    if letters == ["d"]:
        return Ordinal(parts["d"])
    return dates.in_digits(
        parts.get("m", "0"), parts.get("d", ""), parts.get("y", ""), "mdy", Token(text)
    )
