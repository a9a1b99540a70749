"""The marks beside numbers. A dash between two stays, since a speaker only pauses there."""

import re

from saywhat.normalization.engine.templates import Condition, Part
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written import numbers
from saywhat.normalization.languages.ru import TABLES
from saywhat.normalization.languages.ru.context import setting_of
from saywhat.normalization.languages.ru.values import Fixed, Noun
from saywhat.normalization.languages.ru.written.parts import PARTS, named
from saywhat.normalization.values import Expansion, Number, Operator, Term, Value, Word, series

_YEAR = re.compile(r"\b(?:1[89]|20)\d\d ?$")
_LIMITS = {"<": "меньше", ">": "больше", "≤": "не больше", "≥": "не меньше"}


def _slash(token: Token) -> Value:
    if _YEAR.search(token.before):
        return Word("—" if token.before[-1] == " " else " —")
    return Operator("÷") if "=" in token.after else Term.OVER


def _out_of(token: Token, number: Number, digits: str) -> Value | None:
    lead = setting_of(token).lead
    is_rating = lead.follows("rating") or (digits in ("5", "10") and not lead.word.is_a("labelled"))
    is_possible = len(number.whole) < 4 and int(number.whole or 0) <= int(digits)
    return (
        series(Fixed(number), Term.OUT_OF, Fixed(Number(digits), "gen"))
        if is_rating and is_possible
        else None
    )


def _times(token: Token) -> Value:
    return Operator("×") if "=" in token.after else Term.BY


def _exponent(exponent: Number) -> Value:
    return series(Word("в степени"), Fixed(exponent))


def _number_sign(token: Token) -> Value:
    """Only a preposition declines it: в школе номер пять, but под номером пять."""
    is_governed = token.last_word.lower() in ("в", "под", "за", "из", "от", "до", "по", "к")
    return Noun("номер") if is_governed else Expansion("номер")


rule = PARTS.extended(
    between_numbers=Condition(r"(?<=\d ?)(?=. ?\d)"),
    between_sizes=Condition(r"(?<=\d ?|\d ?[мс]?м )(?=. ?\d)"),
    in_a_difference=Condition(r"(?<=\d )(?=. \d[\d,]* ?=)"),
    before_a_number=Condition(r"(?=. ?[-−$€]?\d)"),
    after_a_number=Condition(r"(?<=\d)(?!. ?\d)"),
    by=Part("[xх×]"),
    limit=Part("[<>≤≥]", _LIMITS.get),
    power=Part("[²³]", {"²": "в квадрате", "³": "в кубе"}.get),
    after_ten=Condition(r"(?<=\b10)"),
    after_a_word=Condition(r"(?<=[\p{L}.] )"),
).rule

RULES = (
    rule(
        "round the clock",
        "⟨24/7⟩",
        "<whole_start>24/7<end>",
        CARDINAL=lambda: series(Fixed(Number("24")), Term.BY, Fixed(Number("7"))),
    ),
    rule(
        "rating", "оценка ⟨4,5/5⟩", "{number}/{digits:up_to_three}<end>", yields=True, RATIO=_out_of
    ),
    rule("slash", "дом 5⟨/⟩2", "<between_numbers>/", VERBATIM=_slash),
    rule("sizes", "10⟨×⟩15", "<between_sizes>{by}", MATH=_times),
    rule("minus", "5 ⟨-⟩ 3 = 2", "<in_a_difference>{dash}", MATH=lambda: Operator("−")),
    named(numbers.rules(PARTS, TABLES), "operator"),
    rule("limit", "⟨<⟩5", "<before_a_number>{limit}", MATH=lambda limit: Expansion(limit)),
    rule("about", "⟨~⟩5", "<before_a_number>(~|≈)", yields=True, MATH=lambda: Term.IS_ABOUT),
    rule("power", "5⟨²⟩", "<after_a_number>{power}", MATH=lambda power: Expansion(power)),
    rule("power of ten", "10⟨⁻⁹⟩", "<after_ten>{exponent}", yields=True, MATH=_exponent),
    rule("product", "2⟨·⟩10", "<between_numbers>(·|⋅)", yields=True, MATH=lambda: Operator("×")),
    rule("equals", "1 евро ⟨=⟩ 99", "<after_a_word><before_a_number>=", MATH=lambda: Operator("=")),
    rule("and more", "18⟨+⟩", "<after_a_number>+", MATH=lambda: Operator("+")),
    rule("number sign", "⟨№⟩ 5", r"(№|<start><before_a_number>\#)", VERBATIM=_number_sign),
)
