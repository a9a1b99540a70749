"""Russian's style. Every region writes its numbers alike."""

from dataclasses import replace
from functools import cache

from saywhat.normalization.engine.grammar import Grammar
from saywhat.normalization.engine.style import Style
from saywhat.normalization.languages.common.speech import style_of
from saywhat.normalization.languages.common.written.parts import Usage
from saywhat.normalization.languages.language import Language, Manner
from saywhat.normalization.languages.ru import LISTS, agreement, features, written
from saywhat.normalization.languages.ru.say import Russian

_GRAMMAR = Grammar(written.RULES, written.GIVEN_RULES, Usage(""))
_FIRST_WORDS = frozenset(one.rstrip(".") for one in written.SPELLINGS)


@cache
def style(manner: Manner) -> Style:
    shared = style_of(_GRAMMAR, Russian(manner), agreement.forms)

    def is_plain(word: str) -> bool:
        return word.lower() not in _FIRST_WORDS and shared.is_plain(word)

    return replace(shared, is_plain=is_plain, is_plain_run=_is_plain_run)


def _is_plain_run(run: str) -> bool:
    """Most abbreviations need their period: «с» and «о» alone are prepositions."""
    word = run.rstrip(",").lower()
    return (
        word.isalpha()
        and run[1:] == run[1:].lower()
        and word not in written.SPELLINGS
        and "а" <= word[0] <= "я"
    )


LANGUAGE = Language("ru", LISTS, style, features.describe)
