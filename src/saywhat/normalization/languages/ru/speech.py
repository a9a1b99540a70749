"""Russian's style. Every region writes its numbers alike."""

from dataclasses import replace
from functools import cache

from saywhat.normalization.engine.grammar import Grammar
from saywhat.normalization.engine.style import Style
from saywhat.normalization.languages.common.speech import style_of
from saywhat.normalization.languages.common.written.parts import Usage
from saywhat.normalization.languages.language import Language, Manner
from saywhat.normalization.languages.ru import LISTS, agreement, features, gate, written
from saywhat.normalization.languages.ru.say import Russian

_GRAMMAR = Grammar(written.RULES, written.GIVEN_RULES, Usage(""))


@cache
def style(manner: Manner) -> Style:
    shared = style_of(_GRAMMAR, Russian(manner), agreement.forms, gate.GatedStyle)

    def is_plain(word: str) -> bool:
        return word.lower() not in gate.FIRST_WORDS and shared.is_plain(word)

    return replace(shared, is_plain=is_plain, is_plain_run=gate.is_plain_run)


LANGUAGE = Language("ru", LISTS, style, features.describe)
