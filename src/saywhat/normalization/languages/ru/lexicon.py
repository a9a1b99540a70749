"""The word lists that only Russian has."""

from typing import NamedTuple

from saywhat.normalization.languages.ru import LISTS, TABLES
from saywhat.normalization.languages.ru.values import Noun


class Meaning(NamedTuple):
    lemma: str
    needs: frozenset[str]
    """As nouns.tsv names them."""


def _nouns() -> dict[str, list[Meaning]]:
    found: dict[str, list[Meaning]] = {}
    for written, (lemma, needs) in LISTS.by_spelling("nouns.tsv"):
        found.setdefault(written, []).append(Meaning(lemma, frozenset(needs.split())))
    return found


NOUNS = _nouns()
RANKED = {written: one for written, own in NOUNS.items() for one in own if "rank" in one.needs}
"""The nouns that are abbreviated after an ordinal."""
UNITS = {written: cells[0] for written, cells in (TABLES.units | TABLES.currencies).items()}
RATES = dict(LISTS.by_spelling("rates.tsv"))
LANGUAGES = dict(LISTS.by_spelling("languages.tsv"))
ATTRIBUTES = LISTS.mapping("attributes.tsv")
WEEKDAYS = LISTS.mapping("weekdays.tsv")
MONTHS = LISTS.rows("months.tsv")
SHORT_MONTHS = {one: row[1] for row in MONTHS for one in row[2].split(", ") if one[-1] == "."}
"""Each in the genitive."""
LEADING = frozenset((*NOUNS, *LANGUAGES, *TABLES.groups["leading"]))
"""The abbreviations that may stand before a name."""


def ranked_noun(written: str) -> Noun | None:
    meaning = RANKED.get(written)
    return meaning and Noun(meaning.lemma, plural="plural" in meaning.needs)
