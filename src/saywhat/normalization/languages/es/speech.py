"""Spanish's style, for each region."""

from functools import cache

from saywhat.normalization.engine.grammar import Grammar
from saywhat.normalization.engine.style import Style
from saywhat.normalization.languages.common.speech import style_of
from saywhat.normalization.languages.common.written.parts import Usage
from saywhat.normalization.languages.es import GROUPS, LISTS, agreement, features, written
from saywhat.normalization.languages.es.say import Spanish
from saywhat.normalization.languages.language import Language, Manner


@cache
def style(manner: Manner) -> Style:
    return style_of(_grammar(manner.region), Spanish(manner), agreement.forms)


@cache
def _grammar(region: str) -> Grammar:
    """Text from no known region has both `1.500` and `1,500` for fifteen hundred."""
    mark = "" if not region else "." if region in GROUPS["decimal point"] else ","
    return Grammar(written.RULES, written.GIVEN_RULES, Usage(region, mark))


LANGUAGE = Language("es", LISTS, style, features.describe)
