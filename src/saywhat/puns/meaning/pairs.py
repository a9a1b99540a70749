"""Candidates for a pun's two senses, and the clues to each pair."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import normalize

from saywhat.puns.meaning.ranker import Clues, columns
from saywhat.puns.meaning.scene import Scene
from saywhat.puns.resources.embedding import Embedder
from saywhat.puns.resources.sense_vectors import SenseVectors
from saywhat.puns.resources.senses import PARTS_OF_SPEECH, Entry, load_wordnet, signature

Pair = tuple[Entry, Entry]


@dataclass(frozen=True)
class _Side:
    """The senses of one word, with a row for each in every tensor."""

    entries: list[Entry]
    glosses: Tensor
    uses: Tensor
    backing: Tensor
    clues: Clues


class Pairs:
    def __init__(self, embedder: Embedder, vectors: SenseVectors) -> None:
        self._embedder, self._vectors = embedder, vectors
        self._wordnet = load_wordnet()

    def candidates(self, scene: Scene, target: str | None) -> tuple[list[Pair], Clues]:
        """A sense of the word, with another of its own or else one of its target."""
        words = [scene.word, target or scene.word]
        if not all(map(self._wordnet.entries, words)):
            return [], {}
        one = self._side(scene, scene.word)
        other = self._side(scene, target) if target else one
        pairs = [(a, b) for a in one.entries for b in other.entries]
        rows = torch.tensor([a.key != b.key for a, b in pairs]).nonzero()[:, 0]
        firsts, seconds = rows // len(other.entries), rows % len(other.entries)
        pairs = [pairs[row] for row in rows.tolist()]
        if not pairs:
            return [], {}
        backing, other_backing = one.backing[firsts], other.backing[seconds]
        return pairs, {
            **{f"first_{name}": clue[firsts] for name, clue in one.clues.items()},
            **{f"second_{name}": clue[seconds] for name, clue in other.clues.items()},
            **columns([_kinship(*pair) for pair in pairs]),
            # The two should be far apart, and backed by different parts of the sentence.
            "glosses_alike": (one.glosses @ other.glosses.T)[firsts, seconds],
            "uses_alike": (one.uses @ other.uses.T)[firsts, seconds],
            "same_backer": (backing.argmax(1) == other_backing.argmax(1)).float(),
            "backing_differs": (backing - other_backing).abs().mean(1),
            "backing_together": torch.maximum(backing, other_backing).mean(1),
        }

    def _side(self, scene: Scene, word: str) -> _Side:
        entries = self._wordnet.entries(word)
        known = self._vectors.of(entries)
        glosses, uses = known["gloss"], normalize(known["mean"])
        sentence = [*scene.tokens[: scene.index], word, *scene.tokens[scene.index + 1 :]]
        in_context, alone = self._embedder.tokens([sentence, [word]], "mean")
        here, anywhere = normalize(torch.stack([in_context[scene.index], alone[0]]))
        backing = scene.backing(glosses)
        stems = {self._wordnet.stem(other) for other in scene.others}
        fits = {
            **{name: glosses @ view for name, view in scene.views.items()},
            "backing": backing.amax(1),
            "mean_backing": backing.mean(1),
            "typical": glosses @ self._embedder.words([word])[0],
            "use": uses @ here,
            "use_gained": uses @ (here - anywhere),
            "use_fillers": uses @ scene.views["fillers"],
            "use_far": uses @ scene.views["far"],
            "overlap": torch.tensor([math.log1p(len(stems & signature(e))) for e in entries]),
        }
        clues = {
            **{name: fit - fit.mean() for name, fit in fits.items()},
            **{f"{name}_behind_best": fit - fit.max() for name, fit in fits.items()},
            "examples": known["examples"].log1p(),
            **columns([_frequency(entry, entries, word) for entry in entries]),
        }
        return _Side(entries, glosses, uses, backing, clues)


def _frequency(entry: Entry, entries: Sequence[Entry], word: str) -> dict[str, float]:
    return {
        "count": math.log1p(entry.count),
        "share": (entry.count + 1) / sum(other.count + 1 for other in entries),
        "rank": math.log1p(entry.rank),
        "senses": math.log(len(entries)),
        "name": entry.is_name,
        "uninflected": entry.lemma == word.lower(),
        "synonyms": math.log1p(len(entry.synonyms)),
        "illustrated": math.log1p(len(entry.examples)),
        **{f"pos_{pos}": entry.pos == pos for pos in PARTS_OF_SPEECH},
    }


def _kinship(one: Entry, other: Entry) -> dict[str, float]:
    return {
        "same_field": one.field == other.field,
        "same_pos": one.pos == other.pos,
        "same_lemma": one.lemma == other.lemma,
    }
