"""Numbers that stand alone, or have an ending after a hyphen."""

from dataclasses import replace
from functools import partial

from saywhat.normalization.engine.rules import Rule
from saywhat.normalization.engine.templates import Condition, Part
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written import numbers
from saywhat.normalization.languages.ru import TABLES, numerals
from saywhat.normalization.languages.ru.agreement.kinds import (
    CARDINAL,
    DATE,
    DIGIT,
    ORDINAL,
    kinds_of,
)
from saywhat.normalization.languages.ru.context import setting_of
from saywhat.normalization.languages.ru.values import Ranked
from saywhat.normalization.languages.ru.written.parts import PARTS, named
from saywhat.normalization.values import Digits, Fraction, Number, Value

_SHARED = numbers.rules(PARTS, TABLES)


def _value(kind: str, places: slice, token: Token, digits: str) -> Value | None:
    setting = setting_of(token)
    if kind not in kinds_of(setting)[places]:
        return None
    if kind == CARDINAL:
        return Number(digits)
    if kind == DIGIT:
        return Digits(digits)
    is_shared = setting.head.partner and not setting.head.preposition
    is_bare = setting.numeral.is_like_a_year and not (
        setting.names_a_year or setting.numeral.ending
    )
    return Ranked(digits, implies_year=is_bare and setting.lead.is_month and not is_shared)


def _fraction(token: Token, fraction: Fraction, whole: str = "") -> Number | None:
    """Дом 5/7 and оценка 4/5 are none."""
    lead, numerator, denominator = setting_of(token).lead, fraction.numerator, fraction.denominator
    is_proper = "0" not in (numerator[0], denominator[0]) and int(numerator) < int(denominator)
    is_other = lead.word.is_a("labelled", "event") or lead.follows("rating")
    return Number(whole, fraction=fraction) if is_proper and not is_other else None


def _whole(name: str, places: slice) -> Rule:
    """Two rules share a template, so that the likeliest kind is offered first."""
    values = {kind: partial(_value, kind, places) for kind in (CARDINAL, DATE, ORDINAL, DIGIT)}
    return rule(name, "код ⟨5775⟩", "<not_inside>{digits:run}[{ending}]<no_digit>", **values)


rule = PARTS.extended(
    run=Part(rf"\d{{1,{numerals.LONGEST}}}"), not_inside=Condition(r"(?<!\d)")
).rule

RULES = (
    _whole("whole number", slice(1)),
    _whole("whole number otherwise", slice(1, None)),
    replace(named(_SHARED, "number"), yields=True),
    named(_SHARED, "fraction").offering(FRACTION=_fraction),
)
GIVEN_RULES = (
    rule("given cardinal", "⟨1990⟩", "{number}", CARDINAL=lambda number: number),
    rule("given rank", "⟨3⟩", "{digits:up_to_four}[.]", ORDINAL=lambda digits: Ranked(digits)),
)
