"""Abbreviated nouns, and phone numbers."""

from saywhat.normalization.languages.common.voice import Voice
from saywhat.normalization.languages.ru import declension
from saywhat.normalization.languages.ru.form import PLURAL, form_of
from saywhat.normalization.languages.ru.say.voice import say
from saywhat.normalization.languages.ru.values import Noun
from saywhat.normalization.values import Number, Telephone


@say.register
def say_noun(noun: Noun, voice: Voice, form: str) -> str:
    case, gender, _ = form_of(form)
    spoken = declension.noun(noun.lemma, case, noun.plural or gender == PLURAL)
    return spoken.capitalize() if noun.capitalized else spoken


@say.register
def say_telephone(phone: Telephone, voice: Voice, form: str) -> str:
    """Each group is a number."""
    groups = [part for group in phone.groups for part in _short_groups(group)]
    spoken = ", ".join(_say_group(group, voice) for group in groups)
    return f"плюс {spoken}" if phone.international else spoken


def _short_groups(digits: str) -> list[str]:
    """As Russian numbers are cut: 8 916 123 45 67."""
    if len(digits) < 4:
        return [digits]
    size = 3 if len(digits) in (10, 7, 5) else 1 if len(digits) == 11 else 2
    return [digits[:size], *_short_groups(digits[size:])]


def _say_group(group: str, voice: Voice) -> str:
    number = group.lstrip("0")
    zeros = ["ноль"] * (len(group) - len(number))
    return " ".join([*zeros, voice.say(Number(number))] if number else zeros)
