"""Numbers that stand alone, or have an ending after a hyphen."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from saywhat.normalization.engine.templates import Condition, Part, Phrase
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.kinds import Kind
from saywhat.normalization.languages.common.written import numbers
from saywhat.normalization.languages.ru import TABLES, numerals
from saywhat.normalization.languages.ru.agreement.kinds import kinds_of
from saywhat.normalization.languages.ru.context import Setting, setting_of
from saywhat.normalization.languages.ru.values import Ranked
from saywhat.normalization.languages.ru.written.parts import PARTS, named
from saywhat.normalization.values import Digits, Fraction, Number, Value

_SHARED = numbers.rules(PARTS, TABLES)


def _value(kind: str, setting: Setting, digits: str) -> Value:
    if kind == Kind.CARDINAL:
        return Number(digits)
    if kind == Kind.DIGIT:
        return Digits(digits)
    numeral, head = setting.numeral, setting.head
    has_its_noun = setting.names_a_year or (head.partner and not head.preposition)
    is_bare = numeral.is_like_a_year and not (has_its_noun or numeral.ending)
    return Ranked(digits, implies_year=is_bare and setting.lead.is_month)


def _values(places: slice, token: Token, digits: str) -> dict[str, Value] | None:
    setting = setting_of(token)
    return {kind: _value(kind, setting, digits) for kind in kinds_of(setting)[places]} or None


def whole_values(token: Token) -> Iterator[tuple[str, str, Value]]:
    """What the first two rules offer for plain digits: the rule's name, a kind and its value."""
    setting = setting_of(token)
    for rule, kind in zip(RULES, kinds_of(setting), strict=False):
        yield rule.name, kind, _value(kind, setting, token.text)


def _pick(kind: str, values: dict[str, Value]) -> Value | None:
    return values.get(kind)


def _fraction(token: Token, fraction: Fraction, whole: str = "") -> Number | None:
    """Дом 5/7 and оценка 4/5 are none."""
    lead = setting_of(token).lead
    is_other = lead.word.is_a("labelled", "event") or lead.follows("rating")
    return None if is_other else numbers.proper(fraction, whole)


_WHOLE = "<not_inside>{digits:run}[{ending}]<no_digit>"
_KINDS = {kind: partial(_pick, kind) for kind in ("CARDINAL", "DATE", "ORDINAL", "DIGIT")}

rule = PARTS.extended(
    run=Part(rf"\d{{1,{numerals.LONGEST}}}"),
    not_inside=Condition(r"(?<!\d)"),
    likeliest=Phrase(_WHOLE, partial(_values, slice(1))),
    less_likely=Phrase(_WHOLE, partial(_values, slice(1, None))),
).rule

RULES = (
    # A rule's kinds have one order, so it takes two to offer the likeliest first.
    rule("whole number", "в ⟨1990⟩ году", "{values:likeliest}", yields=True, **_KINDS),
    rule("whole number otherwise", "код ⟨5775⟩", "{values:less_likely}", yields=False, **_KINDS),
    replace(named(_SHARED, "number"), yields=True),
    named(_SHARED, "fraction").offering(FRACTION=_fraction),
)
GIVEN_RULES = (rule("given cardinal", "⟨1990⟩", "{number}", CARDINAL=lambda number: number),)
