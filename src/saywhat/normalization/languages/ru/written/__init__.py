"""The written forms of Russian. Among matches of one length, the first here wins."""

from saywhat.normalization.languages.common.written import web
from saywhat.normalization.languages.ru.written import (
    calendar,
    codes,
    marks,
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
    *quantities.RULES,
    *numbers.RULES,
    *marks.RULES,
    *words.RULES,
)
SPELLINGS = frozenset((*words.SPELLINGS, *quantities.SPELLINGS))
GIVEN_RULES = (*numbers.GIVEN_RULES, *codes.GIVEN_RULES)
