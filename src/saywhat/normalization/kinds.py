"""What a token can be."""

from collections.abc import Iterable
from enum import StrEnum

from saywhat._errors import SaywhatError


class Kind(StrEnum):
    # The corpus's sixteen classes.
    PLAIN = "PLAIN"
    PUNCT = "PUNCT"
    DATE = "DATE"
    LETTERS = "LETTERS"
    CARDINAL = "CARDINAL"
    VERBATIM = "VERBATIM"
    MEASURE = "MEASURE"
    ORDINAL = "ORDINAL"
    DECIMAL = "DECIMAL"
    MONEY = "MONEY"
    DIGIT = "DIGIT"
    ELECTRONIC = "ELECTRONIC"
    TELEPHONE = "TELEPHONE"
    TIME = "TIME"
    FRACTION = "FRACTION"
    ADDRESS = "ADDRESS"

    # Differences that a listener hears and the corpus does not name.
    ABBREVIATION = "ABBREVIATION"
    PLACE = "PLACE"
    RANGE = "RANGE"
    MATH = "MATH"
    CODE = "CODE"
    VERSION = "VERSION"
    DURATION = "DURATION"
    RATIO = "RATIO"
    SCORE = "SCORE"
    VERSE = "VERSE"

    # Claimed by markup before the classifier sees the text.
    LEXICON = "LEXICON"
    MARKDOWN = "MARKDOWN"
    EMOJI = "EMOJI"
    LATEX = "LATEX"
    SSML = "SSML"


def parse_kinds(names: Iterable[str]) -> frozenset[Kind]:
    """In any case, and one or several to a string: `"money, date"`."""
    listed = names if isinstance(names, str) else ",".join(map(str, names))
    kinds = set()
    for name in listed.replace(",", " ").split():
        if name.upper() not in Kind.__members__:
            raise SaywhatError(f"unknown kind {name!r}: choose from {', '.join(Kind)}")
        kinds.add(Kind(name.upper()))
    return frozenset(kinds)
