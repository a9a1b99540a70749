"""Digits whose order is given, as SSML's `format` gives it."""

import regex

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.values import (
    Date,
    Measure,
    Number,
    Ordinal,
    Term,
    Time,
    Unit,
    Value,
    series,
)

_CLOCK = late(r"(?i)(\d\d?)(?:[:.]?(\d\d))?(?:[:.](\d\d))? ?(?:([ap])\.? ?m?\.?)?")
_COUNT = late(r"[0-9]{1,9}(?:\.[0-9]{1,9})?")
_UNITS = {"d": "d", "h": "h", "m": "min", "s": "s"}


def date(text: str, order: str) -> Value | None:
    """`order` is such as `dmy` or `ym`."""
    letters, fields = list(dict.fromkeys(filter(str.isalpha, order))), regex.findall(r"\d+", text)
    if len(letters) != len(fields) or regex.search(r"\d{5}|\p{L}", text):
        return None
    parts = dict(zip(letters, fields, strict=True))
    if letters == ["d"]:
        return Ordinal(parts["d"])
    month, day, year = parts.get("m", "0"), parts.get("d", ""), parts.get("y", "")
    found = Date(int(month), (int(day),) if day else (), year, in_digits=True)
    is_written_so = len(year) in (0, 2, 4) and len(month) < 3 and len(day) < 3
    return found if is_written_so and found.exists else None


def time(text: str, order: str) -> Value | None:
    """`hms24` says the hour of the day's twenty four, and `hms12` that of a clock's face."""
    match = _CLOCK.fullmatch(text)
    if match is None or order not in ("hms12", "hms24"):
        return duration(text, order) if ":" in order else None
    hour, minute, second, half = match.groups("")
    if int(hour) > 24 or int(minute or 0) > 59 or int(second or 0) > 59:
        return None
    seconds = Number(second) if second else None
    if order == "hms24":
        hour = str(int(hour) % 12 + 12 * (half in "pP")) if half else hour
        return Time(hour, minute or "00", seconds, military=True)
    if not half and not 1 <= int(hour) <= 12:
        hour, half = str(int(hour) % 12 or 12), "p" if 12 < int(hour) < 24 else "a"
    return Time(hour, minute, seconds, half.lower())


def duration(text: str, order: str) -> Value | None:
    """`order` is such as `h:m` or `m:s`."""
    letters, counts = [unit[:1] for unit in order.split(":")], text.split(":")
    if len(letters) != len(counts) or not set(letters) <= _UNITS.keys():
        return None
    if not all(_COUNT.fullmatch(count) for count in counts):
        return None
    parts = [
        Measure(Number(*count.partition(".")[::2]), Unit(_UNITS[letter]))
        for letter, count in zip(letters, counts, strict=True)
    ]
    counted = [part for part, count in zip(parts, counts, strict=True) if count.strip("0.")]
    *first, last = counted or parts[-1:]
    return series(*first, Term.AND if first else None, last)
