"""The parts of Russian rules."""

from collections.abc import Iterable

from saywhat.normalization.engine.rules import Rule, Vocabulary
from saywhat.normalization.engine.templates import Condition, Part
from saywhat.normalization.languages.common.written.parts import parts_of, whole_word
from saywhat.normalization.languages.ru import TABLES
from saywhat.normalization.languages.ru.context.figures import ENDING
from saywhat.normalization.languages.ru.context.heads import NOT_A_UNIT

PARTS = parts_of(TABLES).extended(
    Vocabulary(symbol=Part(rf"{NOT_A_UNIT}{whole_word(TABLES.units)}(?!(?<=[²³23])\d)")),
    # With no hyphen, 5м is metres and 5е a house.
    ending=Part(rf"(?:-|(?![ме]\b))(?:{ENDING})(?![\p{{L}}\d])"),
    whole_start=Condition(r"(?<![\p{L}\d]|\d[.,:])"),
    own_word=Condition(r"(?<![\p{L}\p{M}\d]|\p{L}['-])"),
)


def named(rules: Iterable[Rule], name: str) -> Rule:
    return next(rule for rule in rules if rule.name == name)
