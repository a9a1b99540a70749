"""The gender and number of a word, from short lists and from its ending."""

from functools import lru_cache
from typing import NamedTuple

from saywhat.normalization.languages.es import GROUPS, LISTS, TABLES

_GENDERS = LISTS.groups("genders.tsv")
_FEMININE_ENDINGS = tuple(_GENDERS["feminine ending"])
_MASCULINE_ENDINGS = tuple(_GENDERS["masculine ending"])
_VERB_ENDINGS = ("amos", "emos", "imos", "áis", "éis", "ó", "rá", "rán", "aron", "eron", "aba")
_WITHOUT_ACCENTS = str.maketrans("áéíóú", "aeiou")


class Noun(NamedTuple):
    is_feminine: bool
    is_plural: bool
    """Or it may be: `dosis` and `lunes` do not change."""


@lru_cache(maxsize=1 << 12)
def noun(word: str) -> Noun | None:
    """An adjective counts as its noun would. None for a word that no number agrees with."""
    if unit := TABLES.units.get(word):
        return Noun(unit[2:] == ["f"], is_plural=True)
    word = word.lower()
    plain = word.translate(_WITHOUT_ACCENTS)
    singulars = _singulars(plain)
    is_plural = plain.endswith("s")
    for gender in "mf":
        if not _GENDERS[gender].isdisjoint(singulars):
            return Noun(gender == "f", is_plural)
    if len(word) < 3 or word in GROUPS["no noun"] or word.endswith(_VERB_ENDINGS):
        return None
    if any(one.endswith(_MASCULINE_ENDINGS) for one in singulars):
        return Noun(False, is_plural)
    return Noun(any(one.endswith(_FEMININE_ENDINGS) for one in singulars), is_plural)


def _singulars(word: str) -> list[str]:
    if word.endswith("ces"):
        return [word[:-1], f"{word[:-3]}z"]
    if word.endswith("es"):
        return [word[:-1], word[:-2]]
    return [word, word.removesuffix("s")]
