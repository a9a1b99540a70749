"""Dates, years, decades and quarters."""

from saywhat.normalization.engine.spoken.rules import Found, rule
from saywhat.normalization.engine.spoken.words import INITIALS, NUMERAL, Stretch, Words
from saywhat.normalization.languages.en import tables
from saywhat.normalization.languages.en.spoken import letters, parser, units
from saywhat.normalization.languages.en.spoken.vocabulary import (
    GROUPS,
    MULTIPLIERS,
    ORDINALS,
    PARTS,
    SMALL,
    is_bare,
)
from saywhat.normalization.values import Date, Decade, Number, Quarter, Year

_LONGEST_MONTHS = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_DECADES = {f"{word[:-1]}ies": str(value) for word, value in SMALL.items() if value >= 20}
_MONTHS = {name.lower(): at for at, name in enumerate(tables.MONTH_NAMES, 1)}
_OPEN_YEARS = [word for word, value in SMALL.items() if 10 <= value <= 20]
_OPEN_YEARS += ["one thousand", "two thousand"]
_ERAS = ("BC", "AD", "BCE", "CE")

PARTS.table("month", _MONTHS)
PARTS.table("tens", _DECADES | {"tens": "10", "hundreds": "00"})
PARTS.table("nth", {word: SMALL[one] for word, one in ORDINALS.items() if SMALL.get(one, 9) <= 4})
PARTS.table("quarter", {word: one for word, one in SMALL.items() if one <= 4})
PARTS.table("century", {word: str(one) for word, one in SMALL.items() if 10 <= one <= 20})


@PARTS.define(_OPEN_YEARS, [NUMERAL])
def year(words: Words, at: int) -> Found:
    keys = words.keys
    if keys[at] == NUMERAL:
        written = words.written[at]
        return [(at + 1, written)] if len(written) == 4 and written.isdecimal() else ()
    century = SMALL[keys[at]]
    if 10 <= century <= 20 and (rest := parser.two_digits(keys, at + 1)):
        end, last = rest
        if keys[end] in MULTIPLIERS or (keys[end] == "point" and keys[end + 1] in SMALL):
            # In twenty twenty, two million were sold.
            return [(end - 1, f"{century}{last // 10}0")] if last > 20 and last % 10 else ()
        return [(end, f"{century}{last:02}")]
    found = parser.cardinal(keys, at)
    return [(found[0], str(found[1]))] if found and 1000 < found[1] <= 2100 else ()


@PARTS.define(SMALL, ORDINALS, [NUMERAL])
def day(words: Words, at: int) -> Found:
    keys = words.keys
    if _MONTHS.keys().isdisjoint(keys[max(0, at - 6) : at + 8]):
        return ()
    if keys[at] == NUMERAL:
        return [(at + 1, int(words.written[at]))] if len(words.written[at]) < 3 else ()
    found = parser.ordinal(keys, at) or parser.below_hundred(keys, at)
    if not found or found[1] > 39:
        return ()
    # The two of `june twenty two thousand five` is the year's.
    is_shared = keys[found[0]] == "thousand" and found[0] == at + 2
    return [(at + 1, SMALL[keys[at]])] if is_shared and keys[at] in SMALL else [found]


@PARTS.define(
    ["a d", "b c", "c e", "eigh d", INITIALS, *(era.lower() for era in _ERAS if era != "AD")]
)
def era(words: Words, at: int) -> Found:
    return letters.one_of(_ERAS, words, at)


def _date(month: int, stretch: Stretch, day: int = 0, year: str = "", last: int = 0) -> Date | None:
    keys = stretch.keys
    if max(day, last) > _LONGEST_MONTHS[month - 1] or (last and last <= day):
        return None
    if not units.lasts_no_time(stretch) and keys[-1] not in ORDINALS and (day or not year):
        return None
    if not units.counts_nothing(stretch) and keys[-1] not in ORDINALS:
        return None
    if not year and stretch.after in GROUPS["after an ordinal"] and keys[-1] in ORDINALS:
        return None
    is_ranked = not ORDINALS.keys().isdisjoint(keys)
    if not is_ranked and SMALL.keys().isdisjoint(keys):
        return None  # It is written already.
    is_month_first = keys[0] == tables.MONTH_NAMES[month - 1].lower()
    if not is_month_first and not is_ranked and ("of" in keys or "the" in keys or not year):
        return None  # One of May's friends.
    if not is_month_first and not year and "of" not in keys and month in (3, 5):
        return None  # What at first may seem odd.
    days = tuple(filter(None, (day, last)))
    return Date(month, days, year, order="mdy" if is_month_first else "dmy", is_ranked=is_ranked)


def _may_be_no_date(stretch: Stretch) -> bool:
    """`you may first ask`, `in june two men left`"""
    keys = stretch.keys
    if len(keys) > 3 or stretch.is_bare or (len(keys) == 3 and keys[1] != "the"):
        return False
    if stretch.words.is_cased and stretch.text[0].isupper() and keys[-1] in ORDINALS:
        return False
    return keys[0] in ("may", "march") or keys[-1] not in ORDINALS


def _decade(tens: str, stretch: Stretch, century: str = "") -> Decade | None:
    if century:
        return Decade(century + tens)
    is_age = not GROUPS["possessive"].isdisjoint(stretch.earlier(2))
    return Decade(tens) if tens > "10" and not is_age else None


def _millennium(stretch: Stretch) -> Decade | None:
    is_period = stretch.before in ("the", "early", "mid", "late", "and") or stretch.is_bare
    return Decade("2000") if is_period and stretch.after != "of" else None


def _in_era(
    era: str, stretch: Stretch, number: Number | None = None, year: str = ""
) -> Year | None:
    if number and (not number.is_integer or number.scale or len(number.whole) > 4):
        return None
    is_written = stretch.keys[0] == NUMERAL and len(stretch.keys[1]) > 1
    return None if is_written else Year(number.whole if number else year, era)


def _after_era(
    era: str, stretch: Stretch, number: Number | None = None, year: str = ""
) -> Year | None:
    is_year = not number or (number.is_integer and not number.scale and len(number.whole) <= 4)
    if era != "AD" or not is_year or not units.lasts_no_time(stretch) or stretch.keys[0] == "ad":
        return None
    return Year(number.whole if number else year, era, era_first=True)


def _early_year(hundreds: int, rest: int, era: str) -> Year | None:
    return Year(f"{hundreds}{rest:02}", era) if hundreds < 10 else None


RULES = (
    rule(
        "month first",
        "{month} [the] {day} [to|through [the] {last:day}] [[,|of] {year}]",
        apart=_may_be_no_date,
        DATE=_date,
    ),
    rule(
        "day first",
        "[the] {day} [to|through [the] {last:day}] [of] {month} [[,] {year}]",
        DATE=_date,
    ),
    rule("month and year", "{month} {year}", DATE=_date),
    rule("decade", "[{century}] {tens}", DATE=_decade),
    rule("millennium", "two thousands", DATE=_millennium),
    rule("era", "{number}|{year} {era}", DATE=_in_era),
    rule("era first", "{era} {number}|{year}", DATE=_after_era),
    rule("early year", "{hundreds:small} {rest:two_digits} {era}", DATE=_early_year),
    rule("quarter", "q {number:quarter}", DATE=Quarter),
    rule("quarter in words", "[the] {number:nth} quarter [of] {year}", when=is_bare, DATE=Quarter),
)
