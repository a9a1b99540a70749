"""The kinds that code and stored models know by name. A rule may name any other."""

from collections.abc import Iterable
from enum import StrEnum

from saywhat._errors import SaywhatError
from saywhat.normalization.engine.rules import Rule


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
    MARK = "MARK"
    CHARACTER = "CHARACTER"


def parse_kinds(names: Iterable[str], rules: Iterable[Rule]) -> frozenset[str]:
    """In any case, and one or several to a string: `"money, date"`."""
    if not isinstance(names, Iterable):
        raise SaywhatError(f"skip: expected kinds, not {type(names).__name__}")
    listed = names if isinstance(names, str) else ",".join(map(str, names))
    known = dict.fromkeys([*map(str, Kind), *(kind for rule in rules for kind in rule.values)])
    asked = listed.replace(",", " ").split()
    for name in asked:
        if name.upper() not in known:
            raise SaywhatError(f"unknown kind {name!r}: choose from {', '.join(known)}")
    return frozenset(map(str.upper, asked))
