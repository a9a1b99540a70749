"""Spanish."""

from pathlib import Path

from saywhat.normalization.engine.wordlists import WordLists
from saywhat.normalization.languages.common.tables import Tables

LISTS = WordLists(Path(__file__).with_name("data"))
TABLES = Tables(LISTS)
GROUPS = TABLES.groups
MONTHS = [spellings.split(", ") for spellings in LISTS.lines("months.tsv")]
"""Each one's name, and then its other spellings."""
RATES = {written: words for written, (words,) in LISTS.by_spelling("rates.tsv")}
