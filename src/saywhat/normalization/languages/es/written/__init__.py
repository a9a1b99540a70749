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
from saywhat.normalization.languages.es.written.parts import PARTS

RULES = (
    *ordinals.RULES,
    *durations.RULES,
    *dates.RULES,
    *calendar.rules(PARTS),
    *dates.LATER_RULES,
    *amounts.RULES,
    *quantities.rules(PARTS),
    *digits.RULES,
    *codes.rules(PARTS),
    *marks.RULES,
    *map(digits.sparing_years, numbers.rules(PARTS, TABLES)),
    *digits.LATER_RULES,
    *initials.RULES,
    *numerals.RULES,
    *words.rules(PARTS, TABLES),
    *web.RULES,
)
GIVEN_RULES = codes.given_rules(PARTS)
