"""Russian's style. Every region writes its numbers alike."""

import re
from dataclasses import replace
from functools import cache

from saywhat.normalization.engine.grammar import Grammar
from saywhat.normalization.engine.style import Style
from saywhat.normalization.languages.common.speech import style_of
from saywhat.normalization.languages.common.written.parts import Usage
from saywhat.normalization.languages.language import Language, Manner
from saywhat.normalization.languages.ru import LISTS, agreement, features, written
from saywhat.normalization.languages.ru.lexicon import WEEKDAYS
from saywhat.normalization.languages.ru.say import Russian

_GRAMMAR = Grammar(written.RULES, written.GIVEN_RULES, Usage(""))
_STARTS = frozenset(re.split(r"(?<=\.)| ", one)[0] for one in written.SPELLINGS)
_FIRST_WORDS = frozenset(one.rstrip(".") for one in _STARTS)
_PROSE = re.compile(
    r"""[«„“"'(`\x00\x01]*((?:[А-ЯЁ]?[а-яё\u0301]+|[А-ЯЁ])(?:-[А-ЯЁ]?[а-яё]+)*\.?)[»“”"')`.,;:!?…\x00\x01]*|—|--"""
)


@cache
def style(manner: Manner) -> Style:
    shared = style_of(_GRAMMAR, Russian(manner), agreement.forms)

    def is_plain(word: str) -> bool:
        return word.lower() not in _FIRST_WORDS and shared.is_plain(word)

    return replace(shared, is_plain=is_plain, is_plain_run=_is_plain_run)


def _is_plain_run(run: str) -> bool:
    """A word in its punctuation. Most abbreviations need their period: «с» is a preposition."""
    if not (prose := _PROSE.fullmatch(run)):
        return False
    word = (prose[1] or "").lower()
    is_listed = word in _STARTS or word.rstrip(".") in _STARTS
    return not is_listed and word.partition("-")[0] not in WEEKDAYS


LANGUAGE = Language("ru", LISTS, style, features.describe)
