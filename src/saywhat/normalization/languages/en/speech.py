"""The styles of English that keep a text's case and punctuation: `speech` and `verbatim`."""

from functools import cache

from saywhat.normalization.engine.grammar import Grammar
from saywhat.normalization.engine.style import Style
from saywhat.normalization.languages.en import LISTS, dictionary, gate, written
from saywhat.normalization.languages.en.say import Voice
from saywhat.normalization.languages.en.say.verbatim import Verbatim
from saywhat.normalization.languages.en.sums import Sums
from saywhat.normalization.languages.en.usage import Usage
from saywhat.normalization.languages.en.written import given
from saywhat.normalization.languages.language import Language, Manner


@cache
def style(manner: Manner) -> Style:
    british, voiced = manner.region == "GB", Verbatim if manner.verbatim else Voice
    voice = voiced(british=british, letters=manner.letters, urls=manner.urls)
    return Style(
        _grammar(british), voice, gate.is_ordinary, "speech", Sums(), is_plain_run=gate.is_plain_run
    )


@cache
def _grammar(british: bool) -> Grammar:
    return Grammar(written.RULES, given.RULES, Usage(british=british), gate.is_bare)


def _knows(word: str) -> bool:
    return dictionary.is_word(word) or dictionary.is_spelled(word)


LANGUAGE = Language("en", LISTS, style, letters="voice", knows=_knows, is_word=dictionary.is_word)
