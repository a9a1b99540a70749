"""The forms that a value may take where it stands. The one that grammar expects comes first."""

from collections.abc import Iterable, Sequence

from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.ru.agreement import counts, nouns, ranks
from saywhat.normalization.languages.ru.context import setting_of
from saywhat.normalization.languages.ru.form import Form
from saywhat.normalization.languages.ru.values import Compound, Noun, Ranked
from saywhat.normalization.values import Date, Measure, Money, Number, Ordinal, Series, Time, Value


def forms(value: Value, token: Token) -> Sequence[str]:
    return [form.tags for form in dict.fromkeys(_forms(value, token))]


def _forms(value: Value, token: Token) -> Iterable[Form]:
    match value:
        case Ranked():
            return ranks.of_rank(setting_of(token), value.noun)
        case Number():
            return counts.of_number(setting_of(token), value)
        case Measure(Number() as number) | Money(number):
            return counts.of_quantity(setting_of(token), number)
        case Date():
            return ranks.of_day(setting_of(token))
        case Time():
            return counts.of_time(setting_of(token))
        case Ordinal():
            return ranks.of_name(setting_of(token))
        case Compound(declines=True):
            return ranks.of_adjective(token)
        case Noun():
            return nouns.of_noun(token, value)
        case Series((first, *_)):
            return _forms(first, token)
    return ()
