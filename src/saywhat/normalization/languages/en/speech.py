"""The styles of English that keep a text's case and punctuation: `speech` and `verbatim`."""

from functools import cache

from saywhat.normalization.engine.grammar import Grammar
from saywhat.normalization.engine.style import Style
from saywhat.normalization.languages.en import gate, written
from saywhat.normalization.languages.en.say import Voice
from saywhat.normalization.languages.en.say.verbatim import Verbatim
from saywhat.normalization.languages.en.sums import Sums
from saywhat.normalization.languages.en.usage import Usage
from saywhat.normalization.languages.en.written import given


@cache
def style(
    *, british: bool, verbatim: bool = False, letters: str = "voice", urls: str = "full"
) -> Style:
    voice = (Verbatim if verbatim else Voice)(british=british, letters=letters, urls=urls)
    return Style(
        _grammar(british), voice, gate.is_ordinary, "speech", Sums(), is_plain_run=gate.is_plain_run
    )


@cache
def _grammar(british: bool) -> Grammar:
    return Grammar(written.RULES, given.RULES, Usage(british=british), gate.ends_a_number)
