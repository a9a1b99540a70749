"""The `speech` style: English for a listener."""

from functools import cache

from saywhat.normalization.engine.grammar import Grammar
from saywhat.normalization.engine.style import Style
from saywhat.normalization.languages.en import gate, written
from saywhat.normalization.languages.en.say import Voice
from saywhat.normalization.languages.en.sums import Sums
from saywhat.normalization.languages.en.usage import Usage
from saywhat.normalization.languages.en.written import given


@cache
def style(*, british: bool) -> Style:
    grammar = Grammar(written.RULES, given.RULES, Usage(british=british))
    return Style(grammar, Voice(british=british), gate.is_ordinary, "speech", Sums())
