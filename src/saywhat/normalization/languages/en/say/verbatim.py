"""The voice for a recording that exists: it adds no small word of its own, and drops none."""

from dataclasses import replace

from saywhat.normalization.languages.en import tables
from saywhat.normalization.languages.en.say import calendar, numbers
from saywhat.normalization.languages.en.say.voice import Voice, say
from saywhat.normalization.values import Date, Measure, Portion, Value


class Verbatim(Voice):
    def say(self, value: Value) -> str:
        match value:
            case Date(in_digits=False):
                return calendar.around_day_and_month(self._day_and_month(value), value, self)
            case Portion():
                return say(replace(value, of=""), self)
            case Measure(number=number) if number and number.fraction and not number.whole:
                return say(replace(value, attributive=True), self)
        return say(value, self)

    def _day_and_month(self, date: Date) -> str:
        month = tables.MONTH_NAMES[date.month - 1]
        days = " to ".join(numbers.ordinal(day, self) for day in date.days)
        if not days:
            return month
        if date.order == "dmy":
            return f"{days}{' of' * date.is_linked} {month}"
        return f"{month}{' the' * date.is_linked} {days}"
