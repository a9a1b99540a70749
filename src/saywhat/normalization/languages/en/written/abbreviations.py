"""Shortened words: `Dr.`, `approx.`, `No. 5`, `w/`; and of places: `Maple Dr.`, `Austin, TX`."""

import regex

from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.en import GRAMMAR, tables
from saywhat.normalization.languages.en.tables import Abbreviation, Abbreviations
from saywhat.normalization.languages.en.usage import Usage
from saywhat.normalization.values import Expansion, Measure, Possessive, Value

_USAGE = Usage()
_SHORTENED = {*tables.ABBREVIATIONS, *tables.PLACES}
_OPENERS = "|".join(sorted(GRAMMAR["opener"]))
_BEARINGS = "|".join(sorted(GRAMMAR["before bearing"]))
# The conditions that a row of the tables may name.
_AFTER = {
    "linked": regex.compile(r" ?[-–] ?\p{Lu}"),
    "last": regex.compile(r"\s*(?:[.,;!?)]|$)"),
    "life": regex.compile(r" (?:1\d|20)\d\d[);]"),
    "name": regex.compile(r"\.? ?(?:\p{Lu}|(?:van|von|de|and|&) )"),
    "number": regex.compile(r"\.? ?[#$£€]?(?:\d|[IVX]{2,}\b|[IVXA-F](?:[.,:\d]|$))"),
}
_BEFORE = {
    "linked": regex.compile(r"(?r)\p{Ll}\.? ?[-–] ?$"),
    "coded": regex.compile(
        r"(?ri)\b(?:case|order|account|acct|serial|ticket|invoice|phone|ref)\.? $"
    ),
    "ranked": regex.compile(r"(?r)(?:\d(?:st|nd|rd|th|d)|D\.C\.|Fed\.) $"),
    "named": regex.compile(r"(?r)(?:\p{Lu}[\w'.]*,?|\d\w*|&) $"),
    "town": regex.compile(rf"(?r)\p{{Lu}}\p{{Ll}}+(?<!\b(?i:{_OPENERS}))(?:, ?| )$"),
    "bearing": regex.compile(rf"(?ri)\b(?:{_BEARINGS})(?: will be| from the| to the| are)?:? $"),
    "counted": regex.compile(r"(?r)[\d¼-¾][ -]?$"),
}
_LINK = r"(?: ?[-–/&,] ?| (?:to|and|or|through) )"
_LINKED_WORD = regex.compile(rf"(\p{{Lu}}\p{{L}}+)\.?{_LINK}(?=¦)|¦{_LINK}(\p{{Lu}}\p{{L}}+)")
_NAME_BEFORE = regex.compile(r"(?r)\w\.? $")


def abbreviation(token: Token, usage: Usage) -> Value | None:
    return _expand(token, usage, usage.abbreviations) or _bare_unit(token, usage)


def place(token: Token, usage: Usage) -> Value | None:
    return _expand(token, usage, usage.places)


def _expand(token: Token, usage: Usage, table: Abbreviations) -> Value | None:
    written = _stem(token.text)
    for entry in table.get(written.lower(), ()):
        if usage.is_spelling_of(entry, written, token) and _stands_right(entry, token):
            expansion = Expansion(entry.spoken, written.istitle() or written.isupper())
            return Possessive(expansion) if token.text.endswith("'s") else expansion
    return None


def _stem(text: str) -> str:
    return text.removesuffix("'s").removesuffix(".")


def _stands_right(entry: Abbreviation, token: Token) -> bool:
    places = [_AFTER[name].match(token.after) for name in entry.conditions & _AFTER.keys()]
    places += [_BEFORE[name].search(token.before) for name in entry.conditions & _BEFORE.keys()]
    return any(places) or not places


def _bare_unit(token: Token, usage: Usage) -> Measure | None:
    written = token.text.removesuffix(".")
    if written not in tables.BARE_UNITS or not (unit := usage.units.parse(written)):
        return None
    is_one = usage.is_one(token)
    if written == "hr" and not is_one:
        return None  # As likely heart rate, or human resources.
    return Measure(None, unit, attributive=is_one and not written.endswith("s"))


def known_abbreviation(token: Token, usage: Usage = _USAGE) -> tuple[str, ...] | None:
    word = _stem(token.text)
    lower = word.lower()
    if word not in tables.BARE_UNITS and lower not in _SHORTENED:
        return ()
    if word.isupper() and len(word) < 3 and abbreviation(token, usage) is None:
        return ()
    if _is_settled(token):
        return ("ABBREVIATION",)
    if lower in ("st", "dr") and token.next_word.istitle():
        # A street has its name before it.
        return None if _NAME_BEFORE.search(token.before) else ("ABBREVIATION",)
    if lower in ("st", "dr") and token.after[:1] == "," and _follows_a_name(token):
        return ("PLACE",)
    if not tables.has_condition(token.text, "word") or _in_calendar(token):
        return ("ABBREVIATION", "PLACE")
    # The Sun, a fig, she loves Jan.
    last = token.last_word.lower()
    is_calendar = lower in tables.MONTHS or lower in tables.WEEKDAYS
    is_noun = last in GRAMMAR["article"] | {"the"} and (is_calendar or word.islower())
    is_name = lower in tables.MONTHS and last.isalpha() and last not in GRAMMAR["before month"]
    return () if is_noun or is_name else None


def _is_settled(token: Token) -> bool:
    """Whether the word before leaves no doubt: `9th Cir.`, `order no.`, `winds NE`."""
    return any(
        tables.has_condition(token.text, name) and _BEFORE[name].search(token.before)
        for name in ("ranked", "coded", "bearing")
    )


def _follows_a_name(token: Token) -> bool:
    last = token.last_word
    is_common = last.lower() in GRAMMAR["function"] | GRAMMAR["opener"]
    return last.isalpha() and last.istitle() and not is_common


def _in_calendar(token: Token) -> bool:
    """`Sat` and `Mar` are no ordinary words in `Sat-Sun` and `Jan to Mar`."""
    neighbours = _LINKED_WORD.findall(f"{token.before[-12:]}¦{token.after[:12]}")
    names = [word.lower() for word in (token.text.rstrip("."), *map("".join, neighbours))]
    return any(
        names[0] in table and not table.keys().isdisjoint(names[1:])
        for table in (tables.MONTHS, tables.WEEKDAYS)
    )
