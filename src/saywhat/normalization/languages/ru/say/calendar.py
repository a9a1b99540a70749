"""Dates and times."""

from saywhat.normalization.languages.common.voice import Voice
from saywhat.normalization.languages.ru import declension, numerals
from saywhat.normalization.languages.ru.form import Form, form_of
from saywhat.normalization.languages.ru.lexicon import MONTHS
from saywhat.normalization.languages.ru.say.numbers import with_noun
from saywhat.normalization.languages.ru.say.voice import say
from saywhat.normalization.values import Date, Number, Time


@say.register
def say_date(date: Date, voice: Voice, form: str) -> str:
    nominative, genitive, _ = MONTHS[date.month - 1]
    days = [numerals.ordinal(day, Form(form_of(form).case, "n")) for day in date.days]
    words = [*days, genitive if days else nominative]
    if date.year:
        year = int(date.year) + 2000 * (len(date.year) == 2 and date.year[0] == "0")
        words += [numerals.ordinal(year, Form("gen")), "года"]
    return " ".join(words)


@say.register
def say_time(time: Time, voice: Voice, form: str) -> str:
    case, hour, minute = form_of(form).case, int(time.hour), int(time.minute or 0)
    if time.second or (hour == 0 and minute):
        counts = [(Number(str(hour)), "час"), (Number(str(minute)), "минута")]
        counts += [(time.second, "секунда")] if time.second else []
        words = [with_noun(number, noun, voice, case) for number, noun in counts]
    else:
        words = [_hour(hour, case), _minutes(time, case)]
    return " ".join(filter(None, [*words, _time_of_day(hour, time.half)]))


def _hour(hour: int, case: str) -> str:
    if hour == 0:
        return f"{numerals.cardinal(0, Form(case))} часов"
    return declension.noun("час", case) if hour == 1 else numerals.cardinal(hour, Form(case))


def _minutes(time: Time, case: str) -> str:
    if minute := int(time.minute or 0):
        return "ноль " * (minute < 10) + numerals.cardinal(minute, Form(case, "f"))
    is_bare = time.is_named or time.half or not time.minute or not int(time.hour)
    return "" if is_bare else "ноль-ноль"


def _time_of_day(hour: int, half: str) -> str:
    if half == "a":
        return "ночи" if hour % 12 < 4 else "утра"
    return half and ("дня" if hour % 12 < 5 else "вечера")
