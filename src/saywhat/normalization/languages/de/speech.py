"""German's style, for each region."""

from dataclasses import replace
from functools import cache

from saywhat.normalization.engine.grammar import Grammar
from saywhat.normalization.engine.style import Style
from saywhat.normalization.languages.common.speech import style_of
from saywhat.normalization.languages.common.written.parts import Usage
from saywhat.normalization.languages.de import LISTS, agreement, features, written
from saywhat.normalization.languages.de.say import SWISS, German
from saywhat.normalization.languages.language import Language, Manner


@cache
def style(manner: Manner) -> Style:
    shared = style_of(_grammar(manner.region), German(manner), agreement.forms)
    return replace(
        shared,
        # A rule may start with `Hauptstr.`, and `sein 1000.` may go on.
        is_plain=lambda word: shared.is_plain(word) and not word.endswith(("str", "nr")),
        goes_on=lambda before: shared.goes_on(before) or before.endswith(("000", "500")),
    )


@cache
def _grammar(region: str) -> Grammar:
    usage = Usage(region, decimal_mark=".," if region in SWISS else ",")
    return Grammar(written.RULES, written.GIVEN_RULES, usage)


LANGUAGE = Language("de", LISTS, style, features.describe)
