"""The written forms of German. Among matches of one length, the first here wins."""

from saywhat.normalization.languages.common.written import (
    calendar,
    codes,
    numbers,
    quantities,
    web,
    words,
)
from saywhat.normalization.languages.common.written.parts import parts_of
from saywhat.normalization.languages.de import TABLES
from saywhat.normalization.values import Ordinal

PARTS = parts_of(TABLES)
RULES = (
    *web.RULES,
    *calendar.rules(PARTS),
    *codes.rules(PARTS),
    *quantities.rules(PARTS),
    PARTS.rule("ordinal", "der ⟨3.⟩ Platz", "{digits:up_to_three}.<no_digit>", ORDINAL=Ordinal),
    *numbers.rules(PARTS, TABLES),
    *words.rules(PARTS, TABLES),
)
GIVEN_RULES = codes.given_rules(PARTS)
