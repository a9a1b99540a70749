"""The words that are passed over without a rule being tried."""

import re
from functools import lru_cache

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.languages.en import GRAMMAR, dictionary, tables
from saywhat.normalization.languages.en.units import UNITS

_COUNTED = re.compile(r"[0-9]++ ([a-z]++)(?=[.,;:!?]?(?:\s|$))")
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
_ONLY_WITH_PERIOD = {
    written
    for written in _NOTABLE.difference(tables.MONTHS, tables.WEEKDAYS, tables.BARE_UNITS, _NUMERALS)
    if set(written) & set("aeiouy")
    and all(
        "period" in entry.conditions
        for table in (tables.ABBREVIATIONS, tables.PLACES)
        for entry in table.get(written, ())
    )
}
_WORD = r"[A-Za-z]{1,40}+(?:['’][a-z]{1,2}+)?+"
_JOINT = re.compile("[.,;:!?]?(?:--?|—)")
_PROSE = re.compile(
    rf"""(?!\w\))["“'‘]*(?P<words>{_WORD}(?:{_JOINT.pattern}{_WORD})*+)[.,;:!?"”'’)]*+(?:--|—)?"""
)
_CONSONANTS = frozenset("bcdfghjklmnpqrstvwxz")
_SYMBOL_IN_WORD = late(r"[AE]b|\p{Greek}[a-z]+")


def is_ordinary(word: str) -> bool:
    """Whether no rule can start with this word, where it stands alone. True of most words."""
    if len(word) == 1:
        return word in "a.,:;!?\"')"
    lower = word.lower()
    if lower.removesuffix("'s") in _NOTABLE or _CONSONANTS.issuperset(lower):
        return False
    if word == lower and word.isascii():
        return True
    return word[1:] == lower[1:] and not _SYMBOL_IN_WORD.fullmatch(word)


def is_plain_run(run: str) -> bool:
    """Whether no rule can start anywhere in what stands between two spaces."""
    word = run.rstrip(".,;!?")
    if word.isalpha() and (word == run or word.isascii()):
        return len(word) < 40 and (is_ordinary(word) or _lacks_its_period(run, word))
    if not (match := _PROSE.fullmatch(run)):
        return False
    words = _JOINT.split(match["words"])
    return all(map(is_ordinary, words)) or (len(words) == 1 and _lacks_its_period(run, words[0]))


def _lacks_its_period(run: str, word: str) -> bool:
    return word.lower() in _ONLY_WITH_PERIOD and word[1:].islower() and f"{word}." not in run


def is_bare(text: str, start: int) -> bool:
    counted = _COUNTED.match(text, start)
    return counted is not None and _ends_a_number(counted[1])


@lru_cache(maxsize=1 << 12)
def _ends_a_number(word: str) -> bool:
    """Whether no rule takes in this word after a number. True of most, as of `apples`."""
    is_taken = word in GRAMMAR["with a number"] or word in tables.SCALES or word in tables.MONTHS
    return word.islower() and len(word) > 2 and not (is_taken or UNITS.parse(word))


def is_everyday(word: str) -> bool:
    """An ordinary word that the dictionary knows, and never spells out."""
    lower = word.lower().removesuffix("'s")
    is_known = dictionary.is_word(lower) and not dictionary.is_spelled(lower)
    return word in ("a", "A") or (is_known and is_ordinary(word))
