"""The tables that both the rules and the voice look things up in."""

from typing import NamedTuple

from saywhat.normalization.engine.wordlists import WordLists
from saywhat.normalization.languages.en import LISTS


class Currency(NamedTuple):
    singular: str
    plural: str
    minor_singular: str = ""
    minor_plural: str = ""


class Abbreviation(NamedTuple):
    written: str
    spoken: str
    conditions: frozenset[str]


Abbreviations = dict[str, list[Abbreviation]]
"""By their written form, in lower case."""


def load_currencies(lists: WordLists) -> dict[str, Currency]:
    return {symbol: Currency(*names) for symbol, names in lists.by_spelling("currencies.tsv")}


def load_abbreviations(lists: WordLists, name: str) -> Abbreviations:
    table: Abbreviations = {}
    for written, (spoken, *conditions) in lists.by_spelling(name):
        entry = Abbreviation(written, spoken, frozenset("".join(conditions).split()))
        table.setdefault(written.lower(), []).append(entry)
    return table


def _numbered(name: str) -> tuple[list[str], dict[str, int]]:
    """The names in their order, and the number, from 1, that each spelling stands for."""
    spellings = LISTS.mapping(name)
    names = list(dict.fromkeys(spellings.values()))
    return names, {written: names.index(spoken) + 1 for written, spoken in spellings.items()}


def has_condition(written: str, condition: str) -> bool:
    key = written.removesuffix(".").lower()
    entries = ABBREVIATIONS.get(key, []) + PLACES.get(key, [])
    return any(condition in entry.conditions for entry in entries)


CURRENCIES = load_currencies(LISTS)
ABBREVIATIONS = load_abbreviations(LISTS, "abbreviations.tsv")
PLACES = load_abbreviations(LISTS, "places.tsv")
MONTH_NAMES, MONTHS = _numbered("months.tsv")
WEEKDAY_NAMES, WEEKDAYS = _numbered("weekdays.tsv")
SCALE_NAMES = {int(power): names.split()[0] for power, names in LISTS.rows("scales.tsv")}
SCALES = {name: int(power) for power, names in LISTS.rows("scales.tsv") for name in names.split()}
OPERATORS = LISTS.mapping("operators.tsv")
SIGNS_IN_SUMS = OPERATORS | LISTS.mapping("sums.tsv")
ACRONYMS = LISTS.words("acronyms.txt")
INITIALISMS = LISTS.words("initialisms.txt")
BARE_UNITS = LISTS.words("bare_units.txt")
