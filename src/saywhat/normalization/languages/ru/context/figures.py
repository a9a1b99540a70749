"""A number as it is written, whether it is the token or a neighbour."""

import re
from functools import lru_cache
from typing import NamedTuple

from saywhat.normalization.languages.ru import declension

ENDING = (
    "[ыоеиь]й|й|[аь]я|я|[оыиь]е|е|(?:о|ье|е)?(?:го|му)|[уь]ю|ю|[ыи]?ми|(?:ье|ьи|[оыиеёу])?м"
    "|[ыиуеё]?х|[тд]и|и|у?мя|ка|ста|тый"
)
ROMAN = "[IVXLХІ]{1,7}"
"""Cyrillic letters are often typed for X and I."""
NUMERAL = re.compile(
    rf"(?:\d+(?:[ ']\d{{3}}(?!\d))*(?:[.,:]\d+)*|[¼-¾⅐-⅞]|\b{ROMAN}\b)"
    rf"(?:-?(?:{ENDING})(?![а-яё\d]))?"
)
DASHES = frozenset(("-", "–", "—", "--", "−", "/", "…", "...", ".."))
CONJUNCTIONS = frozenset(("и", "или", "либо"))

_PARTS = re.compile(r"(.*?)(?:-([а-яё]+)|(?<=\d)(?![ме]$)([а-яё]+)|[ме])?")


def bare(figures: str) -> str:
    """Without the spaces between thousands."""
    return figures.replace(" ", "").replace("'", "")


class Numeral(NamedTuple):
    figures: str
    ending: str

    @property
    def value(self) -> int:
        """Zero if it is not a few plain digits."""
        return int(self.figures) if self.figures.isdecimal() and len(self.figures) < 5 else 0

    @property
    def is_like_a_year(self) -> bool:
        return 1000 <= self.value <= 2100

    @property
    def is_roman(self) -> bool:
        return self.figures.isalpha()

    @property
    def plurality(self) -> str:
        whole = bare(self.figures)
        return declension.count_of(whole) if whole.isdecimal() else declension.PART


@lru_cache(maxsize=1 << 10)
def numeral_of(written: str) -> Numeral:
    parts = _PARTS.fullmatch(written)
    assert parts, "the pattern takes any line"
    return Numeral(parts[1], parts[2] or parts[3] or "")


def are_alike(one: Numeral, other: Numeral) -> bool:
    """Whether they may be of one list. A year and a count are only neighbours."""
    is_round = declension.ROUND in (one.plurality, other.plurality) or one.figures.endswith("00")
    return one.is_like_a_year == other.is_like_a_year or (is_round and other.figures.endswith("0"))
