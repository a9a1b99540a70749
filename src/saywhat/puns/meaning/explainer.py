"""Is the pun on another word's sound, and which two senses does it join?"""

import threading
from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from saywhat.puns.meaning.pairs import Pair, Pairs
from saywhat.puns.meaning.ranker import Clues, Ranker
from saywhat.puns.meaning.scene import Scene, set_scene
from saywhat.puns.meaning.targets import Targets, written_as
from saywhat.puns.resources.blanks import BlankFiller
from saywhat.puns.resources.embedding import SENTENCE_ENCODER, load_embedder
from saywhat.puns.resources.hardware import choose_device
from saywhat.puns.resources.loading import find_corpus
from saywhat.puns.resources.sense_vectors import SenseVectors
from saywhat.puns.resources.words import Tokens
from saywhat.puns.results import Sense

HOMOGRAPHIC_FROM = 0.5
CLEARLY_BETTER_FIT = 3.0  # In log probability: twenty times as likely.


class Candidates:
    """All that explaining needs but the rankers, which are trained on what this gives."""

    def __init__(self, device: str | None) -> None:
        for corpus in ("wordnet31", "semcor", "cmudict"):
            find_corpus(corpus)  # Refuse before the slow loading.
        self._embedder = load_embedder(SENTENCE_ENCODER, choose_device(device))
        self._filler = BlankFiller(choose_device(device))
        vectors = SenseVectors(self._embedder)
        self.targets = Targets(self._embedder, self._filler, vectors).candidates
        self.pairs = Pairs(self._embedder, vectors).candidates

    def scene(self, tokens: Tokens, index: int) -> Scene:
        return set_scene(tokens, index, self._embedder, self._filler)


class Explainer:
    def __init__(self, device: str | None) -> None:
        self._candidates = Candidates(device)
        self._lock = threading.Lock()
        self._rankers = {name: Ranker.load(name) for name in ("target", "senses", "target-senses")}

    def __call__(self, tokens: Tokens, index: int) -> tuple[tuple[Sense, ...], str | None]:
        """Two senses, or none where WordNet lacks them; and the target, if there is one."""
        with self._lock:
            scene = self._candidates.scene(tokens, index)
            words, clues = self._candidates.targets(scene)
            target = choose_target(words, clues, self._rankers["target"].chances(clues))
            pairs, clues = self._candidates.pairs(scene, target)
        senses: tuple[Sense, ...] = ()
        if pairs:
            chances = self._rankers["target-senses" if target else "senses"].chances(clues)
            senses = tuple(entry.as_sense() for entry in choose_pair(pairs, chances))
        return senses, target and written_as(target, scene)


@cache
def load_explainer(device: str | None) -> Explainer:
    return Explainer(device)


def choose_target(words: Sequence[str], clues: Clues, chances: Sequence[float]) -> str | None:
    """The first word is the pun word itself."""
    # The ranker learned from WordNet senses, so it has never seen "you" right for "ewe".
    best = int(clues["fit"].argmax())
    is_little_homophone = clues["function_word"][best] and clues["homophone"][best]
    if is_little_homophone and clues["fit"][best] > clues["fit"][0] + CLEARLY_BETTER_FIT:
        return words[best]
    if chances[0] >= HOMOGRAPHIC_FROM:
        return None
    return max(zip(chances[1:], words[1:], strict=True))[1]


def choose_pair(pairs: Sequence[Pair], chances: Sequence[float]) -> Pair:
    """Two senses of one word come in both orders, and either order is the same answer."""
    totals: dict[frozenset[object], float] = defaultdict(float)
    for pair, chance in zip(pairs, chances, strict=True):
        totals[frozenset(pair)] += chance
    ranked = zip(pairs, chances, strict=True)
    return max(ranked, key=lambda choice: (totals[frozenset(choice[0])], choice[1]))[0]
