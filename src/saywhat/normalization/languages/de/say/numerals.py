"""Whole numbers in words. One below a million is one word."""

from saywhat.normalization.languages.de import LISTS
from saywhat.normalization.languages.de.values import CASES

LARGE = {int(power): (one, many) for power, one, many in LISTS.rows("large_numbers.tsv")}
LONGEST = max(LARGE) + 3
"""In digits."""

_WORDS = {int(number): word for number, word, *_ in LISTS.rows("numbers.tsv")}
_STEMS = {int(row[0]): row[2] for row in LISTS.rows("numbers.tsv") if row[2:]}
_ONE = {
    "m": ("ein", "einen", "einem", "eines"),
    "f": ("eine", "eine", "einer", "einer"),
    "n": ("ein", "ein", "einem", "eines"),
}


def one(gender: str, case: str) -> str:
    return _ONE[gender][CASES.index(case)]


def pronoun(gender: str, case: str) -> str:
    article = one(gender, case)
    return article if article != "ein" else "einer" if gender == "m" else "eins"


def stem(number: int) -> str:
    """Of one below a million, as the first part of a word, where a last 1 is `ein`."""
    if number in _WORDS:
        return _WORDS[number]
    if number < 100:
        return f"{_WORDS[number % 10]}und{_WORDS[number - number % 10]}"
    size, word = (100, "hundert") if number < 1000 else (1000, "tausend")
    return stem(number // size) + word + (stem(number % size) if number % size else "")


def cardinal(number: int, case: str = "nom") -> str:
    """`case` is that of a leading `eine Million`."""
    words: list[str] = []
    for power in sorted(LARGE, reverse=True) if number >= 10**6 else ():
        count, number = divmod(number, 10**power)
        if count:
            words.append(large(count, power, "nom" if words else case))
    if number or not words:
        words.append(stem(number) + "s" * (number % 100 == 1))
    return " ".join(words)


def large(count: int, power: int, case: str) -> str:
    singular, plural = LARGE[power]
    if count == 1:
        return f"{one('f', case)} {singular}"
    return f"{stem(count) + 'e' if count % 100 == 1 else cardinal(count)} {plural}"


def ordinal(number: int) -> str:
    """Without its ending."""
    last = number % 100
    if last in _STEMS:
        return (stem(number - last) if number > last else "") + _STEMS[last]
    return stem(number) + ("t" if 0 < last < 20 or not number else "st")


def year(number: int) -> str:
    if not 1100 <= number < 2000:
        return cardinal(number)
    return f"{stem(number // 100)}hundert{cardinal(number % 100) if number % 100 else ''}"
