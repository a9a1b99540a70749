"""Dates and times."""

from saywhat.normalization.languages.common.voice import Voice
from saywhat.normalization.languages.es import GROUPS, MONTHS
from saywhat.normalization.languages.es.agreement import Form
from saywhat.normalization.languages.es.say.numbers import cardinal, ordinal
from saywhat.normalization.values import Date, Measure, Time, Unit


def say_date(date: Date, voice: Voice, form: str) -> str:
    words = [*(_day(day, voice) for day in date.days), MONTHS[date.month - 1][0]]
    if date.year:
        is_short = len(date.year) == 2 and date.year[0] == "0"
        words.append(cardinal(int(date.year) + 2000 * is_short))
    return " de ".join(words)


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


def _part_of_day(hour: int, half: str) -> str:
    if hour == 12:
        return "del mediodía" if half == "p" else "de la noche"
    if half == "a":
        return "de la mañana"
    return "de la tarde" if hour % 12 < 8 else "de la noche"
