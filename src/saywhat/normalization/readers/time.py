"""Clock times: `7:45PM`, `14:30 UTC+2`, `3:14:27`, `0600`."""

from typing import NamedTuple

import regex

from saywhat.normalization.readers import context, duration, numbers
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_TIME = regex.compile(
    r"(?P<hour>\d\d?)(?: ?[:.h]? ?(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.(?P<part>\d+))?)?)?"
    r"(?: ?(?P<half>[AaPp])(?:\.? ?[Mm]\.?|$))?"
    r"(?: ?(?P<zone>[A-Za-z]{1,5}))?(?:(?P<sign>[-+−])(?P<offset>\d\d?)(?::?(?P<past>\d\d))?)?"
    r"|(?P<half>[AP])M ?(?P<hour>\d\d?)"
)


class Time(NamedTuple):
    hour: int
    minute: int
    half: str
    """`am`, `pm`, or empty on the 24-hour clock."""


def read(token: Token, style: Style) -> str | None:
    text = token.text.rstrip(" ,")
    match = _TIME.fullmatch(text)
    if match is None or not (match["minute"] or match["half"] or match["zone"]):
        return duration.read(Token(text), style) if style.corpus else None
    time = Time(int(match["hour"]), int(match["minute"] or 0), match["half"] or "")
    if time.hour > 24 or time.minute > 59 or int(match["second"] or 0) > 59:
        return duration.read(Token(text), style) if style.corpus else None
    if match["second"] and style.corpus:
        clock = duration.read(
            Token(text[: match.end("part" if match["part"] else "second")]), style
        )
    elif text.isdecimal() and not style.corpus:
        clock = _say_military(text, style)
    else:
        says_oclock = not context.next_word(token).lower().startswith(("o'clock", "noon", "mid"))
        clock = _say_clock(time, style, says_oclock) + _say_seconds(match, style)
    if clock is None:
        return None
    half = style.letters(f"{time.half}m") if time.half else ""
    return " ".join(filter(None, (clock, half, _say_zone(match, style))))


def _say_clock(time: Time, style: Style, says_oclock: bool) -> str:
    hour = time.hour - 12 if time.half and time.hour > 12 else time.hour
    spoken = numbers.cardinal(hour, style)
    if time.minute:
        return f"{spoken} {numbers.two_digits(time.minute, style)}"
    if time.half or not says_oclock:
        return spoken
    if hour == 0 and not style.corpus:
        return "midnight"
    return f"{spoken} o'clock" if 1 <= hour <= 12 else f"{spoken} hundred"


def _say_military(text: str, style: Style) -> str:
    hour, minute = text[:-2], int(text[-2:])
    spoken = numbers.digits(hour, style) if hour[0] == "0" else numbers.cardinal(hour, style)
    return f"{spoken} {numbers.two_digits(minute, style) if minute else 'hundred'}"


def _say_seconds(match: regex.Match[str], style: Style) -> str:
    second, part = match["second"] or "0", match["part"] or ""
    if not (second + part).strip("0"):
        return ""
    return f" and {duration.say_seconds(second, part, style)}"


def _say_zone(match: regex.Match[str], style: Style) -> str:
    zone = match["zone"] or ""
    if not style.corpus and (zone == "Z" or (match["sign"] and not zone)):
        zone = "UTC"
    words = [style.letters(zone)] if zone else []
    if match["sign"]:
        words += ["plus" if match["sign"] == "+" else "minus"]
        words += [numbers.cardinal(match["offset"], style)]
        if int(match["past"] or 0):
            words.append(numbers.two_digits(int(match["past"]), style))
    return " ".join(words)
