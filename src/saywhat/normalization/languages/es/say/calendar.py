"""Dates and times."""

from dataclasses import replace

from saywhat.normalization.languages.common.voice import Voice
from saywhat.normalization.languages.es import GROUPS, MONTHS
from saywhat.normalization.languages.es.agreement import Form
from saywhat.normalization.languages.es.say.numbers import cardinal, ordinal
from saywhat.normalization.values import Date, Duration, Measure, Number, Time, Unit

_LATEST_SHORT_YEAR = 35
"""Two digits up to this are of this century. Others are said as they stand."""


def say_date(date: Date, voice: Voice, form: str) -> str:
    words = [*(_day(day, voice) for day in date.days), MONTHS[date.month - 1][0]]
    return " de ".join(words) + (f" {_of_year(date.year)}" if date.year else "")


def _of_year(year: str) -> str:
    if len(year) != 2:
        return f"de {cardinal(int(year))}"
    is_recent = int(year) <= _LATEST_SHORT_YEAR
    return f"de {cardinal(2000 + int(year))}" if is_recent else f"del {cardinal(int(year))}"


def _day(day: int, voice: Voice) -> str:
    """The first is `primero` in America."""
    region = voice.manner.region
    return ordinal(1) if day == 1 and region and region not in GROUPS["uno de"] else cardinal(day)


def say_time(time: Time, voice: Voice, form: str) -> str:
    hour, minute = int(time.hour), int(time.minute or 0)
    words = [cardinal(hour, Form.FEMININE)]
    if minute:
        words.append(f"y {cardinal(minute)}" if minute < 10 else cardinal(minute))
    elif not 1 <= hour <= 12 and not time.is_named and not time.half:
        words.append("horas")
    if time.second and int(time.second.whole):
        words.append(f"con {voice.say(Measure(time.second, Unit('s')))}")
    if time.half:
        is_spelled = voice.manner.verbatim or time.is_named
        words.append(
            voice.letters(f"{time.half}m") if is_spelled else _part_of_day(hour, time.half)
        )
    return " ".join(words)


def say_duration(duration: Duration, voice: Voice, form: str) -> str:
    counts = {"h": Number(duration.hours), "min": Number(duration.minutes), "s": duration.seconds}
    *first, last = [
        voice.say(Measure(replace(count, whole=count.whole.lstrip("0") or "0"), Unit(symbol)))
        for symbol, count in counts.items()
        if (count.whole + count.decimals).strip("0")
    ] or [cardinal(0)]
    return f"{', '.join(first)} y {last}" if first else last


def _part_of_day(hour: int, half: str) -> str:
    if hour == 12:
        return "del mediodía" if half == "p" else "de la noche"
    if half == "a":
        return "de la mañana"
    return "de la tarde" if hour % 12 < 8 else "de la noche"
