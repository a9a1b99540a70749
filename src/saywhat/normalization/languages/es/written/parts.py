"""The shared parts, with the ways in which Spanish writes a number."""

import re

from saywhat.normalization.engine.rules import Vocabulary
from saywhat.normalization.engine.templates import Part, Phrase
from saywhat.normalization.languages.common.written import parts
from saywhat.normalization.languages.common.written.parts import Usage, whole_word
from saywhat.normalization.languages.es import TABLES
from saywhat.normalization.languages.es.values import Figure
from saywhat.normalization.values import Fraction, Number

FINEST_PART = 16
"""The largest denominator of an everyday fraction."""

_RAISED_COMMA = re.compile(r"['´](?=\d\d?$)")
_MILLIONS = re.compile(r"['´](\d{3})([.,])(?=\d{3})")


def number(
    usage: Usage,
    figures: str = "",
    fraction: Fraction | None = None,
    sign: str = "",
    scale: int = 0,
) -> Number:
    figures = _MILLIONS.sub(r"\2\1\2", _RAISED_COMMA.sub(",", figures))
    found = parts.number(usage, figures, fraction, sign, scale)
    if not found.decimals:
        return found
    return Figure(
        found.whole, found.decimals, fraction, sign, scale, figures[-len(found.decimals) - 1]
    )


_OWN = Vocabulary(
    # An apostrophe is an old decimal comma in Spain, and marks millions in Mexico and the Andes.
    raised=Part(r"\d{1,3}+['´](?:\d\d?|\d{3}(?:,\d{3}(?:\.\d\d)?|\.\d{3}(?:,\d\d)?))(?![\d'\"″])"),
    amount=Phrase(
        "(({figures:raised}|{figures})([ ]{fraction:vulgar}|[ ]{scale}|)|{fraction:vulgar})"
    ),
    number=Phrase("{signed}{amount}", number),
    unsigned=Phrase("{amount}", number),
    # Before a participle `ha` is the verb, and `d.` opens `d. C.`
    symbol=Part(rf"(?!d\b|ha \p{{Ll}}*(?:[aií]d|[^n]t|ch|es)o\b){whole_word(TABLES.units)}"),
    # COP 25 is a summit.
    currency=Part(rf"(?!COP ?\d\d?(?![.,]?\d)){whole_word(TABLES.currencies)}"),
)
PARTS = parts.parts_of(TABLES).extended(_OWN)
