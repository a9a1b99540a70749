"""Lengths of time: `2:03:45`, `1:23.4`, `1h 30m`."""

import regex

from saywhat.normalization.readers import amounts, context, numbers
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_CLOCKED = regex.compile(r"(?:(\d{1,3}):)?(\d{1,3}):([0-5]\d)(?:\.(\d+))?")
_LETTERED = regex.compile(r"(?:(\d{1,4}(?:\.\d+)?) ?([dhms])[a-z]* ?)+")
_DOSING = regex.compile(r"q(\d\d?)h")
_UNITS = {"d": "day", "h": "hour", "m": "minute", "s": "second"}


def read(token: Token, style: Style) -> str | None:
    if match := _CLOCKED.fullmatch(token.text):
        hours, minutes, seconds, part = match.groups("")
        counts = [(hours, "hour"), (minutes, "minute")]
        if style.corpus:
            # The corpus calls whatever follows the point milliseconds.
            counts += [(seconds, "second"), (part, "millisecond")]
            return _join([_count(count, unit, style) for count, unit in counts if count])
        spoken = [_count(count, unit, style) for count, unit in counts if count.strip("0")]
        if (seconds + part).strip("0") or not spoken:
            spoken.append(say_seconds(seconds, part, style))
        return _join(spoken)
    if match := _DOSING.fullmatch(token.text):
        return f"every {_count(match[1], 'hour', style)}"
    if match := _LETTERED.fullmatch(token.text):
        lettered = zip(match.captures(1), match.captures(2), strict=True)
        spoken = [_count(count, _UNITS[unit], style) for count, unit in lettered]
        return " ".join(
            one.removesuffix("s") if context.is_modifier(token) else one for one in spoken
        )
    return None


def say_seconds(seconds: str, part: str, style: Style) -> str:
    if not part:
        return _count(seconds, "second", style)
    return f"{numbers.cardinal(seconds, style)} point {numbers.digits(part, style)} seconds"


def _count(count: str, unit: str, style: Style) -> str:
    amount = amounts.Amount("", *count.split("."))
    return f"{amounts.say(amount, style)} {unit}{'' if amount.is_one else 's'}"


def _join(parts: list[str]) -> str:
    return f"{' '.join(parts[:-1])} and {parts[-1]}" if len(parts) > 1 else parts[0]
