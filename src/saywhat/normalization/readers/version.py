"""Numbers parted by dots: `v3.10.2`, `section 4.12`, `192.168.0.1:8080`."""

import regex

from saywhat.normalization.readers import context, numbers
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_VERSION = regex.compile(r"([vV]\.?)?(\d+(?:\.(?:\d+|[xX]))*)")
_OCTET = r"(?:25[0-5]|2[0-4]\d|1?\d?\d)"
_ADDRESS = regex.compile(rf"({_OCTET}(?:\.{_OCTET}){{3}})(?:/(\d\d?)|:(\d+))?")


def read(token: Token, style: Style) -> str | None:
    if match := _ADDRESS.fullmatch(token.text):
        spoken = " dot ".join(_say_octet(octet, style) for octet in match[1].split("."))
        if match[2]:
            return f"{spoken} slash {_say_part(match[2], style)}"
        return f"{spoken} colon {numbers.digits(match[3], style)}" if match[3] else spoken
    if not (match := _VERSION.fullmatch(token.text)):
        return None
    spoken = " point ".join(_say_part(part, style) for part in match[2].split("."))
    is_named = context.last_word(token).lower() == "version"
    return f"version {spoken}" if match[1] and not is_named else spoken


def _say_octet(octet: str, style: Style) -> str:
    return numbers.digits(octet, style) if len(octet) == 3 else _say_part(octet, style)


def _say_part(part: str, style: Style) -> str:
    if not part.isdecimal():
        return style.letters(part)
    if len(part) > 4 or (part[0] == "0" and len(part) > 1):
        return numbers.digits(part, style)
    return numbers.year(part, style) if len(part) == 4 else numbers.cardinal(part, style)
