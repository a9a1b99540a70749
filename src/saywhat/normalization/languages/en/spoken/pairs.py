"""Two numbers in a row, as in `two thirty`: a time, a year, a label, a price, or two numbers."""

from saywhat.normalization.engine.spoken.rules import rule
from saywhat.normalization.engine.spoken.words import Stretch
from saywhat.normalization.languages.en.spoken import units
from saywhat.normalization.languages.en.spoken.vocabulary import MULTIPLIERS, NUMBER_WORDS, SMALL, ZEROS
from saywhat.normalization.values import Label, Number, Time, Year


def _year(first: int, second: int) -> Year | None:
    return Year(f"{first}{second:02}") if 10 <= first <= 21 else None


def _label(first: int, second: int) -> Label:
    return Label(f"{first}{second:02}")


def _time(first: int, second: int, stretch: Stretch) -> Time | None:
    return Time(str(first), f"{second:02}") if first < 24 and second < 60 and units.lasts_no_time(stretch) else None


def _price(first: int, second: int) -> Number | None:
    return Number(str(first), f"{second:02}") if second in (49, 95, 99) else None


def _is_pair(stretch: Stretch) -> bool:
    after, then = stretch.later(2)
    return after not in MULTIPLIERS and (after != "point" or then not in SMALL)


def _may_be_apart(stretch: Stretch) -> bool:
    """`ten fifteen minutes`, `two twenty dollar bills`. A year of our time is only ever a year."""
    keys = stretch.keys
    if keys[0] in ("nineteen", "twenty") and keys[1] not in ("twenty", "thirty"):
        return False
    if keys[:2] == ["twenty", "twenty"] and keys[2:] != ["five"]:
        return False
    return keys[1] not in ZEROS and not stretch.is_bare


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
