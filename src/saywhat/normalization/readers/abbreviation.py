"""Shortened words: `Dr.`, `approx.`, `No. 5`, `w/`; and of places: `Maple Dr.`, `Austin, TX`."""

from typing import NamedTuple

import regex

from saywhat.normalization import wordlists
from saywhat.normalization.readers import context, units
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token


class Entry(NamedTuple):
    written: str
    spoken: str
    conditions: frozenset[str]


def _load(name: str) -> dict[str, list[Entry]]:
    table: dict[str, list[Entry]] = {}
    for spellings, spoken, *conditions in wordlists.rows(name):
        for written in spellings.split(", "):
            entry = Entry(written, spoken, frozenset("".join(conditions).split()))
            table.setdefault(written.lower(), []).append(entry)
    return table


ABBREVIATIONS = _load("abbreviations.tsv")
PLACES = _load("places.tsv")

_OPENERS = "|".join(sorted(wordlists.groups("grammar.tsv")["opener"]))
_BEARINGS = "|".join(sorted(wordlists.groups("grammar.tsv")["before bearing"]))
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
_SINGULAR_AFTER = frozenset({"per", "a", "an", "one", "each", "every", "half", "last", "next"})
_POSSESSIVE = regex.compile(r"(.+?)(\.?'s|\.)?")


def read(token: Token, style: Style) -> str | None:
    return _expand(token, style, ABBREVIATIONS) or _read_bare_unit(token, style)


def read_place(token: Token, style: Style) -> str | None:
    return _expand(token, style, PLACES)


def is_settled(token: Token) -> bool:
    """Whether the word before leaves no doubt: `9th Cir.`, `order no.`, `winds NE`."""
    return any(
        has_condition(token, name) and _BEFORE[name].search(token.before)
        for name in ("ranked", "coded", "bearing")
    )


def has_condition(token: Token, condition: str) -> bool:
    key = token.text.removesuffix(".").lower()
    entries = ABBREVIATIONS.get(key, []) + PLACES.get(key, [])
    return any(condition in entry.conditions for entry in entries)


def _expand(token: Token, style: Style, table: dict[str, list[Entry]]) -> str | None:
    if not (match := _POSSESSIVE.fullmatch(token.text)):
        return None
    written, ending = match.groups("")
    for entry in table.get(written.lower(), ()):
        if _applies(entry, written, ending.startswith("."), token, style):
            spoken = entry.spoken + ending.lstrip(".")
            is_capital = (written.istitle() or written.isupper()) and not style.corpus
            return spoken[0].upper() + spoken[1:] if is_capital else style.name(spoken)
    return None


def _applies(entry: Entry, written: str, has_period: bool, token: Token, style: Style) -> bool:
    if style.corpus and "speech" in entry.conditions:
        return False
    # The corpus has taken the capital and the period from many of its abbreviations.
    is_cut = style.corpus and not has_period
    if not is_cut and not _fits_case(entry, written, has_period, token):
        return False
    if "period" in entry.conditions and not has_period and not is_cut:
        return False
    places = [_AFTER[name].match(token.after) for name in entry.conditions & _AFTER.keys()]
    places += [_BEFORE[name].search(token.before) for name in entry.conditions & _BEFORE.keys()]
    return any(places) or not places


def _fits_case(entry: Entry, written: str, has_period: bool, token: Token) -> bool:
    if written in (entry.written, entry.written[0].upper() + entry.written[1:]):
        return "exact" not in entry.conditions or written == entry.written
    if "anycase" not in entry.conditions:
        return False
    is_shouted = context.next_word(token).isupper() or context.last_word(token).isupper()
    return written.islower() or has_period or len(written) > 2 or is_shouted


def _read_bare_unit(token: Token, style: Style) -> str | None:
    """A unit with no number before it: `sold per kg`, `a few mins`."""
    written = token.text.removesuffix(".")
    if written not in wordlists.words("bare_units.txt"):
        return None
    if (unit := units.name(written, style)) is None:
        return None
    is_singular = style.corpus or context.last_word(token).lower() in _SINGULAR_AFTER
    if written == "hr" and not is_singular:
        return None  # As likely heart rate, or human resources.
    return unit.singular if is_singular and not written.endswith("s") else unit.plural
