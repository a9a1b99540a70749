"""Two numbers in a row, as in `two thirty`: a time, a year, a label, a price, or two numbers."""

from saywhat.normalization.engine.spoken.rules import rule
from saywhat.normalization.engine.spoken.words import Stretch
from saywhat.normalization.languages.en import GRAMMAR
from saywhat.normalization.languages.en.spoken import units
from saywhat.normalization.languages.en.spoken.vocabulary import (
    GROUPS,
    MULTIPLIERS,
    NUMBER_WORDS,
    SMALL,
    ZEROS,
)
from saywhat.normalization.values import Label, Number, Time, Year

_NO_NOUNS = GRAMMAR["function"] | GRAMMAR["after quantity"] | GRAMMAR["continues"]


def _year(first: int, second: int) -> Year | None:
    return Year(f"{first}{second:02}") if 10 <= first <= 21 else None


def _label(first: int, second: int) -> Label:
    return Label(f"{first}{second:02}")


def _time(first: int, second: int, stretch: Stretch) -> Time | None:
    return (
        Time(str(first), f"{second:02}")
        if first < 24 and second < 60 and units.lasts_no_time(stretch)
        else None
    )


def _price(first: int, second: int) -> Number | None:
    return Number(str(first), f"{second:02}") if second in (49, 95, 99) else None


def _is_pair(stretch: Stretch) -> bool:
    after, then = stretch.later(2)
    return after not in MULTIPLIERS and (after != "point" or then not in SMALL)


def _may_be_apart(stretch: Stretch) -> bool:
    """`ten fifteen minutes`, `two twenty dollar bills`. Most years are only ever years."""
    keys = stretch.keys
    if keys[1] in ZEROS or stretch.is_bare:
        return False
    if keys[1] in SMALL and SMALL[keys[1]] < 10:
        return True
    first, second = SMALL[keys[0]], sum(SMALL[key] for key in keys[1:])
    if first < 10 and stretch.before not in GROUPS["naming"]:
        # The second number would have to count the next word.
        after = stretch.after
        return after.isalpha() and after not in _NO_NOUNS
    if not 10 <= first <= 20 or stretch.after in units.SINGULARS - {"year"}:
        return first not in (19, 20) or second % 5 == 0
    is_estimate = first < second <= 2 * first + 10
    return is_estimate and (first < 19 or second in (25, 30, 40))


def _lone_year(year: str, stretch: Stretch) -> Year | None:
    return Year(year) if stretch.after in NUMBER_WORDS and len(stretch.keys) == 2 else None


RULES = (
    rule(
        "pair",
        "{first:small} {second:two_digits}",
        when=_is_pair,
        apart=_may_be_apart,
        DATE=_year,
        DIGIT=_label,
        TIME=_time,
        DECIMAL=_price,
    ),
    rule("year before a number", "{year}", DATE=_lone_year),
)
