"""SemCor sense vectors: a sense fits as far as the word, in context, is like its examples."""

from collections.abc import Sequence
from typing import get_args

import torch
from torch import Tensor
from torch.nn.functional import cosine_similarity, normalize

from saywhat._errors import SaywhatError
from saywhat.puns.methods import Verdict
from saywhat.puns.methods.clues import Clues, around, closest_pair, plain_clues, weigh
from saywhat.puns.resources.embedding import SENTENCE_ENCODER, Subword, load_embedder
from saywhat.puns.resources.hardware import choose_device
from saywhat.puns.resources.loading import parts_of_speech
from saywhat.puns.resources.sense_vectors import SenseVectors
from saywhat.puns.resources.senses import Entry, load_wordnet
from saywhat.puns.resources.words import Tokens, word_indices

# Fitted on the training split by benchmarks/pun_weights.py.
WEIGHTS = {
    "distance_from_end": -2.03,
    "repeated": -1.1,
    "one_sense": -0.23,
    "commonness": -0.91,
    "senses": 1.17,
    "nearest": -1.07,
    "rival": 0.72,
    "apart": 0.7,
    "backing": 3.03,
    "backing_gained": 0.68,
    "rival_backing": 4.92,
}


class Semcor:
    threshold: float | None = None

    def __init__(
        self,
        *,
        published: bool = False,
        encoder: str = SENTENCE_ENCODER,
        subword: Subword = "mean",
        distance: str = "cosine",
        pos: bool = False,
        device: str | None = None,
    ) -> None:
        if subword not in get_args(Subword) or distance not in ("cosine", "l2"):
            raise SaywhatError("subword must be first, mean or last, and distance cosine or l2")
        self._published, self._subword, self._distance = published, subword, distance
        self._wordnet = load_wordnet()
        self._tag = parts_of_speech() if pos else None
        self._embedder = load_embedder(encoder, choose_device(device))
        self._vectors = SenseVectors(self._embedder)

    def __call__(self, texts: Sequence[Tokens]) -> list[Verdict]:
        pairs = zip(texts, self._embedder.tokens(texts, self._subword), strict=True)
        if self._published:
            return [closest_pair(tokens, self._fits(tokens, states)) for tokens, states in pairs]
        return [weigh(tokens, self.clues(tokens, states), WEIGHTS) for tokens, states in pairs]

    def clues(self, tokens: Tokens, states: Tensor) -> Clues:
        """Two senses that both fit, far apart. Glosses stand in where SemCor has no example."""
        clues = plain_clues(tokens, self._wordnet)
        words = dict(zip(clues, self._embedder.words([tokens[i] for i in clues]), strict=True))
        for index, entries in self._senses(tokens, list(clues)).items():
            known = self._vectors.of(entries)
            nearness = self._nearness(known[self._subword], states[index])
            if self._distance == "l2":  # Onto the scale of a cosine, which the weights are for.
                nearness = 1 - (nearness / states[index].norm()) ** 2 / 2
            glosses = normalize(known["gloss"])
            others = [words[other] for other in around(index, tokens) if other in words]
            backing = (glosses @ torch.stack(others or [words[index] * 0]).T).amax(1)
            apart = 1 - glosses @ glosses.T
            nearest = int(nearness.argmax())
            rival = int((nearness + apart[nearest]).argmax())
            clues[index] |= {
                "nearest": float(nearness[nearest]),
                "rival": float(nearness[rival]),
                "apart": float(apart[nearest, rival]),
                "backing": float(backing.max()),
                "backing_gained": float(backing.max() - backing.mean()),
                "rival_backing": float((backing * apart[nearest]).max()),
            }
        return clues

    def _fits(self, tokens: Tokens, states: Tensor) -> dict[int, list[float]]:
        """Each word's nearness to those of its senses that SemCor has."""
        fits = {}
        for index, entries in self._senses(tokens, word_indices(tokens)).items():
            known = self._vectors.of(entries)
            attested = known[self._subword][known["examples"] > 0]
            fits[index] = self._nearness(attested, states[index]).tolist()
        return fits

    def _senses(self, tokens: Tokens, indices: list[int]) -> dict[int, list[Entry]]:
        tags = self._tag(tokens) if self._tag else None
        senses = {
            i: [e for e in self._wordnet.entries(tokens[i]) if tags is None or e.pos == tags[i]]
            for i in indices
        }
        self._vectors.prepare([entry for entries in senses.values() for entry in entries])
        return {index: entries for index, entries in senses.items() if entries}

    def _nearness(self, senses: Tensor, word: Tensor) -> Tensor:
        if self._distance == "cosine":
            return cosine_similarity(senses, word[None])
        return -torch.cdist(senses, word[None])[:, 0]
