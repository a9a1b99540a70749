"""Lesk's method: a sense fits as far as its gloss shares words with the sentence."""

import math
from collections.abc import Sequence

from saywhat._errors import SaywhatError
from saywhat.puns.methods import Verdict
from saywhat.puns.methods.clues import Clues, around, closest_pair, plain_clues, weigh
from saywhat.puns.resources.senses import gloss_words, load_wordnet, signature
from saywhat.puns.resources.words import Tokens, word_indices

PUBLISHED_OVERLAP = 30.0
# Fitted on the training split by benchmarks/pun_weights.py.
WEIGHTS = {
    "distance_from_end": -2.0,
    "repeated": -1.2,
    "one_sense": -0.83,
    "commonness": -0.92,
    "senses": 1.47,
    "best_fit": 1.18,
    "second_fit": 0.49,
}


class Lesk:
    """`overlap` is the published form's threshold: a percentage of the sentence's other words."""

    threshold: float | None = None

    def __init__(self, *, published: bool = False, overlap: float | None = None) -> None:
        if overlap is not None and not (published and 0 <= overlap <= 100):
            raise SaywhatError("overlap is a percentage from 0 to 100, for the published form")
        self._published = published
        self._overlap = PUBLISHED_OVERLAP if overlap is None else overlap
        self._wordnet = load_wordnet()

    def __call__(self, texts: Sequence[Tokens]) -> list[Verdict]:
        if self._published:
            return [closest_pair(tokens, self._overlaps(tokens)) for tokens in texts]
        return [weigh(tokens, self.clues(tokens), WEIGHTS) for tokens in texts]

    def clues(self, tokens: Tokens) -> Clues:
        """How well the best sense fits, and how well the best one from another field does."""
        wordnet = self._wordnet
        clues = plain_clues(tokens, wordnet)
        for index, found in clues.items():
            others = [tokens[other] for other in around(index, tokens) if other in clues]
            # Rare words say more.
            context = {wordnet.stem(w): 1 / math.log(3 + wordnet.count(w)) for w in others}
            fields: dict[str, float] = {}
            for entry in wordnet.entries(tokens[index]):
                fit = sum(context[stem] for stem in context.keys() & signature(entry))
                fields[entry.field] = max(fit, fields.get(entry.field, 0))
            second, best = sorted([0.0, *fields.values()])[-2:]
            found |= {"best_fit": best, "second_fit": second}
        return clues

    def _overlaps(self, tokens: Tokens) -> dict[int, list[float]]:
        """Each sense's overlap, for the words whose best sense reaches the threshold."""
        overlaps = {}
        for index in word_indices(tokens):
            context = {tokens[i].lower() for i in around(index, tokens) if tokens[i].isalnum()}
            fits = [
                100 * len(context & gloss_words(entry)) / max(1, len(context))
                for entry in self._wordnet.entries(tokens[index])
            ]
            if fits and max(fits) >= self._overlap:
                overlaps[index] = fits
        return overlaps
