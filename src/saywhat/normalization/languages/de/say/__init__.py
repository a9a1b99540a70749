"""German words for each value."""

from functools import singledispatch

from saywhat.normalization.languages.common import say as common
from saywhat.normalization.languages.common.voice import Voice
from saywhat.normalization.languages.de import TABLES
from saywhat.normalization.values import Date, Measure, Money, Number, Ordinal, Time, Value


@singledispatch
def say(value: Value, voice: Voice, form: str) -> str:
    return common.say(value, voice, form)


@say.register
def _sketch(
    value: Number | Ordinal | Date | Time | Money | Measure, voice: Voice, form: str
) -> str:
    return f"<{value} {form}>"


class German(Voice):
    tables = TABLES
    words_for = say
