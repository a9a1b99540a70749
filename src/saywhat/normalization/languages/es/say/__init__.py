"""Spanish words for each value."""

from functools import singledispatch

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.kinds import Kind
from saywhat.normalization.languages.common import say as common
from saywhat.normalization.languages.common.voice import Voice
from saywhat.normalization.languages.es import GROUPS, TABLES
from saywhat.normalization.languages.es.agreement import Form
from saywhat.normalization.languages.es.say import calendar, numbers, quantities
from saywhat.normalization.values import (
    Date,
    Duration,
    Expansion,
    Measure,
    Money,
    Number,
    Ordinal,
    Time,
    Value,
)

_AFTER_UN = late(r"(?r)\b[Uu]n $")


@singledispatch
def say(value: Value, voice: Voice, form: str) -> str:
    return common.say(value, voice, form)


@say.register
def say_expansion(expansion: Expansion, voice: Voice, form: str) -> str:
    """A title may be a woman's: `la Lic. Díaz`."""
    words = common.say(expansion, voice, form)
    return f"{words.removesuffix('o')}a" if form == Form.FEMININE else words


say.register(Number, numbers.say_number)
say.register(Ordinal, numbers.say_ordinal)
say.register(Measure, quantities.say_measure)
say.register(Money, quantities.say_money)
say.register(Date, calendar.say_date)
say.register(Time, calendar.say_time)
say.register(Duration, calendar.say_duration)


class Spanish(Voice):
    tables = TABLES
    words_for = say

    def ends_sentence(self, token: Token, kind: str) -> bool:
        """An ordinal's period mostly leads to a name: `la 5a. Avenida`."""
        following = token.next_word.lower()
        leads = kind == Kind.ORDINAL and following and following not in GROUPS["opener"]
        return not leads and super().ends_sentence(token, kind)

    def opens(self, word: str) -> bool:
        """Only names have a capital, and few follow an abbreviation that does not lead to one."""
        return True

    def join(self, said: str, written: str, spoken: str) -> str:
        """`un 1/3` has one article."""
        if ("/" in written or not written[0].isascii()) and _AFTER_UN.search(said):
            spoken = spoken.removeprefix("un ")
        return super().join(said, written, spoken)
