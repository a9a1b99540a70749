"""What CMUdict knows of a word: that it exists, that it is spelled out, that it looks English.

The table is derived once and shipped. To derive it again:

    python -m saywhat.normalization.languages.en.dictionary CMUDICT_FILE
"""

import gzip
import json
import math
import sys
from collections import Counter
from functools import cache
from itertools import groupby
from typing import NamedTuple

from saywhat._files import StrPath, read_lines, writing
from saywhat.normalization.languages.en import LISTS
from saywhat.normalization.languages.en.tables import ACRONYMS, INITIALISMS

_TABLE = LISTS.folder / "dictionary.json.gz"
_FILED_BY = 2
_UNSEEN_COST = 14
_FLUENT_COST = 9


class _Table(NamedTuple):
    words: dict[str, str]
    """By their first letters, each between spaces. A set would take ten times the memory."""
    spelled: frozenset[str]
    costs: dict[str, int]
    """Of each letter after the two before it, in bits."""


@cache
def _table() -> _Table:
    stored = json.loads(gzip.decompress(_TABLE.read_bytes()))
    return _Table(stored["words"], frozenset(stored["spelled"].split()), stored["costs"])


def is_word(lower: str) -> bool:
    return lower.isalpha() and f" {lower} " in _table().words.get(lower[:_FILED_BY], "")


def is_spelled(lower: str) -> bool:
    return lower in _table().spelled


def letter_costs(word: str) -> list[int]:
    """How surprising each letter is, and the word's end. `NASA` is cheap and `NBC` is dear."""
    costs = _table().costs
    return [costs.get(trigram, _UNSEEN_COST) for trigram in _trigrams(word.lower())]


def is_fluent(word: str) -> bool:
    return max(letter_costs(word)) <= _FLUENT_COST


def is_sayable(text: str) -> bool:
    """For a piece of a code or an address, where there is no context for the classifier."""
    upper, lower = text.upper(), text.lower()
    if upper in ACRONYMS and (len(text) > 3 or not text.isupper()):
        return True
    if len(text) < 3 or upper in INITIALISMS or set(lower).isdisjoint("aeiouy"):
        return False
    if not text.isupper():
        return not is_spelled(lower)
    return len(text) > 3 and (is_word(lower) or is_fluent(text))


def _trigrams(word: str) -> list[str]:
    padded = f"^^{word}$"
    return [padded[start : start + 3] for start in range(len(word) + 1)]


def derive(cmudict: StrPath) -> None:
    """From NLTK's form of the dictionary: a word, the number of its variant, its phones."""
    names = LISTS.mapping("letter_names.tsv")
    words: set[str] = set()
    spelled: set[str] = set()
    for line in read_lines(cmudict):
        written, _, *phones = line.split()
        if written.isascii() and written.isalpha():
            word = written.lower()
            sounds = " ".join(phone.rstrip("012") for phone in phones)
            is_spelling = sounds == " ".join(names[letter] for letter in word)
            (spelled if is_spelling else words).add(word)
    trigrams = Counter(trigram for word in sorted(words) for trigram in _trigrams(word))
    pairs = Counter(trigram[:2] for trigram in trigrams.elements())
    costs = {
        trigram: round(-math.log2(count / (pairs[trigram[:2]] + len(names))))
        for trigram, count in trigrams.items()
    }
    filed = groupby(sorted(words), key=lambda word: word[:_FILED_BY])
    table = {
        "words": {start: f" {' '.join(some)} " for start, some in filed},
        "spelled": " ".join(sorted(spelled)),
    }
    with writing(_TABLE) as file:
        json.dump({**table, "costs": costs}, file, separators=(",", ":"))


if __name__ == "__main__":
    derive(sys.argv[1])
