"""Shortened words: `Dr.`, `approx.`, `No. 5`, `w/`; and of places: `Maple Dr.`, `Austin, TX`."""

from collections.abc import Iterator

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.en import GRAMMAR, dictionary, tables
from saywhat.normalization.languages.en.tables import Abbreviation, Abbreviations
from saywhat.normalization.languages.en.usage import Usage
from saywhat.normalization.languages.en.written.parts import DAY_OR_MONTH
from saywhat.normalization.values import Expansion, Measure, Possessive, Value, Word

_OPENERS = "|".join(sorted(GRAMMAR["opener"]))
_BEARINGS = "|".join(sorted(GRAMMAR["before bearing"]))
# The conditions that a row of the tables may name.
_AFTER = {
    "linked": late(rf" ?[-–] ?{DAY_OR_MONTH}"),
    "comma": late("[,:]"),
    "last": late(r"\s*(?:[.,;!?)]|$)"),
    "life": late(r" (?:1\d|20)\d\d[);]"),
    "name": late(r"\.? ?(?:\p{Lu}|(?:van|von|de|and|&) )"),
    "number": late(r"\.? ?[#$£€]?(?:\d|[IVX]{2,}\b|[IVXA-F](?:[.,:\d]|$)|[ivx]+\b[.,:])"),
}
_BEFORE = {
    "linked": late(rf"(?r){DAY_OR_MONTH}\.? ?[-–] ?$"),
    "coded": late(r"(?ri)\b(?:case|order|account|acct|serial|ticket|invoice|phone|ref)\.? $"),
    "ranked": late(r"(?r)(?:\d(?:st|nd|rd|th|d)|D\.C\.|Fed\.) $"),
    "named": late(r"(?r)(?:\p{Lu}[\w'.]*,?|\d\w*|&) $"),
    "town": late(rf"(?r)\p{{Lu}}\p{{L}}+(?<!\b(?i:{_OPENERS}))(?:, ?|(?<=\p{{Ll}}) )$"),
    "bearing": late(rf"(?ri)\b(?:{_BEARINGS})(?: will be| from the| to the| are)?:? $"),
    "tuned": late(r"(?ri)\b(?:air|broadcast|live|shown|tun|watch)\w*\b.* (?:on|to) $"),
    "counted": late(r"(?r)[\d¼-¾][ -]?$"),
}


def listed(text: str, usage: Usage) -> str | None:
    key = text.lower()
    is_listed = key in usage.abbreviations or key in usage.places or text in tables.BARE_UNITS
    return text if is_listed else None


def abbreviation(token: Token, usage: Usage) -> Value | None:
    return _expand(token, usage, usage.abbreviations) or _bare_unit(token, usage)


def place(token: Token, usage: Usage) -> Value | None:
    if token.text.isupper() and token.text[2:] == "." and not abbreviation(token, usage):
        return None  # The period after `TX` is its sentence's.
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


def is_bearing(token: Token, usage: Usage) -> bool:
    """As in `winds NE`."""
    return tables.has_condition(token.text, "bearing") and abbreviation(token, usage) is not None


def as_written(token: Token, usage: Usage) -> Word | None:
    """Only what could be written out needs the choice of being left."""
    if is_bearing(token, usage):
        return None
    stem = _stem(token.text)
    is_word = tables.has_condition(stem, "word") or (
        stem.isupper() and dictionary.is_word(stem.lower())
    )
    return (
        Word(token.text)
        if is_word and (abbreviation(token, usage) or place(token, usage))
        else None
    )


def conditions_met(token: Token) -> Iterator[str]:
    """For the classifier: what the words around a token would allow."""
    yield from (f"after: {name}" for name, one in _AFTER.items() if one.match(token.after))
    yield from (f"before: {name}" for name, one in _BEFORE.items() if one.search(token.before))
