"""German's style, for each region."""

from dataclasses import replace
from functools import cache

from saywhat.normalization.engine.grammar import Grammar
from saywhat.normalization.engine.style import Style
from saywhat.normalization.languages.common.capitals import Recaser
from saywhat.normalization.languages.common.speech import style_of
from saywhat.normalization.languages.common.written.parts import Usage
from saywhat.normalization.languages.de import LISTS, TABLES, agreement, features, gate, written
from saywhat.normalization.languages.de.say import SWISS, German
from saywhat.normalization.languages.language import Language, Manner


@cache
def style(manner: Manner) -> Style:
    shared = style_of(_grammar(manner.region), German(manner), agreement.forms)

    def goes_on(before: str) -> bool:
        """As in `sein 1000. Spiel` and `2 Mio. Fr. an`."""
        return before.title().endswith(("000", "500", "Mio", "Mrd")) or shared.goes_on(before)

    return replace(
        shared,
        is_plain=gate.is_plain,
        is_plain_run=gate.is_plain_run,
        goes_on=goes_on,
        recase=Recaser(TABLES, str.title),
    )


@cache
def _grammar(region: str) -> Grammar:
    usage = Usage(region, decimal_mark=".," if region in SWISS else ",")
    return Grammar(written.RULES, written.GIVEN_RULES, usage, gate.is_bare)


LANGUAGE = Language("de", LISTS, style, features.describe)
