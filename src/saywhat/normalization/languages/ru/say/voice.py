"""The Russian voice. The modules beside this one register what it says."""

from functools import singledispatch

from saywhat.normalization.languages.common import say as common
from saywhat.normalization.languages.common.voice import Voice
from saywhat.normalization.languages.ru import TABLES
from saywhat.normalization.languages.ru.morphology import look_up
from saywhat.normalization.values import Value


@singledispatch
def say(value: Value, voice: Voice, form: str) -> str:
    return common.say(value, voice, form)


class Russian(Voice):
    tables = TABLES
    words_for = say

    def opens(self, word: str) -> bool:
        """Only a name has a capital inside a sentence."""
        if super().opens(word):
            return True
        found = look_up(word)
        return bool(found.part) and not found.is_name and not word.isupper()
