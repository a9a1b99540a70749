"""German."""

from pathlib import Path

from saywhat.normalization.engine.wordlists import WordLists
from saywhat.normalization.languages.common.tables import Tables

LISTS = WordLists(Path(__file__).with_name("data"))
TABLES = Tables(LISTS)
GRAMMAR = TABLES.groups

MONTHS = list(LISTS.mapping("months.tsv"))
MONTH_NUMBERS = {
    spelling: number
    for number, (name, others) in enumerate(LISTS.rows("months.tsv"), 1)
    for spelling in (name, *others.split())
}
WEEKDAYS = LISTS.mapping("weekdays.tsv")
