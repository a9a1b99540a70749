"""The word before a number that decides its case."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from saywhat.normalization.languages.ru import LISTS, TABLES
from saywhat.normalization.languages.ru.context.figures import (
    CONJUNCTIONS,
    DASHES,
    NUMERAL,
    Numeral,
    are_alike,
    numeral_of,
)
from saywhat.normalization.languages.ru.context.heads import Head
from saywhat.normalization.languages.ru.lexicon import LEADING, MONTHS, SHORT_MONTHS, UNITS
from saywhat.normalization.languages.ru.morphology import Word, look_up, plain

_GOVERNMENT = {
    plain(word): tuple(cases.split())
    for cases, words in LISTS.rows("government.tsv")
    for word in words.split(", ")
}
_VERBS = {verb: (case,) for case, verbs in LISTS.groups("verbs.tsv").items() for verb in verbs}
_SHORT = frozenset((*LEADING, *SHORT_MONTHS, *UNITS, *TABLES.scales, *TABLES.abbreviations))
_MONTH_STEMS = "|".join(name.rstrip("ьй") for name, _, _ in MONTHS)
_MONTH = re.compile(rf"(?:{_MONTH_STEMS})(?:[ьйаяюуе]|[ео]м)?")
_PIECE = re.compile(
    rf"[а-яё]++(?= )|{NUMERAL.pattern}|[^\W\d_]+(?:-[^\W\d_]+)*\.?|--|\.\.+|[^\s«\"+$€£~≈*]"
)
_COMPARATIVES = ("более", "менее", "больше", "меньше", "позднее", "позже", "ранее", "раньше")
_TRANSPARENT = frozenset(map(plain, TABLES.groups["transparent"] | TABLES.groups["possessive"]))


class Lead(NamedTuple):
    word: Word
    """It may be a mark, a number or nothing."""
    cases: tuple[str, ...]
    """Those that it demands, the likeliest first."""
    modifier: Word | None
    """An adjective between the two: в последние 5 лет."""
    partner: Numeral | None
    """An earlier number that shares its noun: в 5 или 6 странах."""
    sibling: tuple[Numeral, str] | None
    """An earlier number that shares its case, and that one's own noun: 21 мужчина и 5 женщин."""
    is_attached: bool
    """The number is part of a name: Ту-154."""
    earlier: list[str]
    """What stands before the word, in its sentence."""

    @property
    def is_month(self) -> bool:
        return self.word.text in SHORT_MONTHS or bool(_MONTH.fullmatch(self.word.text))

    @property
    def is_foreign(self) -> bool:
        return self.word.text.isascii() and self.word.text.isalpha()

    def words_before(self) -> Iterator[Word]:
        """The nearest first."""
        return map(_word, reversed(self.earlier))

    def follows(self, group: str, count: int = 3) -> bool:
        """Whether one of the group is the word, or is among a few before it."""
        starts, earlier = _starts(group), self.earlier[-count:]
        near = (_word(one) for one in earlier if plain(one).rpartition("-")[2].startswith(starts))
        return self.word.is_a(group) or any(word.is_a(group) for word in near)


def find(before: str, numeral: Numeral, head: Head) -> Lead:
    pieces = _sentence(before)
    is_tight = before[-1:] != " "
    listed = list(_drop_partners(pieces, numeral, head, is_tight)) if numeral.figures else []
    partner = next((one for one, noun in reversed(listed) if not noun), None)
    sibling = next((one for one in listed if one[1]), None)
    is_attached = not partner and before.removesuffix("-")[-1:].isalpha()
    _drop_particles(pieces)
    modifier = _take_modifiers(pieces) if head.noun.text or not numeral.figures else None
    written = pieces.pop() if pieces else ""
    text = plain(written)
    cases = _GOVERNMENT.get(f"{plain(pieces[-1])} {text}") if pieces else None
    if cases is None and text in _GOVERNMENT:
        word, cases = Word(text, text, "preposition"), _GOVERNMENT[text]
    else:
        word = Word(text, text, "preposition") if text in _GOVERNMENT else _word(written)
    cases = cases or _VERBS.get(word.lemma, ())
    return Lead(word, cases, modifier, partner, sibling, is_attached, pieces)


@cache
def _starts(group: str) -> tuple[str, ...]:
    """What the forms of its words start with. Looking a word up costs far more than this test."""
    return tuple({plain(lemma)[: max(2, len(lemma) - 5)] for lemma in TABLES.groups[group]})


def _word(piece: str) -> Word:
    if piece.lower() in _GOVERNMENT:
        return Word(piece.lower(), piece.lower(), "preposition")
    return look_up(piece.rpartition("-")[2] or piece)


def _sentence(before: str) -> list[str]:
    pieces = _PIECE.findall(before.replace("\u0301", ""))
    for place in range(len(pieces) - 1, -1, -1):
        piece = pieces[place]
        if piece[-1] in ".!?" and piece not in DASHES and piece.lower() not in _SHORT:
            return pieces[place + 1 :]
    return pieces


def _is_numeral(piece: str) -> bool:
    return NUMERAL.fullmatch(piece) is not None


def _drop_partners(
    pieces: list[str], numeral: Numeral, head: Head, is_tight: bool
) -> Iterator[tuple[Numeral, str]]:
    """The earlier numbers of its list, the nearest first, each with any noun of its own."""
    while length := _partner_length(pieces, numeral, head, is_tight):
        yield numeral_of(pieces[-length]), pieces[-2] if length > 2 else ""
        del pieces[-length:]
        is_tight = False


def _partner_length(pieces: list[str], numeral: Numeral, head: Head, is_tight: bool) -> int:
    """How many pieces back a number stands whose case this one shares."""
    if all(map(str.isalpha, pieces[-4:-1])) and not numeral.is_roman:
        return 0
    length = next((at for at in range(2, min(len(pieces), 4) + 1) if _is_numeral(pieces[-at])), 0)
    if not length:
        return 0
    *between, link = pieces[1 - length :]
    other = numeral_of(pieces[-length])
    is_alike = are_alike(numeral, other)
    if not between and link in DASHES:
        is_partner = is_alike or is_tight
    elif link in CONJUNCTIONS or (link == "," and not between):
        is_partner = is_alike and all(one[0].isalpha() or one == "%" for one in between)
    elif link in DASHES:
        is_partner = is_alike and is_tight and len(between) == 1
    else:
        is_smaller = not between and not other.is_like_a_year and head.noun.is_a("smaller")
        is_partner = is_smaller and link != "году" and _word(link).is_a("larger")
    return length * is_partner


def _drop_particles(pieces: list[str]) -> None:
    while pieces:
        last = plain(pieces[-1])
        closes_a_date = last == ")" and len(pieces) > 1 and _MONTH.fullmatch(pieces[-2])
        if last in _TRANSPARENT or last == "−" or closes_a_date:
            pieces.pop()
        elif pieces[-2:] == ["пожалуйста", ","]:
            del pieces[-3 if pieces[-3:-2] == [","] else -2 :]
        elif last == "чем" and len(pieces) > 1 and pieces[-2].lower() in _COMPARATIVES:
            del pieces[-2:]
        else:
            return


def _take_modifiers(pieces: list[str]) -> Word | None:
    """A determiner, or any adjective that a preposition comes before."""
    modifier = None
    while pieces and pieces[-1].endswith(("е", "х", "м", "и", "й", "о", "у", "я", "ю")):
        word = _word(pieces[-1])
        is_governed = len(pieces) > 1 and pieces[-2].lower() in _GOVERNMENT
        if not word.adjectives or not (
            word.is_a("determiner") or (is_governed and word.part == "adjective")
        ):
            break
        modifier = modifier or word
        pieces.pop()
        _drop_particles(pieces)
    return modifier
