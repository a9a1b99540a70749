"""Several short words that together sound like one, as "can only" does like "cannoli"."""

from collections.abc import Iterator, Mapping
from heapq import nsmallest
from typing import NamedTuple

import numpy as np

from saywhat.puns.meaning.pronunciation import Phones, pronounce
from saywhat.puns.meaning.sounds import MOST_PHONES, Floats, SoundAlike, SoundIndex

MOST_WORDS = 3
WORDS_A_STRETCH = 18
BEAM = 40
FARTHEST_A_PHONE = 0.25
MOST_FOUND = 400
RARITY_COST = 0.05  # Against the distance in sound.


class _Start(NamedTuple):
    """Words that account for the first few phones."""

    cost: float
    distance: float
    words: tuple[str, ...]
    phones: Phones


class RunOns:
    def __init__(self, rarities: Mapping[str, float]) -> None:
        self._index = SoundIndex(rarities.__contains__)
        self._costs = RARITY_COST * np.array([rarities[word] for word, _ in self._index.entries])

    def near(self, word: str) -> list[SoundAlike]:
        whole = [start for phones in pronounce(word) for start in self._search(phones)]
        found: dict[str, SoundAlike] = {}
        for _, distance, words, phones in nsmallest(MOST_FOUND, whole):
            phrase = " ".join(words)
            found.setdefault(phrase, SoundAlike(phrase, phones, distance, distance))
        return list(found.values())

    def _search(self, phones: Phones) -> list[_Start]:
        """A beam search over the places where one word may end and the next begin."""
        if len(phones) > MOST_PHONES:
            return []
        reaching: list[list[_Start]] = [[_Start(0, 0, (), ())], *([] for _ in phones)]
        for place in range(len(phones)):
            starts = nsmallest(BEAM, (s for s in reaching[place] if len(s.words) < MOST_WORDS))
            for end, distances in enumerate(self._index.distances(phones[place:])[1:], place + 1):
                reaching[end] += self._longer(
                    starts, distances, FARTHEST_A_PHONE * (len(phones) + 2)
                )
        return [start for start in reaching[-1] if len(start.words) > 1]

    def _longer(self, starts: list[_Start], distances: Floats, farthest: float) -> Iterator[_Start]:
        costs = distances + self._costs
        for i in np.argsort(costs, kind="stable")[:WORDS_A_STRETCH]:
            word, phones = self._index.entries[i]
            cost, distance = float(costs[i]), float(distances[i])
            for s in starts:
                if s.distance + distance <= farthest and word not in s.words:
                    yield _Start(
                        s.cost + cost, s.distance + distance, (*s.words, word), s.phones + phones
                    )
