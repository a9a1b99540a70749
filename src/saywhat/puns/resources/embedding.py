"""Vectors for sentences, for lone words and for words in context."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal

import torch
from torch import Tensor
from torch.nn.functional import normalize

from saywhat.puns.resources.encoder import Encoder, Window, by_length
from saywhat.puns.resources.words import Tokens

Subword = Literal["first", "mean", "last"]

# Small, and trained so that texts of like meaning lie close.
SENTENCE_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
MOST_WORDS_KEPT = 50_000


class Embedder:
    def __init__(self, name: str, device: torch.device) -> None:
        self._encoder = Encoder(name)
        self.width = self._encoder.width
        samples = (weights.detach().flatten()[:64] for weights in self._encoder.parameters())
        # By its weights and not its name, which may come to stand for other weights.
        self.fingerprint = hashlib.sha256(torch.cat([*samples]).numpy().tobytes()).hexdigest()[:16]
        self._encoder.ready_on(device)
        self._words: dict[str, Tensor] = {}

    def states(self, texts: Sequence[Tokens]) -> Iterator[tuple[Window, Tensor]]:
        """Each window with the last hidden state of its subwords, in no set order."""
        windows = self._encoder.windows(texts)
        for batch in by_length(windows):
            chosen = [windows[index] for index in batch]
            for window, states in zip(chosen, self._encoder(chosen).cpu(), strict=True):
                yield window, states[: len(window.ids)]

    def tokens(self, texts: Sequence[Tokens], subword: Subword) -> list[Tensor]:
        """For each text, a vector for each token."""
        vectors = [torch.zeros(len(tokens), self.width) for tokens in texts]
        for window, states in self.states(texts):
            for token in set(window.owners) - {-1}:
                vectors[window.text][token] = pool(window, states, token)[subword]
        return vectors

    def sentences(self, texts: Sequence[Tokens]) -> Tensor:
        """A unit vector for each text."""
        sums = torch.zeros(len(texts), self.width)
        for window, states in self.states(texts):
            sums[window.text] += states.sum(0)
        return normalize(sums)

    def words(self, words: Sequence[str]) -> Tensor:
        """A unit vector for each word, out of context."""
        known = self._words = {} if len(self._words) > MOST_WORDS_KEPT else self._words
        new = sorted({word.lower() for word in words} - known.keys())
        known.update(zip(new, self.sentences([[word] for word in new]), strict=True))
        rows = [known[word.lower()] for word in words]
        return torch.stack(rows) if rows else torch.zeros(0, self.width)


@cache
def load_embedder(name: str, device: torch.device) -> Embedder:
    return Embedder(name, device)


def pool(window: Window, states: Tensor, token: int) -> dict[str, Tensor]:
    """A token's vector by each choice of subword."""
    own = states[[place for place, owner in enumerate(window.owners) if owner == token]]
    return {"first": own[0], "mean": own.mean(0), "last": own[-1]}
