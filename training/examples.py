"""Labelled stretches of text, and the tokens that the real scanner finds at them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from saywhat import Normalizer
from saywhat.normalization import normalizer
from saywhat.normalization.engine.tokens import Candidates

_MARK = re.compile(r"\{([^{}|]+)\|([A-Z]+)\}")
_SPEECH = Normalizer()


class Labelled(NamedTuple):
    text: str
    kinds: dict[int, str]
    """By the offset of a token's start."""


class Example(NamedTuple):
    candidates: Candidates
    right: frozenset[str]
    """The kinds that give the words of the label."""
    weight: float


def doubtful(text: str) -> list[Candidates]:
    return [one for one in normalizer.scan(_SPEECH, text) if len(set(one.readings.values())) > 1]


def marked(line: str) -> Labelled:
    """From `It opened in {1972|DATE}.`"""
    kinds, removed = {}, 0
    for mark in _MARK.finditer(line):
        kinds[mark.start() - removed] = mark[2]
        removed += len(mark[0]) - len(mark[1])
    return Labelled(_MARK.sub(r"\1", line), kinds)


def examples(labelled: Iterable[Labelled], weight: float = 1) -> Iterator[Example]:
    """A label for which the scanner has no token, or no such reading, teaches nothing."""
    for text, kinds in labelled:
        for one in doubtful(text) if kinds else ():
            kind = kinds.get(one.start)
            if kind == "LETTERS" and len(one.token.text) == 1 and kind not in one.readings:
                kind = "PLAIN"
            if kind in one.readings:
                words = one.readings[kind]
                right = frozenset(other for other, said in one.readings.items() if said == words)
                yield Example(one, right, weight)
