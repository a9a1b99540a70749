"""The written forms of German. Among matches of one length, the first here wins."""

from dataclasses import replace

from saywhat.normalization.languages.common.written import calendar as common_calendar
from saywhat.normalization.languages.common.written import codes, web
from saywhat.normalization.languages.common.written import numbers as common_numbers
from saywhat.normalization.languages.common.written import quantities as common_quantities
from saywhat.normalization.languages.common.written import words as common_words
from saywhat.normalization.languages.de import TABLES
from saywhat.normalization.languages.de.written import (
    calendar,
    compounds,
    marks,
    numbers,
    ordinals,
    pairs,
    quantities,
    words,
)
from saywhat.normalization.languages.de.written.parts import PARTS

RULES = (
    *web.RULES,
    *calendar.RULES,
    *numbers.FIRST,
    *pairs.FIRST,
    *common_calendar.rules(PARTS),
    *ordinals.RULES,
    *codes.rules(PARTS),
    *compounds.RULES,
    *pairs.RULES,
    *numbers.RULES,
    *marks.RULES,
    *common_quantities.rules(PARTS),
    *quantities.RULES,
    # Where a rule above has read a number or a dash, it has offered all that is possible there.
    *(replace(rule, yields=True) for rule in common_numbers.rules(PARTS, TABLES)),
    *words.RULES,
    *common_words.rules(PARTS, TABLES),
)
GIVEN_RULES = codes.given_rules(PARTS)
