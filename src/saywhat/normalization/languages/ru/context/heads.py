"""The noun after a number, which it counts or ranks."""

import re
from typing import NamedTuple

from saywhat.normalization.engine.templates import any_of
from saywhat.normalization.languages.ru import TABLES, declension, numerals
from saywhat.normalization.languages.ru.context.figures import (
    DASHES,
    NUMERAL,
    Numeral,
    are_alike,
    numeral_of,
)
from saywhat.normalization.languages.ru.form import DIRECT
from saywhat.normalization.languages.ru.lexicon import MONTHS, RANKED, SHORT_MONTHS, UNITS
from saywhat.normalization.languages.ru.morphology import Reading, Word, look_up

NOT_A_UNIT = r"(?!с [\w«\"(]|т\. ?[едпкч]\.|Г\. ?[А-Я][а-я.])"
"""The preposition «с», the start of «т. е.», and an initial."""

_UNIT_NOUNS = {
    **{written: numerals.SCALES[power] for written, power in TABLES.scales.items()},
    **UNITS,
}
_MONTHS = frozenset((*(genitive for _, genitive, _ in MONTHS), *(one[:-1] for one in SHORT_MONTHS)))
_PARTNER = re.compile(
    rf"(?:( ?(?:{any_of(DASHES)}) ?)|(, | (?:и|или|либо) )| (до|по|из|на|[xх×]) )"
    rf"[-+−$€]?({NUMERAL.pattern})"
)
_ABBREVIATION = re.compile(rf" ?{NOT_A_UNIT}({any_of({*_UNIT_NOUNS, *RANKED})})(?![^\W\d])")
_WORD = re.compile(r" [«\"]?(?:[\w]+-)*([^\W\d_][^\W\d_\u0301]*(?:\u0301[^\W\d_]*)?)")
_ASIDE = re.compile(
    rf"(?: [(\[]\d\d?)?[)\]](?= {any_of(_MONTHS)}\b)| и(?:ли)? (?:более|менее|больше)(?= [а-я])"
)
"""Between a number and its noun: 5 (17) марта, с 2 и более детьми."""
_MOST_WORDS = 3
# Here том is no pronoun, and года and века are no plurals.
_AFTER_A_NUMBER = {
    text: Word(text, lemma, "noun", tuple(Reading(case, "m", False, False) for case in cases))
    for text, lemma, cases in [
        ("том", "том", DIRECT),
        ("года", "год", ["gen"]),
        ("века", "век", ["gen"]),
    ]
}


class Head(NamedTuple):
    words: tuple[Word, ...] = ()
    """Any adjectives, and the noun if it is in sight."""
    abbreviation: str = ""
    """It stands for the noun, and shows no case."""
    is_month: bool = False
    partner: Numeral | None = None
    """Another number, which is next to the noun: the 7 of 5–7 дней."""
    preposition: str = ""
    """Before the partner, which then has a case of its own: от 5 до 7 дней."""
    rest: str = ""

    @property
    def noun(self) -> Word:
        return self.words[-1] if self.words else Word(self.abbreviation)

    @property
    def unit_gender(self) -> str:
        return declension.gender_of(_UNIT_NOUNS.get(self.abbreviation, "метр"))

    @property
    def next_word(self) -> str:
        return word[1].lower() if (word := _WORD.match(self.rest)) else ""


def find(ahead: str, numeral: Numeral) -> Head:
    partner, preposition = None, ""
    if aside := _ASIDE.match(ahead):
        ahead = ahead[aside.end() :]
    while link := _PARTNER.match(ahead):
        other = numeral_of(link[4])
        is_tight = link[1] and " " not in link[1]
        if not (is_tight or are_alike(numeral, other) or (link[3] and not other.is_like_a_year)):
            break
        partner, preposition, ahead = other, preposition or link[3] or "", ahead[link.end() :]
    if short := _ABBREVIATION.match(ahead):
        written = short[1].lower() if short[1] in RANKED else short[1]
        return Head((), written, False, partner, preposition, ahead[short.end() :])
    words: list[Word] = []
    while len(words) < _MOST_WORDS and (found := _WORD.match(ahead)):
        if not words and found[1].lower() in _MONTHS:
            return Head((), "", True, partner, preposition, ahead[found.end() :])
        if len(found[1]) == 1 or found[1].startswith("кажд"):  # An initial, or по 2 каждую неделю.
            break
        word = _AFTER_A_NUMBER.get(found[1]) or look_up(found[1].replace("\u0301", ""))
        if not word.is_a("possessive"):
            if not (word.nouns or word.adjectives) or (word.is_name and not word.adjectives):
                break
            words.append(word)
        ahead = ahead[found.end() :]
        if word.nouns and not word.adjectives and not word.is_a("possessive"):
            break
    return Head(tuple(words), "", False, partner, preposition, ahead)
