"""A grammatical form, and its tags in a reading's label."""

from functools import cache
from typing import NamedTuple

CASES = ("nom", "gen", "dat", "acc", "ins", "loc")
DIRECT = ("nom", "acc")
"""The cases in which a number governs its noun. In the others the two agree."""

PLURAL = "pl"
ANIMATE = "anim"
"""Одного студента, where the accusative would else be один."""
COLLECTIVE = "coll"
"""Двое суток."""
HALF = "half"
"""Полтора часа."""


class Form(NamedTuple):
    case: str = "nom"
    gender: str = "m"
    """`m`, `f`, `n`, or for an adjective also `pl`."""
    variant: str = ""

    @property
    def tags(self) -> str:
        return ".".join(filter(None, self))


PLAIN = Form()


@cache
def form_of(tags: str) -> Form:
    return Form(*tags.split(".")) if tags else PLAIN
