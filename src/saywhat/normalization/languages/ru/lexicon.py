"""The word lists that only Russian has."""

from typing import NamedTuple

from saywhat.normalization.languages.ru import LISTS
from saywhat.normalization.languages.ru.values import Noun


class Shortened(NamedTuple):
    words: str
    needs: frozenset[str]
    feminine: str = ""


def _shortened(name: str) -> dict[str, list[Shortened]]:
    found: dict[str, list[Shortened]] = {}
    for written, (words, needs, *feminine) in LISTS.by_spelling(name):
        found.setdefault(written, []).append(Shortened(words, frozenset(needs.split()), *feminine))
    return found


NOUNS = _shortened("nouns.tsv")
CUED = _shortened("cued.tsv")
RANKED = {written: one for written, own in NOUNS.items() for one in own if "rank" in one.needs}
"""The nouns that are abbreviated after an ordinal."""
RATES = dict(LISTS.by_spelling("rates.tsv"))
LANGUAGES = dict(LISTS.by_spelling("languages.tsv"))
WEEKDAYS = LISTS.mapping("weekdays.tsv")
MONTHS = LISTS.rows("months.tsv")
SHORT_MONTHS = {one: row for row in MONTHS for one in row[2].split(", ") if one[-1] == "."}


def ranked_noun(written: str) -> Noun:
    return Noun(RANKED[written].words, plural="plural" in RANKED[written].needs)
