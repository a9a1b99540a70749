"""Spanish words for each value."""

from functools import singledispatch

from saywhat.normalization.languages.common import say as common
from saywhat.normalization.languages.common.voice import Voice
from saywhat.normalization.languages.es import TABLES
from saywhat.normalization.languages.es.say import calendar, numbers, quantities
from saywhat.normalization.values import Date, Measure, Money, Number, Ordinal, Time, Value


@singledispatch
def say(value: Value, voice: Voice, form: str) -> str:
    return common.say(value, voice, form)


say.register(Number, numbers.say_number)
say.register(Ordinal, numbers.say_ordinal)
say.register(Measure, quantities.say_measure)
say.register(Money, quantities.say_money)
say.register(Date, calendar.say_date)
say.register(Time, calendar.say_time)


class Spanish(Voice):
    tables = TABLES
    words_for = say

    def opens(self, word: str) -> bool:
        """Only names have a capital, and few follow an abbreviation that does not lead to one."""
        return True
