"""What the voices of several languages share. Each is a subclass with its own `say`."""

from collections.abc import Callable
from functools import cached_property
from typing import ClassVar, Self

import regex

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import any_of
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.kinds import Kind
from saywhat.normalization.languages.common.tables import Tables
from saywhat.normalization.languages.language import Manner
from saywhat.normalization.values import Inflected, Value

_CLOSERS = r"""["”“»«’')\]]*+"""
_OPENERS = r"""["„“«»(¿¡]?"""
_LINE_ENDS = late(rf"{_CLOSERS}[^\S\r\n]*(?:$|[\r\n])")
_CAPITAL_NEXT = late(rf"{_CLOSERS}\s+(?:[¿¡]|{_OPENERS}(\p{{Lu}}\p{{L}}*+))")
_AFTER_A_SENTENCE = late(rf"""(?r)(?:(?:\p{{L}}\p{{L}}|[)"”»])\.|[!?]){_CLOSERS}\s+{_OPENERS}$""")
_AFTER_A_SHORT_WORD = late(r"(?r)(?<!\p{L})(\p{L}{2,3})\. \(?$")


class Voice:
    tables: ClassVar[Tables]
    words_for: ClassVar[Callable[[Value, Self, str], str]]
    """The language's `say`, which takes a value, the voice and a form, or "" for the plain one."""

    def __init__(self, manner: Manner) -> None:
        self.manner = manner

    def say(self, value: Value, form: str = "") -> str:
        if isinstance(value, Inflected):
            form, value = value.form, value.of
        return type(self).words_for(value, self, form)

    def letters(self, text: str) -> str:
        names = self.tables.letter_names if self.manner.letters == "voice" else {}
        return " ".join(names.get(letter, letter) for letter in text.upper())

    @cached_property
    def sentence_end(self) -> regex.Pattern[str]:
        """A period after an initial ends one only before a word that opens sentences."""
        opener = rf"\s+{_OPENERS}(?=\p{{Lu}})(?i:{any_of(self.tables.groups['opener'])})[\s,]"
        return regex.compile(
            rf"(?:[!?…]|\.(?:(?<!\b\p{{L}}\.)|(?={opener}))){_CLOSERS}(?=\s+[^\s\p{{Ll}}.])"
            r"|:(?=[ \t\r]*+\n\s*+\S)|\S(?=(?:[ \t\r]*+\n){2}\s*+\S)"
        )

    def ends_sentence(self, token: Token, kind: str) -> bool:
        if len(token.text) < 2 or token.text[-1] != ".":
            return False
        if _LINE_ENDS.match(token.after):
            return True
        entries = self.tables.expansions(token.text)
        marks = {mark for one in entries if kind in (one.kind, Kind.LEXICON) for mark in one.marks}
        if "leads" in marks or not (following := _CAPITAL_NEXT.match(token.after)):
            return False
        return "closes" in marks or not following[1] or self.opens(following[1])

    def opens(self, word: str) -> bool:
        """Whether a word with a capital opens a sentence, after a period that may end none."""
        return word.lower() in self.tables.groups["opener"]

    def fit(self, spoken: str, before: str, after: str) -> str:
        return spoken

    def join(self, said: str, written: str, spoken: str) -> str:
        """A number that opens a sentence gets its capital."""
        opens = not written[0].isalpha() and _AFTER_A_SENTENCE.search(said)
        return spoken[:1].upper() + spoken[1:] if opens and not self._may_go_on(said) else spoken

    def _may_go_on(self, said: str) -> bool:
        """A short word that no list knows is more often an abbreviation, before a number."""
        short = _AFTER_A_SHORT_WORD.search(said)
        return bool(short and short[1].lower() not in self.tables.whole_words)
