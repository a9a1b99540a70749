"""Clock times."""

from functools import partial

from saywhat.normalization.engine.spoken.rules import Found, rule
from saywhat.normalization.engine.spoken.words import INITIALS, NUMERAL, Stretch, Words
from saywhat.normalization.languages.en.spoken import letters, parser, units
from saywhat.normalization.languages.en.spoken.vocabulary import (
    GROUPS,
    NUMBER_WORDS,
    PARTS,
    SMALL,
    ZEROS,
    is_british,
)
from saywhat.normalization.values import Number, Range, Time, Zone

_ZONES = GROUPS["zone"]
_OCLOCK = ("o'clock", "o’clock", "oclock", "o clock")

PARTS.table("oclock", dict.fromkeys(_OCLOCK, True))
PARTS.table("way", {"past": 1, "after": 1, "to": -1, "till": -1, "before": -1})
PARTS.table("share", {"half": 30, "quarter": 15, "a quarter": 15})


@PARTS.define(SMALL)
def small(words: Words, at: int) -> Found:
    found = parser.below_hundred(words.keys, at)
    return (found,) if found else ()


@PARTS.define(SMALL, ZEROS)
def two_digits(words: Words, at: int) -> Found:
    found = parser.two_digits(words.keys, at)
    return (found,) if found else ()


@PARTS.define(SMALL, [NUMERAL])
def hour(words: Words, at: int) -> Found:
    if words.keys[at] == NUMERAL:
        return [(at + 1, int(words.written[at]))] if len(words.written[at]) < 3 else ()
    return small(words, at)


@PARTS.define(["a", "p", "eigh", "am", "pm", INITIALS])
def half(words: Words, at: int) -> Found:
    if words.keys[at : at + 2] == ["am", "i"] and words.keys[at + 2] not in GROUPS["after I"]:
        return ()
    return [(end, name[0].lower()) for end, name in letters.one_of(("AM", "PM"), words, at)]


@PARTS.define([zone[0].lower() for zone in _ZONES], map(str.lower, _ZONES), [INITIALS])
def zone(words: Words, at: int) -> Found:
    return [(end, Zone(name)) for end, name in letters.one_of(_ZONES, words, at)]


def _clock(
    hour: int,
    stretch: Stretch,
    minute: int = 0,
    half: str = "",
    zone: Zone | None = None,
    oclock: bool = False,
) -> Time | None:
    if minute > 59 or hour > (12 if half else 24):
        return None
    if stretch.keys[0] == NUMERAL and not minute and len(stretch.keys[1]) > 1:
        return None  # It is written already.
    return Time(str(hour), f"{minute:02}" if minute or not half or oclock else "", None, half, zone)


def _relative(
    way: int,
    hour: int,
    stretch: Stretch,
    share: int = 0,
    count: int = 0,
    half: str = "",
    zone: Zone | None = None,
) -> Time | None:
    minutes, keys = share or count, stretch.keys
    if not 1 <= hour <= 12 or minutes > 30 - (way < 0) or stretch.after in NUMBER_WORDS:
        return None
    if count % 5 and "minutes" not in keys and "minute" not in keys and "past" not in keys:
        return None
    if share and stretch.before in GROUPS["determiner"] | {"fourth", "prior", "previous"}:
        return None  # From the first quarter to nine.
    if way > 0:
        return Time(str(hour), f"{minutes:02}", None, half, zone)
    if hour == 12 and half:  # Ten to twelve p.m. is still the morning.
        half = "a" if half == "p" else "p"
    return Time(str(hour - 1 or 12), str(60 - minutes), None, half, zone)


def _may_be_two_numbers(stretch: Stretch) -> bool:
    keys = stretch.keys
    if "past" in keys or "quarter" in keys:
        return False
    # Where the second number is the smaller, they are no range.
    is_falling = SMALL.get(keys[0], 0) > max(SMALL.get(key, 0) for key in keys[2:])
    is_timed = stretch.before in ("at", "it's", "until", "till") or keys[-1] not in SMALL
    return not stretch.is_bare and not (is_falling and is_timed)


def _hours(low: int, hour: int, half: str, stretch: Stretch, minute: int = 0) -> Range | None:
    last = _clock(hour, stretch, minute, half)
    return Range(Number(str(low)), last, "to") if last and low <= 12 else None


def _is_after_from(stretch: Stretch) -> bool:
    return stretch.before in ("from", "open") or stretch.keys[0] not in ("five", "ten")


def _military(hour: int, minute: int = 0) -> Time | None:
    return Time(f"{hour:02}", f"{minute:02}") if hour < 24 and minute < 60 else None


def _is_appointed(stretch: Stretch) -> bool:
    is_timed = stretch.before in ("at", "by", "until") or stretch.after == "hours"
    return is_timed and stretch.after not in NUMBER_WORDS and units.counts_nothing(stretch)


def _is_clock(stretch: Stretch) -> bool:
    return _is_appointed(stretch) and SMALL[stretch.keys[1]] < 10 <= SMALL[stretch.keys[2]]


def _half_past(hour: int, stretch: Stretch) -> Time | None:
    is_time = is_british(stretch) and (stretch.is_bare or stretch.before in ("at", "by", "until"))
    return Time(str(hour), "30") if is_time and hour <= 12 else None


_ENDING = "[{half}] [{zone}]"
RULES = (
    rule("time", "{hour} [{minute:two_digits}] {half} [{zone}]", TIME=_clock),
    rule("time in a zone", "{hour} [{minute:two_digits}] {zone}", TIME=_clock),
    rule("o'clock", f"{{hour}} {{oclock}} {_ENDING}", TIME=_clock),
    rule(
        "range of hours",
        "{low:small} to {hour} [{minute:two_digits}] {half}",
        when=_is_after_from,
        TIME=_hours,
    ),
    rule(
        "minutes and hour",
        f"{{share}}|{{count:small}} [minute|minutes] {{way}} {{hour}} [{{oclock}}] {_ENDING}",
        when=units.lasts_no_time,
        apart=_may_be_two_numbers,
        TIME=_relative,
    ),
    rule("half past", "half {hour}", when=units.lasts_no_time, TIME=_half_past),
    rule("first hour", "zero {minute:two_digits}", when=_is_appointed, TIME=partial(_military, 0)),
    rule("early hour", "oh|zero {hour:small} hundred", TIME=_military),
    rule("early time", "oh|zero {hour:small} {minute:small}", when=_is_clock, TIME=_military),
)
