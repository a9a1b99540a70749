"""A pun word in its sentence, with the views of that sentence that can back a meaning."""

from dataclasses import dataclass

from torch import Tensor

from saywhat.puns.resources.blanks import BlankFiller, Gap
from saywhat.puns.resources.embedding import Embedder
from saywhat.puns.resources.senses import is_content
from saywhat.puns.resources.words import Tokens

CONTEXT = 40  # Tokens on each side.
NEAR = 2
FILLERS = 10


@dataclass(frozen=True)
class Scene:
    tokens: Tokens
    index: int
    others: list[str]  # The other content words.
    other_vectors: Tensor
    gap: Gap  # What a language model would write in the word's place.
    views: dict[str, Tensor]

    @property
    def word(self) -> str:
        return self.tokens[self.index]

    def with_words(self, words: str) -> list[str]:
        """The sentence with these in the pun word's place."""
        return [*self.tokens[: self.index], *words.split(), *self.tokens[self.index + 1 :]]

    def backing(self, vectors: Tensor) -> Tensor:
        """How near each of `vectors` is to each other word: (vector, word)."""
        return vectors @ self.other_vectors.T


def set_scene(tokens: Tokens, index: int, embedder: Embedder, filler: BlankFiller) -> Scene:
    before, word = list(tokens[max(0, index - CONTEXT) : index]), tokens[index]
    after = list(tokens[index + 1 : index + 1 + CONTEXT])
    tokens, index = [*before, word, *after], len(before)
    gap = filler.gap((tokens, index), FILLERS)
    views = {
        "whole": tokens,
        "rest": before + after,
        "far": before[:-NEAR] + after[NEAR:],
        "near": [*before[-NEAR:], word, *after[:NEAR]],
        "fillers": gap.fillers,
    }
    others = [other for other in before + after if is_content(other) and other != word]
    vectors = dict(zip(views, embedder.sentences(list(views.values())), strict=True))
    return Scene(tokens, index, others, embedder.words(others or [""]), gap, vectors)
