"""The written forms of Spanish. Among matches of one length, the first here wins."""

from saywhat.normalization.languages.common.written import (
    calendar,
    codes,
    numbers,
    quantities,
    web,
    words,
)
from saywhat.normalization.languages.es import TABLES
from saywhat.normalization.languages.es.written import (
    amounts,
    dates,
    digits,
    durations,
    initials,
    marks,
    numerals,
    ordinals,
)
from saywhat.normalization.languages.es.written.parts import SHARED

RULES = (
    *ordinals.RULES,
    *durations.RULES,
    *dates.RULES,
    *calendar.rules(SHARED),
    *dates.LATER_RULES,
    *amounts.RULES,
    *quantities.rules(SHARED),
    *digits.RULES,
    *codes.rules(SHARED),
    *marks.RULES,
    *map(digits.sparing_years, numbers.rules(SHARED, TABLES)),
    *digits.LATER_RULES,
    *initials.RULES,
    *numerals.RULES,
    *words.rules(SHARED, TABLES),
    *web.RULES,
)
GIVEN_RULES = codes.given_rules(SHARED)
