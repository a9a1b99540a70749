"""Numbers that name something and are said in pairs: `room 214`, `I-490`, `US 31W`."""

import regex

from saywhat.normalization import wordlists
from saywhat.normalization.readers import numbers
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_ROUTE = regex.compile(r"([A-Za-z][A-Za-z.]*)([ -]?)(\d+)([NSEW])?[ ,]*")


def read(token: Token, style: Style) -> str | None:
    if token.text.isdecimal():
        return numbers.in_pairs(token.text, style) if len(token.text) <= 4 else None
    if not (match := _ROUTE.fullmatch(token.text)):
        return None
    prefix, gap, number, side = match.groups("")
    road = style.name(prefix) if prefix[1:].islower() else style.letters(prefix.replace(".", ""))
    if len(number) == 3 and number[0] == "0" and number[1] != "0" and style.corpus:
        number = number[1:]
    # Written without a gap, the corpus pairs only round numbers: M130, but C423.
    is_spelled = not gap and (len(number) > 3 or (len(number) == 3 and number[2] != "0"))
    say = numbers.digits if is_spelled or (number == "0" and not gap) else numbers.in_pairs
    bearing = wordlists.mapping("compass.tsv").get(side, "").lower()
    return f"{road} {say(number, style)} {bearing}".strip()
