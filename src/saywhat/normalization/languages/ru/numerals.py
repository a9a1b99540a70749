"""Whole numbers in words, in each case and gender."""

from functools import lru_cache

from saywhat.normalization.languages.ru import LISTS, declension
from saywhat.normalization.languages.ru.form import (
    ANIMATE,
    CASES,
    COLLECTIVE,
    DIRECT,
    PLAIN,
    PLURAL,
    Form,
)
from saywhat.normalization.values import Number

SCALES = {3: "тысяча", 6: "миллион", 9: "миллиард", 12: "триллион"}
LONGEST = 15
"""In digits."""

_ROWS = {int(number): rest for number, *rest in LISTS.rows("numerals.tsv")}
_CARDINALS = {
    number: dict(zip(("nom", "gen", "dat", "ins", "loc"), cases.split(), strict=True))
    for number, (cases, _) in _ROWS.items()
}
_FEMININE_ONE = {"nom": "одна", "acc": "одну"}
_PLURAL_ONE = ("одни", "одних", "одним", "одни", "одними", "одних")
_COLLECTIVES = {2: "двое", 3: "трое", 4: "четверо"}
_STEMS = {1: "одно", 90: "девяносто", 100: "сто"}
"""Inside a word, the other numbers are in the genitive."""


def is_one_and_a_half(number: Number) -> bool:
    return (number.whole, number.decimals, number.sign) == ("1", "5", "")


def _addends(number: int) -> list[int]:
    """Of a number below a thousand, those that are one word each."""
    rest = number % 100
    parts = [number - rest, *([rest] if rest < 20 else [rest - rest % 10, rest % 10])]
    return [part for part in parts if part]


def _triples(number: int) -> list[tuple[int, int]]:
    """Each group of three digits that is not zero, and its power of ten."""
    groups = ((number // 10**power % 1000, power) for power in (12, 9, 6, 3, 0))
    return [(count, power) for count, power in groups if count]


def _word(number: int, form: Form) -> str:
    case, gender, variant = form
    if number == 1 and gender == PLURAL:
        return _PLURAL_ONE[CASES.index(case)]
    if number == 1 and gender == "f":
        return _FEMININE_ONE.get(case, "одной")
    if case not in DIRECT:
        return _CARDINALS[number][case]
    if number == 1 and variant == ANIMATE and case == "acc":
        return _CARDINALS[1]["gen"]
    if variant == COLLECTIVE and number in _COLLECTIVES:
        return _COLLECTIVES[number]
    if (number, gender) in ((1, "n"), (2, "f")):
        return "одно" if number == 1 else "две"
    return _CARDINALS[number]["nom"]


@lru_cache(maxsize=1 << 12)
def cardinal(number: int, form: Form = PLAIN) -> str:
    words = []
    for count, power in _triples(number):
        own = Form(form.case, declension.gender_of(SCALES[power])) if power else form
        if number // 1000 != 1 or not power:  # Тысяча сто, with no одна.
            words += [_word(part, own) for part in _addends(count)]
        if power:
            count_class = declension.count_of(str(count))
            words.append(declension.counted(SCALES[power], count_class, form.case))
    return " ".join(words) or _word(0, form)


def ordinal(number: int, form: Form = PLAIN) -> str:
    """Only its last word declines."""
    start, lemma = _ordinal_parts(number)
    return start + declension.adjective(lemma, form.case, form.gender)


@lru_cache(maxsize=1 << 12)
def _ordinal_parts(number: int) -> tuple[str, str]:
    if not number:
        return "", _ROWS[0][1]
    count, power = _triples(number)[-1]
    if power:
        last = count * 10**power
        lemma = stem(last).removesuffix("е") + "ный"
    else:
        last = _addends(count)[-1]
        lemma = _ROWS[last][1]
    return f"{cardinal(number - last)} " if number > last else "", lemma


def stem(number: int) -> str:
    """As a word starts with it: двадцатипяти(летний), тысяче(летие)."""
    pieces = []
    for count, power in _triples(number):
        if count > 1 or not power:
            pieces += [_STEMS.get(one) or _CARDINALS[one]["gen"] for one in _addends(count)]
        if power:
            pieces.append("тысяче" if power == 3 else SCALES[power])
    return "".join(pieces) or "нуль"
