"""The Russian voice. The modules beside this one register what it says."""

import re
from functools import singledispatch

from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common import say as common
from saywhat.normalization.languages.common.voice import Voice
from saywhat.normalization.languages.ru import TABLES
from saywhat.normalization.languages.ru.lexicon import LEADING
from saywhat.normalization.languages.ru.morphology import is_whole_word, look_up
from saywhat.normalization.values import Value

_STOPS = frozenset(".!?")
_SHORT_WORD = re.compile(r"\b([А-Яа-я][а-я]{1,5})\. $")


@singledispatch
def say(value: Value, voice: Voice, form: str) -> str:
    return common.say(value, voice, form)


class Russian(Voice):
    tables = TABLES
    words_for = say

    def ends_sentence(self, token: Token, kind: str) -> bool:
        """A name may follow a year or «ул.» inside a sentence, but seldom a quantity."""
        if not super().ends_sentence(token, kind):
            return False
        following = token.next_word
        if not following:
            return True
        if token.text.lower() in LEADING:
            return token.last_word.istitle() and bool(look_up(token.last_word).adjectives)
        is_name = following.isupper() or look_up(following).is_name
        return kind not in ("DATE", "ORDINAL") or not is_name or super().opens(following)

    def opens(self, word: str) -> bool:
        return len(word) == 1 or not word.isupper()

    def join(self, said: str, written: str, spoken: str) -> str:
        """The period of an abbreviation that was left unread opens no sentence."""
        if _STOPS.isdisjoint(said[-5:]):
            return spoken
        if (short := _SHORT_WORD.search(said)) and not is_whole_word(short[1]):
            return spoken
        return super().join(said, written, spoken)
