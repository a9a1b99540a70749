"""Parting texts for training, validation and test, with retellings of a joke on one side."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

import regex

from saywhat._errors import SaywhatError
from saywhat.puns.corpus.examples import Example

Split = Literal["all", "train", "test"]

FIRST_TEST_TEXT = {"hom": 1807, "het": 1434}
TWIN_OVERLAP = 0.7


def select(examples: Sequence[Example], split: Split) -> list[Example]:
    """A part of SemEval-2017, by id. `train` is all but the test texts and their twins."""
    match split:
        case "all":
            chosen = list(examples)
        case "test":
            chosen = [example for example in examples if _is_test(example)]
        case "train":
            groups = families(examples)
            chosen = [e for family in groups if not any(map(_is_test, family)) for e in family]
        case _:
            raise SaywhatError(f"unknown split {split!r}: use all, train or test")
    if not chosen:
        raise SaywhatError(f"none of the texts is in the {split} split: use all")
    return chosen


def hold_out(examples: Sequence[Example], share: float) -> tuple[list[Example], list[Example]]:
    """Training and validation texts. The seed is fixed, so that all runs are judged alike."""
    groups = families(examples)
    random.Random(0).shuffle(groups)
    cut = max(1, round(share * len(groups)))
    return [e for f in groups[cut:] for e in f], [e for f in groups[:cut] for e in f]


def _is_test(example: Example) -> bool:
    match = regex.fullmatch(r"(hom|het)_([0-9]{1,9})", example.id)
    return match is not None and int(match[2]) >= FIRST_TEST_TEXT[match[1]]


def families(examples: Sequence[Example]) -> list[list[Example]]:
    """Each text with its twins, and theirs."""
    parents = list(range(len(examples)))

    def root(index: int) -> int:
        while parents[index] != index:
            parents[index] = parents[parents[index]]
            index = parents[index]
        return index

    for one, other in _twins(examples):
        parents[root(one)] = root(other)
    groups = defaultdict(list)
    for index, example in enumerate(examples):
        groups[root(index)].append(example)
    return list(groups.values())


def _twins(examples: Sequence[Example]) -> Iterator[tuple[int, int]]:
    """Pairs whose sets of lower-cased words have a high Jaccard overlap."""
    bags = [{token.lower() for token in e.tokens if token.isalnum()} for e in examples]
    holders = defaultdict(list)
    for index, bag in enumerate(bags):
        for word in bag:
            holders[word].append(index)
    for index, bag in enumerate(bags):
        # A twin lacks few of these words, so it must have one of the rarest.
        rarest = sorted(bag, key=lambda word: len(holders[word]))
        enough = rarest[: int(len(bag) * (1 - TWIN_OVERLAP)) + 1]
        for other in {other for word in enough for other in holders[word] if other < index}:
            if len(bag & bags[other]) / len(bag | bags[other]) >= TWIN_OVERLAP:
                yield index, other
