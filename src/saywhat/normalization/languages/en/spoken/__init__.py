"""The rules for spoken English. Of those that match as many words, the first listed wins."""

from functools import cache

from saywhat.normalization.engine.spoken.grammar import Grammar
from saywhat.normalization.languages.en.spoken import (
    codes,
    dates,
    letters,
    numbers,
    pairs,
    phrases,
    quantities,
    ranges,
    times,
    units,
    vocabulary,
    web,
)

RULES = (
    *phrases.RULES,
    *web.RULES,
    *dates.RULES,
    *times.RULES,
    *quantities.RULES,
    *ranges.RULES,
    *codes.RULES,
    *numbers.RULES,
    *pairs.RULES,
    *quantities.LOOSE_RULES,
    *codes.LOOSE_RULES,
    *letters.RULES,
)


@cache
def grammar() -> Grammar:
    binding = vocabulary.NUMBER_WORDS | units.COUNTED | {"point", "oh", "per", "o'clock"}
    return Grammar(RULES, vocabulary.PARTS, binding)
