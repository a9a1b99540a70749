"""Numbers that stand alone, and the marks between them."""

from saywhat.normalization.engine.rules import Rule, Vocabulary
from saywhat.normalization.engine.templates import Condition, Part, any_of
from saywhat.normalization.languages.common.tables import Tables
from saywhat.normalization.values import Digits, Fraction, Number, Operator, Punctuation, Term

LONGEST_QUANTITY = 15
"""In digits. A longer run is said digit by digit."""


def _whole(number: Number) -> Number | None:
    is_quantity = not number.is_padded and len(number.whole) <= LONGEST_QUANTITY
    return number if number.is_integer and is_quantity else None


def _decimal(number: Number) -> Number | None:
    return number if number.decimals else None


def _with_fraction(number: Number) -> Number | None:
    return number if number.fraction else None


def _digits(text: str, number: Number) -> Digits | None:
    """A run of three or more may be a code."""
    may_be_code = text.isdecimal() and len(text) > 2
    is_unsayable = number.is_integer and not _whole(number)
    return Digits(number.whole) if may_be_code or is_unsayable else None


def proper(fraction: Fraction, whole: str = "") -> Number | None:
    numerator, denominator = fraction.numerator, fraction.denominator
    is_proper = "0" not in (numerator[0], denominator[0]) and int(numerator) < int(denominator)
    return Number(whole, fraction=fraction) if is_proper else None


def rules(parts: Vocabulary, tables: Tables) -> tuple[Rule, ...]:
    rule = parts.extended(
        between_numbers=Condition(r"(?<=[\d%°\p{Sc}] ?)(?=. ?\p{Sc}?\d)"),
        in_a_sum=Condition(r"(?<=[\d)%\p{Sc}] ?)(?=\S{1,2} ?[-−(\p{Sc}]?\d)"),
        no_slash_before=Condition(r"(?<![\d/])"),
        operator=Part(any_of(tables.operators), Operator),
    ).rule
    return (
        rule(
            "number",
            "⟨-1.234.567⟩",
            "{number}",
            CARDINAL=_whole,
            DECIMAL=_decimal,
            FRACTION=_with_fraction,
            DIGIT=_digits,
        ),
        rule(
            "fraction",
            "⟨1 3/4⟩",
            "<no_slash_before>[{whole:small} ]{fraction:small_fraction}<end>",
            FRACTION=proper,
        ),
        rule(
            "dash between numbers",
            "10⟨–⟩15",
            "<between_numbers>{any_dash}",
            RANGE=lambda: Term.TO,
            SCORE=lambda: Term.WINS_TO_LOSSES,
            PUNCT=Punctuation,
        ),
        rule(
            "colon of a score",
            "2⟨:⟩1",
            "<between_numbers>:",
            SCORE=lambda: Term.WINS_TO_LOSSES,
            PUNCT=Punctuation,
        ),
        rule("operator", "2 ⟨+⟩ 2", "<in_a_sum>{operator}", MATH=lambda operator: operator),
    )
