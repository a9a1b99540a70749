"""The parts that every language's rules have: boundaries, runs of digits and fractions."""

import unicodedata

from saywhat.normalization.engine.rules import Vocabulary
from saywhat.normalization.engine.templates import Condition, Part
from saywhat.normalization.values import Fraction

END = r"(?![\p{L}\d]|[.,:/]\d)"


def plain_sign(sign: str) -> str:
    return sign if sign in "+±" else "-"


def _fraction(written: str) -> Fraction:
    return Fraction(*unicodedata.normalize("NFKC", written).replace("⁄", "/").split("/"))


SHAPES = Vocabulary(
    start=Condition(r"(?<![\p{L}\d])"),
    end=Condition(END),
    word_end=Condition(r"(?![\p{L}\d])"),
    boundary=Condition(r"\b"),
    no_digit=Condition(r"(?!\d)"),
    no_dash_and_digit=Condition(r"(?!-\d)"),
    # A dash is a sign only where nothing stands before it to subtract from.
    no_operand=Condition(r"""(?<![\p{L}\d)%°'"+/.]|(?<!\d)[-−–]|(?<![-−]\d+)-)(?!(?<=\S)–)"""),
    dash=Part("[-–]"),
    letter=Part(r"\p{L}"),
    capital=Part("[A-Z]"),
    digits=Part(r"\d++"),
    two_digits=Part(r"\d\d"),
    small=Part(r"\d\d?"),
    up_to_three=Part(r"\d{1,3}"),
    up_to_four=Part(r"\d{1,4}"),
    vulgar=Part("[¼-¾⅐-⅞]", _fraction),
    small_fraction=Part(r"\d\d?[/⁄]\d\d?(?![\d/])", _fraction),
    plus_or_minus=Part("[-−–+±]", plain_sign),
)
