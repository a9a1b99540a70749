"""Candidates for a pun's two senses, and the clues to each pair."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import torch
from torch import Tensor
from torch.nn.functional import normalize

from saywhat.puns.meaning.coinages import planted_word
from saywhat.puns.meaning.phrases import PARTICLES, phrase_senses
from saywhat.puns.meaning.ranker import Clues, columns
from saywhat.puns.meaning.scene import Scene
from saywhat.puns.resources.embedding import Embedder
from saywhat.puns.resources.sense_vectors import SenseVectors
from saywhat.puns.resources.senses import (
    PARTS_OF_SPEECH,
    Entry,
    is_content,
    load_wordnet,
    signature,
)
from saywhat.puns.resources.words import Tokens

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
        """A sense of the word, with another of its own or else one of its target.

        The senses of a phrase count for the word that stands in it.
        """
        word: str | None = scene.word
        if target and not self._wordnet.lemmas(scene.word):
            word = planted_word(scene, target, self._embedder)
        one = self._side(scene, word) if word else None
        other = self._side(scene, target) if target else one
        if one is None or other is None:
            return [], {}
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
            "sound_alike": torch.full((len(pairs),), float(bool(target))),
            # The two should be far apart, and backed by different parts of the sentence.
            "glosses_alike": (one.glosses @ other.glosses.T)[firsts, seconds],
            "uses_alike": (one.uses @ other.uses.T)[firsts, seconds],
            "same_backer": (backing.argmax(1) == other_backing.argmax(1)).float(),
            "backing_differs": (backing - other_backing).abs().mean(1),
            "backing_together": torch.maximum(backing, other_backing).mean(1),
        }

    def _side(self, scene: Scene, words: str) -> _Side | None:
        """Of several words, the longest content word stands for all."""
        sentence = scene.with_words(words)
        word = max(words.split(), key=lambda part: (is_content(part), len(part)))
        index = sentence.index(word, scene.index)
        own = self._wordnet.entries(word) if word == words or is_content(word) else []
        entries = list(dict.fromkeys([*own, *phrase_senses(sentence, index)]))
        if not entries:
            return None
        known = self._vectors.of(entries)
        glosses, uses = known["gloss"], normalize(known["mean"])
        in_context, alone = self._embedder.tokens([sentence, [word]], "mean")
        here, anywhere = normalize(torch.stack([in_context[index], alone[0]]))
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
            **columns([_phrasing(entry, entries, sentence) for entry in entries]),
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


def _phrasing(entry: Entry, entries: Sequence[Entry], sentence: Tokens) -> dict[str, float]:
    is_phrase = len(entry.words) > 1
    opening = tuple(map(load_wordnet().stem, entry.words[:2]))
    return {
        "phrase": is_phrase,
        "long_phrase": len(entry.words) > 2,
        "phrasal_verb": is_phrase and entry.words[-1] in PARTICLES,
        "unbroken_phrase": opening in [*pairwise(map(load_wordnet().stem, sentence))],
        "beside_phrase": not is_phrase and any(len(other.words) > 1 for other in entries),
    }


def _kinship(one: Entry, other: Entry) -> dict[str, float]:
    return {
        "same_field": one.field == other.field,
        "same_pos": one.pos == other.pos,
        "same_lemma": one.lemma == other.lemma,
    }
