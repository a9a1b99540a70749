"""What a word may be, out of context. The only module that uses pymorphy3."""

from functools import cache, lru_cache
from typing import Any, NamedTuple

import pymorphy3

from saywhat.normalization.languages.ru import TABLES
from saywhat.normalization.languages.ru.form import CASES

_CASES = dict(zip(("nomn", "gent", "datv", "accs", "ablt", "loct"), CASES, strict=True))
_CASES |= {"gen2": "gen", "acc2": "acc", "loc2": "loc"}
_GENDERS = {"femn": "f", "neut": "n"}
_PARTS = {"NOUN": "noun", "ADJF": "adjective", "PRTF": "participle", "ADVB": "adverb"}
_PARTS |= dict.fromkeys(("VERB", "INFN", "GRND", "PRTS"), "verb")
_PARTS |= dict.fromkeys(("PREP", "CONJ", "PRCL", "NPRO"), "function")
_NAMES = frozenset(("Name", "Surn", "Patr", "Geox", "Orgn", "Trad"))
_RARE = 0.04
"""A parse with less probability is left out, unless it is of the likeliest one's lemma."""


class Reading(NamedTuple):
    case: str
    gender: str
    plural: bool
    animate: bool


class Word(NamedTuple):
    text: str = ""
    """In lower case."""
    lemma: str = ""
    part: str = ""
    """Of speech, the likeliest. Empty for what is no Russian word."""
    nouns: tuple[Reading, ...] = ()
    adjectives: tuple[Reading, ...] = ()
    is_name: bool = False
    is_transitive: bool = False

    def is_a(self, *groups: str) -> bool:
        return not groups_of(self.text, self.lemma).isdisjoint(groups)


class _Tag(NamedTuple):
    part: str
    reading: Reading | None
    grammemes: frozenset[str]


def plain(word: str) -> str:
    """Most text leaves out the dots of ё, so words are compared without them."""
    return word.lower().replace("ё", "е")


@lru_cache(maxsize=1 << 14)
def groups_of(text: str, lemma: str) -> frozenset[str]:
    return _groups().get(text, frozenset()) | _groups().get(lemma, frozenset())


@cache
def _groups() -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    for group, members in TABLES.groups.items():
        if group not in ("initialism", "word", "vowel"):
            for member in map(plain, members):
                found[member] = found.get(member, frozenset()) | {group}
    return found


@cache
def _analyzer() -> Any:
    return pymorphy3.MorphAnalyzer(result_type=None)


@cache
def _tag(tag: Any) -> _Tag:
    grammemes = frozenset(tag.grammemes)
    case = next((_CASES[one] for one in grammemes & _CASES.keys()), "")
    gender = next((_GENDERS[one] for one in grammemes & _GENDERS.keys()), "m")
    reading = Reading(case, gender, "plur" in grammemes, "anim" in grammemes) if case else None
    part = next((_PARTS[one] for one in grammemes & _PARTS.keys()), "other")
    return _Tag(part, reading, grammemes)


@lru_cache(maxsize=1 << 15)
def look_up(written: str) -> Word:
    text = plain(written)
    if not "а" <= text[-1:] <= "я":
        return Word(text, text)
    parses = [
        (_tag(tag), plain(lemma), score) for _, tag, lemma, score, _ in _analyzer().parse(text)
    ]
    # A word in lower case is no name, though the dictionary may think that likelier.
    is_capital = written[0].isupper()
    parses = [one for one in parses if is_capital or _NAMES.isdisjoint(one[0].grammemes)] or parses
    best, best_lemma, _ = parses[0]
    if best.part == "function":
        return Word(text, best_lemma, best.part)
    likely = [one for one in parses if one[1] == best_lemma or one[2] >= _RARE]
    nouns = [tag.reading for tag, _, _ in likely if tag.reading and tag.part == "noun"]
    if text in TABLES.groups["masculine"]:
        nouns = [one._replace(gender="m") for one in nouns]
    adjectives = [
        tag.reading
        for tag, _, _ in likely
        if tag.reading and tag.part in ("adjective", "participle")
    ]
    return Word(
        text,
        best_lemma,
        best.part,
        tuple(dict.fromkeys(nouns)),
        tuple(dict.fromkeys(adjectives)),
        is_name=is_capital and not _NAMES.isdisjoint(best.grammemes),
        is_transitive="tran" in best.grammemes and "pssv" not in best.grammemes,
    )


def is_whole_word(text: str) -> bool:
    """The dictionary has it, and not only as an abbreviation."""
    is_known = _analyzer().word_is_known(text.lower())
    return is_known and any("Abbr" not in tag for tag in _analyzer().tag(text))
