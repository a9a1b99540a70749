"""Whether two written sentences differ in house style alone. A value is never forgiven.

This shares no parser with the rules that it judges.
"""

import re
import unicodedata
from functools import cache

from saywhat.normalization.languages.en import tables, units

_ONES = "zero one two three four five six seven eight nine".split()
_RANKS = "first second third fourth fifth sixth seventh eighth ninth".split()
_SMALL = {word: str(at) for at, word in enumerate(_ONES)} | {
    word: f"{at}th" for at, word in enumerate(_RANKS, 1)
}
_MONTH = f"(?:{'|'.join(tables.MONTHS)})"
_SCALE = "(?:thousand|million|billion|trillion)"
_AMOUNT = r"\d+(?:\.\d+)?"
_TOKEN = re.compile(r"\d++(?:[.:/]\d+)*+(?:(?:th|s)\b)?|[^\W\d_]+|[$£€¥₹¢%°@]")
_STYLES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<=\d),(?=\d{3}(?!\d))", ""),
        (r"['’]", ""),
        (r"&", " and "),
        (r"(?<![\w.])\.(?=\d)", "0."),
        (r"(?<![^\s(])[-−](?=[$£€]?\d)|\bnegative\b", "minus "),
        (r"(?<=\d)(?:st|nd|rd)\b", "th"),
        (r"\b([ap])\.m\b", r"\1m"),
        (r"\b0(\d:\d\d)", r"\1"),
        (r":00(?![:\d])| oclock", ""),
        (r"\bper cent\b", "%"),
        (r"\bus ?(?=\$|dollars)", ""),
        (r"\b\d+(?:-\d+){2,}\b|\b\d{3}-\d{4}\b", lambda match: match[0].replace("-", "")),
    )
]
_PHRASES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (rf"\b(?:the )?(\d\d?)(?:th)? (?:of )?({_MONTH})\b(?! \d\d?\b)", r"\2 \1"),
        (rf"\b({_MONTH}) (?:the )?(\d\d?)th\b", r"\1 \2"),
        (rf"([$£€¥₹]) ({_AMOUNT}(?: {_SCALE})?)", r"\2 \1"),
        (r"\b0\.(\d\d) \$", lambda match: f"{int(match[1])} ¢"),
        (r"(?<![.\d])(\d+) thousand\b", r"\g<1>000"),
        (r"(?<![.\d])(\d+)000000\b", r"\1 million"),
        (r"\b(\d+)\.00 (?=[$£€])", r"\1 "),
    )
]


@cache
def _symbols() -> tuple[re.Pattern[str], dict[str, str]]:
    """Each name or symbol of a unit, and the one form that they are compared in."""
    found: dict[str, str] = {}
    for symbol, names in units.UNITS.table.items():
        common = names.singular.lower().replace(" ", "")
        for spelling in (*names, symbol):
            for one in (spelling, spelling.replace("meter", "metre").replace("liter", "litre")):
                found.setdefault(" ".join(_TOKEN.findall(one.lower())), common)
    found |= {"mw": "megawatt", "km h": found["kph"], "mb": "megabyte"}
    for sign in "$£€¥₹¢":
        found |= dict.fromkeys(tables.CURRENCIES[sign][:2], sign)
    found |= {"lb": "£", "lbs": "£"}  # Spoken, the two are one word.
    found.pop("", None)
    known = "|".join(map(re.escape, sorted(found, key=len, reverse=True)))
    return re.compile(rf"(\d|illion|square|cubic|per) ({known})(?!\S)"), found


def canonical(text: str) -> str:
    text = unicodedata.normalize("NFC", text).lower()
    for power, name in (("²", "square"), ("³", "cubic")):
        text = re.sub(rf"(/?)([a-z]+){power}", rf"\1 {name} \2", text)
    text = re.sub(r"\bsq\b", "square", re.sub(r"/(?= square)", " per", text))
    for pattern, replacement in _STYLES:
        text = pattern.sub(replacement, text)
    text = " ".join(_SMALL.get(token, token) for token in _TOKEN.findall(text))
    for pattern, replacement in _PHRASES:
        text = pattern.sub(replacement, text)
    pattern, common = _symbols()
    text = pattern.sub(lambda match: f"{match[1]} {common[match[2]]}", text)
    return re.sub(r"\bpercent\b", "%", text)


def agrees(written: str, expected: str) -> bool:
    """A hyphen or a space inside a word is punctuation, but spelled letters are not a word."""
    ours, theirs = canonical(written), canonical(expected)
    if ours == theirs:
        return True
    is_spelled = _spelled(written) - _spelled(expected)
    return not is_spelled and _closed_up(ours) == _closed_up(theirs)


def _closed_up(text: str) -> str:
    return re.sub(r"(?<!\d) | (?!\d)", "", text)


def _spelled(text: str) -> set[str]:
    return set(re.findall(r"(?<!\S)[b-hj-z] [b-hj-z](?!\S)", text.lower()))
