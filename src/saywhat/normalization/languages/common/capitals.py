"""Text that is all capitals, in the letter case that the rules for numbers expect."""

from collections.abc import Callable
from functools import cached_property
from itertools import chain

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.languages.common.roman import ROMAN
from saywhat.normalization.languages.common.tables import Tables

_LETTERS = late(r"\p{L}{2,}")
_LONG_WORD = late(r"\p{L}{3}")
_CAPITAL = "[A-ZÀ-ÖØ-ÞА-ЯЁ]"
_WORD = late(rf"\b(?!{ROMAN}(?!\w))(?:{_CAPITAL}{{2,}}|(?<=\d-|\p{{L}}/){_CAPITAL})\b")


class Recaser:
    def __init__(self, tables: Tables, unlisted: Callable[[str], str]) -> None:
        """`unlisted` gives the case of a word that no table has."""
        self._tables = tables
        self._unlisted = unlisted

    def __call__(self, text: str) -> str:
        """Of the same length. A code's few letters do not make a text all capitals."""
        if not (text.isupper() and _LONG_WORD.search(text)):
            return text
        return _WORD.sub(lambda word: self._recased(word[0]), text)

    def _recased(self, word: str) -> str:
        return word.lower() if len(word) == 1 else self._listed.get(word) or self._unlisted(word)

    @cached_property
    def _listed(self) -> dict[str, str]:
        """Where a word is listed in several ways, capitals win, and then small letters."""
        tables = self._tables
        listed = chain(tables.units, tables.currencies, tables.scales, *tables.groups.values())
        words = _LETTERS.findall(" ".join(listed))
        ranked = sorted(set(words), key=lambda word: (word.isupper(), word.islower(), word))
        return {word.upper(): word for word in ranked if len(word.upper()) == len(word)}
