"""The written forms of English that are said otherwise.

The longest match that has a value is the token. Among those of one length, the first here wins.
"""

from saywhat.normalization.languages.common.written import web
from saywhat.normalization.languages.en.written import (
    codes,
    dates,
    measures,
    money,
    numbers,
    symbols,
    times,
    words,
)

RULES = (
    numbers.REST_OF_NUMBER,
    words.IDIOM,
    *web.RULES,
    *dates.RULES,
    *times.RULES,
    *codes.DIGIT_RULES,
    *money.RULES,
    *measures.RULES,
    *numbers.RULES,
    *symbols.RULES,
    *codes.MIXED_RULES,
    *words.RULES,
)
