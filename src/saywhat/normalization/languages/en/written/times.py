"""Clock times and durations, and the other pairs of numbers that have a colon between them."""

from saywhat.normalization.engine.templates import Condition, Part, Phrase
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.en import CUES
from saywhat.normalization.languages.en.written import context
from saywhat.normalization.languages.en.written.parts import MERIDIEM, PARTS, number
from saywhat.normalization.values import (
    Duration,
    Measure,
    Number,
    Series,
    Term,
    Time,
    Unit,
    Zone,
    series,
)


def time(
    token: Token,
    hour: str,
    minute: str = "",
    second: Number | None = None,
    half: str = "",
    zone: Zone | None = None,
) -> Time | None:
    if int(hour) > 24 or int(minute or 0) > 59 or (second and int(second.whole) > 59):
        return None
    is_named = token.next_word.lower().startswith(("o'clock", "noon", "mid"))
    return Time(hour, minute, second, half, zone, is_named=is_named)


def military_time(text: str) -> Time | None:
    hour, minute = text[:-2], text[-2:]
    return Time(hour, minute, military=True) if int(hour) <= 24 and int(minute) <= 59 else None


def duration(hour: str, minute: str, second: Number | None = None) -> Duration | None:
    """From the fields of a clock. Where there are only two, they are minutes and seconds."""
    found = Duration(minute, second, hour) if second else Duration(hour, Number(minute))
    return found if int(found.seconds.whole) < 60 else None


def lap(minutes: str, seconds: Number, hours: str = "") -> Duration | None:
    return Duration(minutes, seconds, hours) if int(seconds.whole) < 60 else None


def _ratio(hour: str, minute: str) -> Series | None:
    first, second = Number(hour), Number(minute)
    return None if first.is_padded or second.is_padded else series(first, Term.TO, second)


def _verse(hour: str, minute: str) -> Series | None:
    return series(Number(hour), Number(minute)) if minute[0] != "0" else None


def count(digits: str, unit: str, token: Token) -> Measure:
    return Measure(Number(digits), Unit(unit), context.is_attributive(token))


def _counts(
    first: Measure, last: Measure, second: Measure | None = None, third: Measure | None = None
) -> Series:
    return series(first, second, third, last)


def _short_verse(token: Token, hour: str, minute: str) -> Series | None:
    return _verse(hour, minute) if token.last_word.lower() in CUES["scripture"] else None


TIMES = PARTS.extended(
    second=Phrase("{whole:two_digits}[.{decimals:digits}]", number),
    clock=Phrase("{hour:small}:{minute:two_digits}[:{second}]"),
    half=Part(MERIDIEM, lambda written: written.strip()[0].lower()),
    short_hour=Part(r"[01]?\d"),
    universal=Part("UTC|GMT"),
    local=Part("[ECMP][SD]?T|[ep][sd]t|BST|CES?T|IST|JST"),
    zulu=Part("Z"),
    offset=Phrase("{sign:plus_or_minus}{hours:small}[[:]{minutes:two_digits}]<offset_end>"),
    offset_end=Condition(r"(?![\d:])"),
    zone=Phrase("([ ]{name:universal}[{offset}]| {name:local})<boundary>", Zone),
    zulu_zone=Phrase("{name:zulu}", Zone),
    iso_zone=Phrase("({name:zulu}|{offset})", Zone),
)
rule = TIMES.extended(
    sixty=Part(r"[0-5]\d"),
    no_hour=Part("00|24"),
    padded=Part(r"0\d"),
    verse=Part(r"\d(?:\d\d)?"),
    seconds=Phrase("{whole:two_digits}.{decimals:digits}", number),
    long_unit=Part("d|h|hrs?"),
    minute_unit=Part("m|mins?", lambda _: "min"),
    second_unit=Part("s|secs?"),
    hour_unit=Part("h"),
    long=Phrase("{digits:up_to_three}{unit:long_unit}", count),
    minutes=Phrase("{digits:up_to_three}{unit:minute_unit}", count),
    short=Phrase("{digits:small}({unit:hour_unit}|{unit:minute_unit}|{unit:second_unit})", count),
    only_seconds=Phrase("{digits:small}{unit:second_unit}", count),
    before_a_time=Condition(rf"(?=(?: ?[-–] ?| to )\d\d?(?:[:.]\d\d)?{MERIDIEM})"),
).rule

RULES = (
    rule(
        "twelve-hour time",
        "at ⟨7:45PM EST⟩",
        "({hour:small}[(:|.){minute:two_digits}[:{second}]]|{hour:short_hour}{minute:sixty})"
        "{half}[{zone}]",
        TIME=time,
    ),
    rule("time in a zone", "at ⟨14:30 UTC+2⟩", "{clock}({zone}|{zone:zulu_zone})<end>", TIME=time),
    rule(
        "start of a period",
        "⟨9:30⟩-11 am",
        "{hour:small}(:|.){minute:two_digits}<before_a_time>",
        TIME=time,
    ),
    rule(
        "lap time",
        "a lap of ⟨1:23.4⟩",
        "[{hours:up_to_three}:]{minutes:up_to_three}:{seconds}<end>",
        DURATION=lap,
    ),
    rule("midnight", "until ⟨24:00⟩", "{hour:no_hour}:00<end>", TIME=time),
    rule(
        "clock or duration",
        "⟨2:03:45⟩",
        "({hour:up_to_three}:{minute:two_digits}:{second}|{hour:padded}:{minute:two_digits})<end>",
        TIME=time,
        DURATION=duration,
        yields=True,
    ),
    rule(
        "pair with a colon",
        "⟨3:16⟩",
        "{hour:up_to_three}:{minute:two_digits}<end>",
        TIME=time,
        DURATION=duration,
        RATIO=_ratio,
        VERSE=_verse,
        yields=True,
    ),
    rule(
        "chapter and verse",
        "Genesis ⟨1:1⟩",
        "{hour:up_to_three}:{minute:verse}<end>",
        VERSE=_short_verse,
    ),
    rule(
        "duration in letters",
        "takes ⟨1h 30m⟩",
        "({first:long}[ ][{second:long}[ ]][{third:minutes}[ ]]{last:short}"
        "|{first:minutes}[ ]{last:only_seconds})<boundary>",
        DURATION=_counts,
    ),
    rule(
        "dosing interval",
        "5 mg ⟨q6h⟩",
        "<start>q{hours:small}h<end>",
        DURATION=lambda hours: series(Term.EVERY, Measure(Number(hours), Unit("h"))),
    ),
    rule("zone's offset", "on ⟨GMT +4:30⟩", "<start>{name:universal}[ ]{offset}<end>", TIME=Zone),
    rule("time with an h", "at ⟨14h30⟩", "{hour:small}h{minute:two_digits}<end>", TIME=time),
)
