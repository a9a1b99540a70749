"""Years, dates and times."""

from saywhat.normalization.languages.common.voice import Voice
from saywhat.normalization.languages.de import MONTHS
from saywhat.normalization.languages.de.say import numerals
from saywhat.normalization.languages.de.say.dispatch import say
from saywhat.normalization.languages.de.values import LifeEvent
from saywhat.normalization.values import Date, Digits, Measure, Time, Unit, Year


@say.register
def say_year(year: Year, voice: Voice, form: str) -> str:
    if year.digits.startswith("0"):
        return voice.say(Digits(year.digits))
    return numerals.year(int(year.digits))


@say.register
def say_date(date: Date, voice: Voice, form: str) -> str:
    ending = form or "er"
    month = "Jänner" if (date.month, voice.manner.region) == (1, "AT") else MONTHS[date.month - 1]
    if voice.manner.verbatim and date.days:
        month = numerals.ordinal(date.month) + ending
    days = [numerals.ordinal(day) + ending for day in date.days]
    return " ".join([*days, month, *([voice.say(Year(date.year))] if date.year else [])])


@say.register
def say_time(time: Time, voice: Voice, form: str) -> str:
    hour = int(time.hour) % 12 + 12 * (time.half == "p") if time.half else int(time.hour)
    words = f"{numerals.stem(hour)} Uhr"
    if minute := int(time.minute or 0):
        words += f" {numerals.cardinal(minute)}"
    if time.second and time.second.whole.strip("0"):
        words += f" und {voice.say(Measure(time.second, Unit('s')))}"
    return words


@say.register
def say_life_event(event: LifeEvent, voice: Voice, form: str) -> str:
    words = "geboren" if event.sign == "*" else "gestorben"
    return f"{words} am" if event.has_day else words
