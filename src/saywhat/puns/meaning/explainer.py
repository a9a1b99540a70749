"""Is the pun on another word's sound, and which two senses does it join?"""

import threading
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from saywhat.puns.meaning.coinages import join_hyphenated
from saywhat.puns.meaning.pairs import Pairs
from saywhat.puns.meaning.ranker import Ranker
from saywhat.puns.meaning.scene import Scene, set_scene
from saywhat.puns.meaning.targets import Targets, written_as
from saywhat.puns.resources.blanks import BlankFiller
from saywhat.puns.resources.embedding import SENTENCE_ENCODER, load_embedder
from saywhat.puns.resources.hardware import choose_device, one_thread
from saywhat.puns.resources.loading import find_corpus
from saywhat.puns.resources.sense_vectors import SenseVectors
from saywhat.puns.resources.words import Tokens
from saywhat.puns.results import Sense

HOMOGRAPHIC_FROM = 0.5
# Under these chances an answer is a guess. `training/pun_rankers.py` prints what they trade.
SURE_TARGET = 0.25
SURE_SENSES = 0.3

T = TypeVar("T")


@dataclass(frozen=True)
class Explanation:
    """The likeliest answers, and the chance that each is right."""

    target: str | None
    target_chance: float
    senses: tuple[Sense, ...] = ()
    senses_chance: float = 0.0

    @property
    def sure_target(self) -> str | None:
        return self.target if self.target_chance >= SURE_TARGET else None

    @property
    def sure_senses(self) -> tuple[Sense, ...]:
        return self.senses if self.target_chance * self.senses_chance >= SURE_SENSES else ()


class Candidates:
    """All that explaining needs but the rankers, which are trained on what this gives."""

    def __init__(self, device: str | None) -> None:
        for corpus in ("wordnet31", "semcor", "cmudict"):
            find_corpus(corpus)  # Refuse before the slow loading.
        self._embedder = load_embedder(SENTENCE_ENCODER, choose_device(device))
        self._filler = BlankFiller(choose_device(device))
        self._targets = Targets(self._embedder, self._filler)
        self.targets = self._targets.candidates
        self.pairs = Pairs(self._embedder, SenseVectors(self._embedder)).candidates

    def scene(self, tokens: Tokens, index: int) -> Scene:
        tokens, index = join_hyphenated(tokens, index, self._targets.sounds)
        return set_scene(tokens, index, self._embedder, self._filler)


class Explainer:
    def __init__(self, device: str | None) -> None:
        with one_thread():
            self._candidates = Candidates(device)
        self._lock = threading.Lock()
        self._targets, self._senses = Ranker.load("target"), Ranker.load("senses")

    def __call__(self, tokens: Tokens, index: int) -> Explanation:
        with self._lock, one_thread():
            scene = self._candidates.scene(tokens, index)
            words, clues = self._candidates.targets(scene)
            target, target_chance = choose_target(words, self._targets.chances(clues))
            written = target and written_as(target, scene)
            pairs, clues = self._candidates.pairs(scene, target)
            if not pairs:
                return Explanation(written, target_chance)
            pair, chance = choose_pair(pairs, self._senses.chances(clues))
        return Explanation(written, target_chance, tuple(e.as_sense() for e in pair), chance)


@cache
def load_explainer(device: str | None) -> Explainer:
    return Explainer(device)


def choose_target(words: Sequence[str], chances: Sequence[float]) -> tuple[str | None, float]:
    """The first word is the pun word itself."""
    if chances[0] >= HOMOGRAPHIC_FROM:
        return None, chances[0]
    chance, word = max(zip(chances[1:], words[1:], strict=True))
    return word, chance


def choose_pair(
    pairs: Sequence[tuple[T, T]], chances: Sequence[float]
) -> tuple[tuple[T, T], float]:
    """Two senses of one word come in both orders, and either order is the same answer."""
    totals: dict[frozenset[object], float] = defaultdict(float)
    for pair, chance in zip(pairs, chances, strict=True):
        totals[frozenset(pair)] += chance
    ranked = zip(pairs, chances, strict=True)
    best, _ = max(ranked, key=lambda choice: (totals[frozenset(choice[0])], choice[1]))
    return best, totals[frozenset(best)]
