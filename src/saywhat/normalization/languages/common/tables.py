"""The word lists that the shared rules and voice read from a language's `data/`."""

import re
from functools import cached_property
from typing import NamedTuple

from saywhat.normalization.engine.wordlists import WordLists

_FIRST_WORD = re.compile(r"[^\W\d_]+")


class Abbreviation(NamedTuple):
    kind: str
    words: str
    marks: frozenset[str]
    """`leads`: its period ends no sentence. `doubtful`: it may be an ordinary word instead.
    `numbered`, `named`: it is one only before a number, or a capital. `small`: with a capital
    it is one only before a number. `closes`: any capital after it opens a sentence.
    `follows`: it is one only after a word with a capital. `trails`: with a capital it is one
    only after a numeral."""


class Tables:
    def __init__(self, lists: WordLists) -> None:
        self.units = dict(lists.by_spelling("units.tsv"))
        """By spelling. What the cells mean is for the language's `say` functions to know."""
        self.currencies = dict(lists.by_spelling("currencies.tsv"))
        self.scales = {written: int(power) for written, (power,) in lists.by_spelling("scales.tsv")}
        self.names = {key: words for key, (words,) in lists.by_spelling("names.tsv")}
        """Of each `Term`, of marks inside an address, and of the few words that the voice adds."""
        self.symbols = lists.mapping("symbols.tsv")
        """The marks that are said wherever they stand."""
        self.operators = lists.mapping("operators.tsv")
        self.letter_names = lists.mapping("letter_names.tsv")
        self.groups = lists.groups("grammar.tsv")
        self.abbreviations: dict[str, list[Abbreviation]] = {}
        self.spellings: set[str] = set()
        """Of the abbreviations, with only the spaces that follow no period."""
        for written, (kind, words, *marks) in lists.by_spelling("abbreviations.tsv"):
            entry = Abbreviation(kind, words, frozenset("".join(marks).split()))
            self.abbreviations.setdefault(_unspaced(written), []).append(entry)
            self.spellings.add(written.replace(". ", "."))
        firsts = (_FIRST_WORD.match(one.lower()) for one in self.abbreviations)
        self.first_words = self.groups["first word"].union(one[0] for one in firsts if one)
        """In lower case, the ordinary words that a rule may start with."""

    @cached_property
    def whole_words(self) -> frozenset[str]:
        """In lower case, those that the lists know for no abbreviation."""
        cells = (cell for row in (*self.units.values(), *self.currencies.values()) for cell in row)
        listed = set(" ".join(cells).lower().split()).union(*self.groups.values())
        return frozenset(listed - self.first_words).union(self.groups["opener"])

    def expansions(self, written: str) -> list[Abbreviation]:
        """With or without spaces, and with the capital that opens a sentence."""
        key = _unspaced(written)
        return self.abbreviations.get(key) or self.abbreviations.get(key[0].lower() + key[1:], [])


def _unspaced(written: str) -> str:
    return written.replace(" ", "")
