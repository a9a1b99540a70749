"""Dates, years, clock times and durations."""

from saywhat.normalization.languages.en import tables
from saywhat.normalization.languages.en.say import numbers, words
from saywhat.normalization.languages.en.say.voice import Voice, say
from saywhat.normalization.values import (
    Date,
    Decade,
    Duration,
    Measure,
    Number,
    Time,
    Unit,
    Year,
    Zone,
)


@say.register
def say_year(year: Year, voice: Voice) -> str:
    number = int(year.digits)
    if year.era:
        parts = voice.say(Year(year.digits)), voice.letters(year.era)
        return " ".join(reversed(parts) if year.era_first else parts)
    if len(year.digits) == 2 and 0 < number < 10:
        return numbers.two_digits(number, voice)
    if number >= 2000 and number % 1000 < 10:
        return numbers.cardinal(number, voice)
    return numbers.in_pairs(year.digits, voice)


@say.register
def say_decade(decade: Decade, voice: Voice) -> str:
    if decade.digits in ("10", "100", "1000"):
        return words.plural(numbers.cardinal(decade.digits, voice).removeprefix("one "))
    return words.plural(voice.say(Year(decade.digits)))


@say.register
def say_date(date: Date, voice: Voice) -> str:
    spoken = voice.name(tables.MONTH_NAMES[date.month - 1])
    days = [numbers.ordinal(day, voice) for day in date.days]
    if days and (date.order == "dmy" or voice.british):
        spoken = f"{'' if date.after_article else 'the '}{' to the '.join(days)} of {spoken}"
    elif days:
        spoken = f"{spoken} {' to '.join(days)}"
    return around_day_and_month(spoken, date, voice)


def around_day_and_month(spoken: str, date: Date, voice: Voice) -> str:
    if date.year:
        link = " of" if date.of_year else "," * date.pause_before_year
        spoken = f"{spoken}{link} {voice.say(Year(date.year))}"
    if date.weekday:
        weekday = voice.name(tables.WEEKDAY_NAMES[date.weekday - 1])
        spoken = f"{weekday}{',' * date.pause_after_weekday} {spoken}"
    return spoken


@say.register
def say_time(time: Time, voice: Voice) -> str:
    clock = _say_military(time, voice) if time.military else say_clock(time, voice)
    if clock == "zero hundred":
        clock = "midnight"
    if time.second and not _is_zero(time.second):
        clock += f" and {_say_seconds(time.second, voice)}"
    return with_half_and_zone(clock, time, voice)


def say_clock(time: Time, voice: Voice) -> str:
    hour, minute = int(time.hour), int(time.minute or 0)
    spoken = numbers.cardinal(hour - 12 if time.half and hour > 12 else hour, voice)
    if minute:
        return f"{spoken} {numbers.two_digits(minute, voice)}"
    if time.half or time.is_named:
        return spoken
    return f"{spoken} o'clock" if 1 <= hour <= 12 else f"{spoken} hundred"


def with_half_and_zone(clock: str, time: Time, voice: Voice) -> str:
    half = voice.letters(f"{time.half}m") if time.half else ""
    return " ".join(filter(None, (clock, half, voice.say(time.zone) if time.zone else "")))


def _say_military(time: Time, voice: Voice) -> str:
    hour = (numbers.digits if time.hour[0] == "0" else numbers.cardinal)(time.hour, voice)
    minute = int(time.minute)
    return f"{hour} {numbers.two_digits(minute, voice) if minute else 'hundred'}"


@say.register
def say_zone(zone: Zone, voice: Voice) -> str:
    return voice.letters("UTC" if zone.name in ("Z", "") else zone.name) + say_offset(zone, voice)


def say_offset(zone: Zone, voice: Voice) -> str:
    if not zone.sign:
        return ""
    minutes = int(zone.minutes or 0)
    past = f" {numbers.two_digits(minutes, voice)}" if minutes else ""
    return f" {voice.say(Number(zone.hours, sign=zone.sign))}{past}"


@say.register
def say_duration(duration: Duration, voice: Voice) -> str:
    counts = ((duration.hours, "h"), (duration.minutes, "min"))
    parts = [voice.say(Measure(Number(one), Unit(unit))) for one, unit in counts if one.strip("0")]
    if not _is_zero(duration.seconds) or not parts:
        parts.append(_say_seconds(duration.seconds, voice))
    return listed(parts)


def listed(parts: list[str]) -> str:
    return f"{' '.join(parts[:-1])} and {parts[-1]}" if len(parts) > 1 else parts[0]


def _say_seconds(seconds: Number, voice: Voice) -> str:
    return voice.say(Measure(seconds, Unit("s")))


def _is_zero(number: Number) -> bool:
    return not (number.whole + number.decimals).strip("0")
