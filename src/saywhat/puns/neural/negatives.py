"""Texts without a pun that a model cannot tell by their style alone."""

import random
from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher

import torch

from saywhat.puns.corpus.examples import Example
from saywhat.puns.resources.blanks import BlankFiller

FILLERS_ASKED = 12
MOST_ALIKE = 0.6


def swap_puns(examples: Sequence[Example], device: torch.device) -> list[list[Example]]:
    """For each located pun, the same joke with other words that fit in the pun's place."""
    located = [(example, example.pun) for example in examples if example.pun is not None]
    blanks = [(example.tokens, index) for example, index in located]
    fillers = BlankFiller(device).likely_words(blanks, FILLERS_ASKED)
    swapped = [
        [_swap(example, index, word) for word in words if _differs(word, example.tokens, index)]
        for (example, index), words in zip(located, fillers, strict=True)
    ]
    return [choices for choices in swapped if choices]


def draw(swapped: Sequence[Sequence[Example]], share: float, rng: random.Random) -> list[Example]:
    return [rng.choice(choices) for choices in rng.sample(swapped, round(share * len(swapped)))]


def _differs(word: str, tokens: Sequence[str], index: int) -> bool:
    """Another form of the pun word, or the word that it sounds like, would keep the joke."""
    word, pun = word.lower(), tokens[index].lower()
    return (
        word[:3] != pun[:3]
        and SequenceMatcher(None, word, pun).ratio() < MOST_ALIKE
        and word not in map(str.lower, tokens)
    )


def _swap(example: Example, index: int, word: str) -> Example:
    tokens = list(example.tokens)
    if tokens[index].istitle():
        word = word.capitalize()
    tokens[index] = word
    return replace(example, tokens=tuple(tokens), is_pun=False, pun=None)
