"""Names that belong to no human language: HTML's elements, and Python's special names."""

from functools import cache
from pathlib import Path

from saywhat.normalization.engine.wordlists import WordLists


@cache
def named(group: str) -> frozenset[str]:
    return WordLists(Path(__file__).parent).groups("names.tsv")[group]
