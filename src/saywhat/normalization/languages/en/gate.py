"""The words that are passed over without a rule being tried."""

from functools import lru_cache

import regex

from saywhat.normalization.languages.en import dictionary, tables

_NUMERALS = [
    "x" * tens + ones for tens in range(4) for ones in ("", *"i ii iii iv v vi vii viii ix".split())
]
# State codes are left out: they count only in capitals, and `in`, `on` and `or` are common.
_NOTABLE = {
    entry.written.lower()
    for table in (tables.ABBREVIATIONS, tables.PLACES)
    for entries in table.values()
    for entry in entries
    if not entry.written.isupper()
}.union(
    tables.MONTHS,
    tables.WEEKDAYS,
    tables.BARE_UNITS,
    _NUMERALS,
)
_CONSONANTS = frozenset("bcdfghjklmnpqrstvwxz")
_SYMBOL_IN_WORD = regex.compile(r"[AE]b|\p{Greek}[a-z]+")


@lru_cache(maxsize=1 << 16)
def is_ordinary(word: str) -> bool:
    """Whether no rule can start with this word, where it stands alone. True of most words."""
    if len(word) == 1:
        return word in "a.,:;!?\"')"
    lower = word.lower()
    if lower.removesuffix("'s") in _NOTABLE or _CONSONANTS.issuperset(lower):
        return False
    return word[1:] == lower[1:] and not _SYMBOL_IN_WORD.fullmatch(word)


def is_everyday(word: str) -> bool:
    """An ordinary word that the dictionary knows, and never spells out."""
    lower = word.lower().removesuffix("'s")
    is_known = dictionary.is_word(lower) and not dictionary.is_spelled(lower)
    return word in ("a", "A") or (is_known and is_ordinary(word))
