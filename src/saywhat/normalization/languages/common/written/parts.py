"""The parts of the shared rules, made from a language's word lists."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from saywhat.normalization.engine.rules import Vocabulary
from saywhat.normalization.engine.templates import Condition, Part, Phrase, any_of
from saywhat.normalization.languages.common.roman import ROMAN, roman_value
from saywhat.normalization.languages.common.tables import Tables
from saywhat.normalization.languages.common.written.shapes import SHAPES
from saywhat.normalization.values import Fraction, Number

_FIGURES = (
    r"[1-9]\d{0,2}(?:(?:\.\d{3}){1,8}(?:,\d++)?|(?:,\d{3}){1,8}(?:\.\d++)?)(?![.,]?\d)"
    r"|(?<!(?<!\d{3})\d )[1-9]\d{0,2}(?:[ ']\d{3}(?!\d)){1,8}(?:[.,]\d++)?"
    r"|(?<!\d,)\d++,\d++(?![.,]\d)|\d++(?:\.\d++(?![.,]\d))?"
)
_MARK = re.compile("[., ']")


class Usage(NamedTuple):
    """What one region's writing takes for granted, and a rule's builder may ask for."""

    region: str
    decimal_mark: str = ","
    """Or both, where neither parts thousands."""


def number(
    usage: Usage,
    figures: str = "",
    fraction: Fraction | None = None,
    sign: str = "",
    scale: int = 0,
) -> Number:
    """Either mark may start the decimals. Only in `1.500` and `1,500` must the region decide."""
    marks, groups = _MARK.findall(figures), _MARK.split(figures)
    has_decimals = bool(marks) and marks[-1] in ".," and marks.count(marks[-1]) == 1
    if has_decimals and re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", figures):
        has_decimals = marks[-1] in usage.decimal_mark
    decimals = groups.pop() if has_decimals else ""
    return Number("".join(groups), decimals, fraction, sign, scale)


def _exponent(raised: str) -> Number:
    return Number(unicodedata.normalize("NFKC", raised.lstrip("⁻")), sign="-" * (raised[0] == "⁻"))


def parts_of(tables: Tables) -> Vocabulary:
    return SHAPES.extended(
        number_start=Condition(r"(?<![\p{L}\d]|\d[.,:/])"),
        unparted=Condition(r"(?<![\p{L}\d]|\d[-.,:/ ])"),
        date_mark=Part("[-./]"),
        year=Part(r"[12]\d{3}"),
        any_year=Part(r"[12]\d{3}|\d\d"),
        any_dash=Part("[-–—]"),
        exponent=Part("⁻?[⁰¹²³⁴-⁹]{1,3}", _exponent),
        figures=Part(_FIGURES),
        roman=Part(ROMAN, roman_value),
        scale=Part(whole_word(tables.scales), tables.scales.get),
        symbol=Part(whole_word(tables.units)),
        currency=Part(whole_word(tables.currencies)),
        # These give the fields of `number`.
        signed=Phrase("[<no_operand>{sign:plus_or_minus}]"),
        amount=Phrase("({figures}([ ]{fraction:vulgar}|[ ]{scale}|)|{fraction:vulgar})"),
        number=Phrase("{signed}{amount}", number),
        unsigned=Phrase("{amount}", number),
    )


def whole_word(spellings: Iterable[str]) -> str:
    """One of them, unless a word goes on from its last letter."""
    # Grouped by their first letters, most of a long list is ruled out at one step.
    groups = groupby(sorted(spellings), itemgetter(0))
    branches = (re.escape(first) + any_of(one[1:] for one in own) for first, own in groups)
    return rf"(?:{'|'.join(branches)})(?:(?<!\p{{L}})|(?!\p{{L}}))"
