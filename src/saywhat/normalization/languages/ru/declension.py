"""Declining the words that a reading adds: units, currencies, ordinals and abbreviated nouns."""

from collections.abc import Mapping
from functools import lru_cache

from saywhat.normalization.languages.ru import LISTS
from saywhat.normalization.languages.ru.form import CASES, DIRECT, PLURAL, Form

ONE, FEW, MANY, ROUND, PART = "one", "few", "many", "round", "part"
"""What a number asks of its noun: 21 час, 22 часа, 25 часов, тысячей часов, 2,5 часа."""

_GENDERS = ("m", "f", "n", PLURAL)
_NOUNS = {ending[1:]: rest for ending, *rest in LISTS.rows("paradigms.tsv")}
_ADJECTIVES = {ending[1:]: rest for ending, *rest in LISTS.rows("adjectives.tsv")}


def count_of(whole: str) -> str:
    if len(whole) > 3 and whole.endswith("000"):
        return ROUND
    if whole[-2:-1] == "1":
        return MANY
    return ONE if whole[-1:] == "1" else FEW if whole[-1:] in ("2", "3", "4") else MANY


def _paradigm(word: str, table: Mapping[str, list[str]]) -> tuple[str, list[str]]:
    """The stem, and the row of the longest ending."""
    cut = next(cut for cut in range(len(word) + 1) if word[cut:] in table)
    return word[:cut], table[word[cut:]]


def _ending(cell: str, case: str) -> str:
    return cell.split()[CASES.index(case)][1:]


@lru_cache(maxsize=1 << 11)
def adjective(lemma: str, case: str, gender: str) -> str:
    stem, row = _paradigm(lemma, _ADJECTIVES)
    return stem + _ending(row[_GENDERS.index(gender)], case)


def _noun(lemma: str, case: str, plural: bool) -> str:
    stem, (_, *numbers) = _paradigm(lemma, _NOUNS)
    return stem + _ending(numbers[plural], case) if numbers else lemma


def _split(phrase: str) -> tuple[list[str], str, list[str]]:
    """The adjectives, the noun, and the words after it, which never change."""
    words = phrase.split()
    place = next((at for at, one in enumerate(words[:-1]) if not _is_adjective(one)), -1)
    return words[:place], words[place], words[place:][1:]


def _is_adjective(word: str) -> bool:
    return word.endswith(tuple(_ADJECTIVES))


@lru_cache(maxsize=1 << 9)
def gender_of(phrase: str) -> str:
    return _paradigm(_split(phrase)[1], _NOUNS)[1][0]


@lru_cache(maxsize=1 << 11)
def noun(phrase: str, case: str, plural: bool = False) -> str:
    agreeing = Form(case, PLURAL if plural else gender_of(phrase))
    return _declined(phrase, case, plural, agreeing)


def _declined(phrase: str, case: str, plural: bool, agreeing: Form) -> str:
    adjectives, lemma, rest = _split(phrase)
    declined = (adjective(one, agreeing.case, agreeing.gender) for one in adjectives)
    return " ".join([*declined, _noun(lemma, case, plural), *rest])


def counted(phrase: str, count: str, case: str) -> str:
    """As it stands after a number that is in that case."""
    if count == PART:
        return noun(phrase, "gen")
    if count == ONE or (case not in DIRECT and count != ROUND):
        return noun(phrase, case, plural=count != ONE)
    if count == FEW and not _is_adjective(phrase):
        return _declined(phrase, "gen", False, Form(_after_few(phrase), PLURAL))
    return noun(phrase, "gen", plural=True)


def _after_few(phrase: str) -> str:
    """The case of an adjective: два квадратных метра, but две чайные ложки."""
    return "nom" if gender_of(phrase) == "f" else "gen"
