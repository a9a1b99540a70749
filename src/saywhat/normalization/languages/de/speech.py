"""German's style, for each region."""

import re
from dataclasses import replace
from functools import cache

from saywhat.normalization.engine.grammar import Grammar
from saywhat.normalization.engine.style import Style
from saywhat.normalization.languages.common.speech import style_of
from saywhat.normalization.languages.common.written.parts import Usage
from saywhat.normalization.languages.de import (
    LISTS,
    MONTH_NUMBERS,
    WEEKDAYS,
    agreement,
    features,
    written,
)
from saywhat.normalization.languages.de.say import SWISS, German
from saywhat.normalization.languages.language import Language, Manner

_PROSE = re.compile(r"""[„»«"(]?([A-Za-zÄÖÜäöüß]+(?:-[A-Za-zÄÖÜäöüß]+)*)[“«»").,;:!?]*""")
_RANGED = frozenset((*MONTH_NUMBERS, *WEEKDAYS.values(), "Sonnabend"))
"""A hyphen between two of these is said."""


@cache
def style(manner: Manner) -> Style:
    shared = style_of(_grammar(manner.region), German(manner), agreement.forms)

    def is_plain(word: str) -> bool:
        """A rule may start with `Hauptstr.`"""
        return shared.is_plain(word) and not word.endswith(("str", "nr"))

    def is_plain_run(run: str) -> bool:
        parts = prose[1].split("-") if (prose := _PROSE.fullmatch(run)) else []
        return bool(parts) and all(map(is_plain, parts)) and _RANGED.isdisjoint(parts[1:])

    def goes_on(before: str) -> bool:
        """As in `sein 1000. Spiel` and `2 Mio. Fr. an`."""
        return before.endswith(("000", "500", "Mio", "Mrd")) or shared.goes_on(before)

    return replace(shared, is_plain=is_plain, is_plain_run=is_plain_run, goes_on=goes_on)


@cache
def _grammar(region: str) -> Grammar:
    usage = Usage(region, decimal_mark=".," if region in SWISS else ",")
    return Grammar(written.RULES, written.GIVEN_RULES, usage)


LANGUAGE = Language("de", LISTS, style, features.describe)
