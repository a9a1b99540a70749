"""Spanish's style, for each region."""

from dataclasses import replace
from functools import cache

from saywhat.normalization.engine.grammar import Grammar
from saywhat.normalization.engine.style import Style
from saywhat.normalization.languages.common.speech import style_of
from saywhat.normalization.languages.common.written.parts import Usage
from saywhat.normalization.languages.common.written.words import is_ordinary
from saywhat.normalization.languages.es import GROUPS, LISTS, TABLES, agreement, features, written
from saywhat.normalization.languages.es.say import Spanish
from saywhat.normalization.languages.language import Language, Manner


@cache
def style(manner: Manner) -> Style:
    shared = style_of(_grammar(manner.region), Spanish(manner), agreement.forms)
    # Phones are written in threes, so even a narrow space need not part thousands.
    return replace(shared, is_plain_run=_is_plain_run, thousands_mark=" ")


def _is_plain_run(run: str) -> bool:
    """A word that only a period makes an abbreviation, or one behind a bracket or a quote."""
    word = run.lstrip('("«¿¡').rstrip(',;)"»')
    return word.isalpha() and (word in GROUPS["plain with no period"] or is_ordinary(TABLES, word))


@cache
def _grammar(region: str) -> Grammar:
    """Text from no known region has both `1.500` and `1,500` for fifteen hundred."""
    mark = "" if not region else "." if region in GROUPS["decimal point"] else ","
    return Grammar(written.RULES, written.GIVEN_RULES, Usage(region, mark))


LANGUAGE = Language("es", LISTS, style, features.describe)
