"""Russian."""

from pathlib import Path

from saywhat.normalization.engine.wordlists import WordLists
from saywhat.normalization.languages.common.tables import Tables

LISTS = WordLists(Path(__file__).with_name("data"))
TABLES = Tables(LISTS)
