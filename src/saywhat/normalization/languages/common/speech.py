"""Putting a language's rules, voice and forms together."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from saywhat.normalization.engine.grammar import Grammar
from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.style import Style
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.capitals import Recaser
from saywhat.normalization.languages.common.voice import Voice
from saywhat.normalization.languages.common.written.words import is_ordinary
from saywhat.normalization.values import Value

# A letter, as in `z. B.`, `EE. UU.` and `S/. 5`, or a number that its period may make an ordinal.
_SHORT = late(r"(?r)(?<![\p{L}\d])(?:\p{L}/?|\1(\p{Lu})|\d{1,3})$")


def style_of(
    grammar: Grammar,
    voice: Voice,
    forms: Callable[[Value, Token], Sequence[str]],
    make: type[Style] = Style,
) -> Style:
    is_plain = lru_cache(maxsize=1 << 12)(partial(is_ordinary, voice.tables))
    return make(
        grammar,
        voice,
        is_plain,
        "speech",
        forms=forms,
        goes_on=_goes_on,
        thousands_mark="'",
        recase=Recaser(voice.tables, str.lower),
    )


def _goes_on(before: str) -> bool:
    return _SHORT.search(before) is not None
