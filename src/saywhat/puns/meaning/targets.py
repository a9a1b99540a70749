"""Candidates for the word that a pun sounds like, and the clues to each."""

import math
from difflib import SequenceMatcher
from itertools import takewhile

import torch
from torch import Tensor

from saywhat.puns.meaning.pronunciation import load_cmudict, pronounce
from saywhat.puns.meaning.ranker import Clues, columns
from saywhat.puns.meaning.scene import Scene
from saywhat.puns.meaning.sounds import SoundAlike, SoundIndex
from saywhat.puns.resources.blanks import BlankFiller
from saywhat.puns.resources.embedding import Embedder
from saywhat.puns.resources.sense_vectors import SenseVectors
from saywhat.puns.resources.senses import FUNCTION_WORDS, load_wordnet


class Targets:
    def __init__(self, embedder: Embedder, filler: BlankFiller, vectors: SenseVectors) -> None:
        self._embedder, self._filler, self._vectors = embedder, filler, vectors
        self._wordnet = load_wordnet()
        self._sounds = SoundIndex(lambda word: word in FUNCTION_WORDS or bool(self._lemmas(word)))

    def candidates(self, scene: Scene) -> tuple[list[str], Clues]:
        """The first is the word itself: that choice says that the pun is homographic."""
        word = scene.word.lower()
        own = SoundAlike(word, next(iter(pronounce(word)), ()), 0, 0)
        alikes = [own] + [
            alike
            for alike in self._sounds.near(word)
            if alike.word != word and not self._lemmas(alike.word) & self._lemmas(word)
        ]
        words = [alike.word for alike in alikes]
        clues = columns([self._form(alike, own) | self._usage(alike.word) for alike in alikes])
        clues |= self._fit(scene, words)
        # A candidate counts against the word itself: one that already fits needs no target.
        for name in ("fit", "rarity", "count", "senses", "backing", "far", "fillers"):
            clues[f"own_{name}"] = clues[name][0].expand(len(words))
        for name, value in self._own_senses(scene).items():
            clues[name] = torch.full((len(words),), value)
        return words, clues

    def _form(self, alike: SoundAlike, own: SoundAlike) -> dict[str, float]:
        word, pun = alike.word, own.word
        phones = max(1, len(alike.phones))
        return {
            "itself": alike is own,
            "homophone": alike is not own and alike.distance == 0,
            "distance": alike.distance,
            "distance_a_phone": alike.distance / max(phones, len(own.phones)),
            "inner_distance": alike.inner_distance,
            "inner_distance_a_phone": alike.inner_distance / phones,
            "phones": math.log(phones),
            "phones_added": len(alike.phones) - len(own.phones),
            "same_first_phone": alike.phones[:1] == own.phones[:1],
            "same_last_phone": alike.phones[-1:] == own.phones[-1:],
            "spelled_alike": SequenceMatcher(None, word, pun).ratio(),
            "spelled_inside": word in pun,
            "same_start": _shared_start(word, pun) / len(word),
            "same_end": min(3, _shared_start(word[::-1], pun[::-1])),
            "own_adverb": pun.endswith("ly"),
            "own_coined": pun not in load_cmudict(),
        }

    def _usage(self, word: str) -> dict[str, float]:
        entries = self._wordnet.entries(word)
        return {
            "count": math.log1p(self._wordnet.count(word)),
            "senses": math.log1p(len(entries)),
            "name": all(entry.is_name for entry in entries),
            "lemma": word in self._lemmas(word),
            "function_word": word in FUNCTION_WORDS,
        }

    def _fit(self, scene: Scene, words: list[str]) -> Clues:
        """To the blank, by the language model, and to the subject, by nearness of meaning."""
        vectors = self._embedder.words(words)
        written = [scene.word] + [written_as(word, scene) for word in words[1:]]
        fit = torch.tensor(self._filler.fits((scene.tokens, scene.index), written))
        backing = scene.backing(vectors).amax(1)
        present = {other.lower() for other in scene.others}
        return {
            "fit": fit,
            "fit_behind_best": (fit - fit.max()).clamp(min=-15),
            "rarity": torch.tensor(self._filler.rarity(words)),
            "backing": backing,
            "backing_behind_best": backing - backing.max(),
            "like_own": vectors @ vectors[0],
            "in_sentence": torch.tensor([float(word in present) for word in words]),
            **{name: vectors @ scene.views[name] for name in ("rest", "far", "fillers")},
        }

    def _own_senses(self, scene: Scene) -> dict[str, float]:
        entries = self._wordnet.entries(scene.word)
        glosses: Tensor = (
            self._vectors.of(entries)["gloss"] if entries else torch.zeros(1, self._embedder.width)
        )
        return {
            "own_gloss_backing": float(scene.backing(glosses).max()),
            "own_gloss_far": float((glosses @ scene.views["far"]).max()),
            "own_gloss_fillers": float((glosses @ scene.views["fillers"]).max()),
            "own_capital": float(scene.index > 0 and scene.word.istitle()),
        }

    def _lemmas(self, word: str) -> set[str]:
        return {lemma for lemma, _ in self._wordnet.lemmas(word)}


def written_as(word: str, scene: Scene) -> str:
    """With the capitals that it would have in the pun word's place."""
    if scene.word.isupper() and len(scene.word) > 1:
        return word.upper()
    entries = load_wordnet().entries(word)
    is_name = word not in FUNCTION_WORDS and bool(entries) and all(e.is_name for e in entries)
    opens = scene.index == 0 or scene.tokens[scene.index - 1] in {".", "!", "?", '"', "“"}
    return word.capitalize() if is_name or (opens and scene.word.istitle()) else word


def _shared_start(one: str, other: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, one, other)))
