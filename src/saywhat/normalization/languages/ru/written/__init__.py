"""The written forms of Russian. Among matches of one length, the first here wins."""

from saywhat.normalization.languages.common.written import web
from saywhat.normalization.languages.ru.written import (
    calendar,
    codes,
    compounds,
    marks,
    nouns,
    numbers,
    quantities,
    ranks,
    words,
)

RULES = (
    *web.RULES,
    *calendar.RULES,
    *codes.RULES,
    *ranks.RULES,
    *compounds.RULES,
    *quantities.RULES,
    *numbers.RULES,
    *marks.RULES,
    *nouns.RULES,
    *words.RULES,
)
SPELLINGS = frozenset((*nouns.SPELLINGS, *words.SPELLINGS, *quantities.SPELLINGS))
"""Of the words that a rule may start with."""
GIVEN_RULES = (*numbers.GIVEN_RULES, *codes.GIVEN_RULES)
