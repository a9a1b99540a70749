"""Candidates for the word or words that a pun sounds like, and the clues to each."""

import math
from difflib import SequenceMatcher
from heapq import nlargest
from itertools import takewhile
from statistics import fmean
from string import capwords

import torch
from torch import Tensor

from saywhat.puns.meaning.phrases import phrase_senses
from saywhat.puns.meaning.pronunciation import load_cmudict, pronounce
from saywhat.puns.meaning.ranker import Clues, columns
from saywhat.puns.meaning.run_ons import RunOns
from saywhat.puns.meaning.scene import Scene
from saywhat.puns.meaning.sounds import SoundAlike, SoundIndex
from saywhat.puns.resources.blanks import BlankFiller
from saywhat.puns.resources.embedding import Embedder
from saywhat.puns.resources.loading import read_data
from saywhat.puns.resources.senses import FUNCTION_WORDS, is_content, load_wordnet

COMMON_WORDS = 12_000  # Targets of several words are made of these.
RUN_ONS_KEPT = 14
DISTANCE_COST = 8.0  # In log probability.
MOST_GLOSSES = 16

_LITTLE_WORDS = {word for [word] in read_data("contractions.txt")} | FUNCTION_WORDS


class Targets:
    def __init__(self, embedder: Embedder, filler: BlankFiller) -> None:
        self._embedder, self._filler = embedder, filler
        self._wordnet = load_wordnet()
        self.sounds = SoundIndex(self._is_word)
        # WordNet lists many pairs of letters, such as "el" and "na", that nobody would hear.
        words = filter(self._is_word, filler.commonest_words(COMMON_WORDS))
        common = sorted(
            {w for w in words if len(w) > 2 or self._wordnet.count(w) > 20} | _LITTLE_WORDS
        )
        rarities = filler.rarity([_with_capital_i(word.partition("'")[0]) for word in common])
        self._run_ons = RunOns(dict(zip(common, rarities, strict=True)))

    def candidates(self, scene: Scene) -> tuple[list[str], Clues]:
        """The first is the word itself: that choice says that the pun is homographic."""
        alikes, fits = zip(*self._alikes(scene), strict=True)
        words = [alike.word for alike in alikes]
        clues = columns([self._form(a, alikes[0]) | self._usage(a.word) for a in alikes])
        clues |= self._fit(scene, words, torch.tensor(fits))
        # A candidate counts against the word itself: one that already fits needs no target.
        for name in ("fit", "rarity", "count", "senses", "backing", "far", "fillers"):
            clues[f"own_{name}"] = clues[name][0].expand(len(words))
        for name, value in self._own_senses(scene).items():
            clues[name] = torch.full((len(words),), value)
        return words, clues

    def _alikes(self, scene: Scene) -> list[tuple[SoundAlike, float]]:
        """Each with its log probability in the word's place."""
        word = scene.word.lower()
        alikes = [SoundAlike(word, next(iter(pronounce(word)), ()), 0, 0)] + [
            alike
            for alike in self.sounds.near(word, map(str.lower, scene.gap.fillers))
            if alike.word != word and not self._lemmas(alike.word) & self._lemmas(word)
        ]
        run_ons = [alike for alike in self._run_ons.near(word) if word not in alike.word.split()]
        written = [scene.word] + [written_as(a.word, scene) for a in (*alikes[1:], *run_ons)]
        fitted = list(zip([*alikes, *run_ons], scene.gap.fits(written), strict=True))
        return fitted[: len(alikes)] + nlargest(
            RUN_ONS_KEPT, fitted[len(alikes) :], key=lambda f: f[1] - DISTANCE_COST * f[0].distance
        )

    def _form(self, alike: SoundAlike, own: SoundAlike) -> dict[str, float]:
        word, pun = (one.word.replace(" ", "").replace("-", "") for one in (alike, own))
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
            "own_coined": own.word not in load_cmudict(),
            "own_unlisted": not self._is_word(own.word),
        }

    def _usage(self, word: str) -> dict[str, float]:
        entries = self._wordnet.entries(word)
        return {
            "count": math.log1p(self._wordnet.count(word)),
            "senses": math.log1p(len(entries)),
            "name": _is_name(word),
            "lemma": word in self._lemmas(word),
            "words": len(word.split()),
            "several_words": " " in word,
            "little_words": fmean(part in _LITTLE_WORDS for part in word.split()),
        }

    def _fit(self, scene: Scene, words: list[str], fit: Tensor) -> Clues:
        """To the blank, by the language model, and to the subject, by nearness of meaning."""
        vectors = self._embedder.words(words)
        backing = scene.backing(vectors).amax(1)
        present = {other.lower() for other in scene.others}
        return {
            "fit": fit,
            "fit_behind_best": (fit - fit.max()).clamp(min=-15),
            "fit_over_own": (fit - fit[0]).clamp(-10, 10),
            "rarity": torch.tensor(self._filler.rarity(words)),
            "backing": backing,
            "backing_behind_best": backing - backing.max(),
            "like_own": vectors @ vectors[0],
            "in_sentence": torch.tensor([float(word in present) for word in words]),
            **{name: vectors @ scene.views[name] for name in ("rest", "far", "fillers")},
        }

    def _own_senses(self, scene: Scene) -> dict[str, float]:
        entries = sorted(self._wordnet.entries(scene.word), key=lambda entry: entry.rank)
        definitions = [entry.definition() for entry in entries[:MOST_GLOSSES]]
        glosses = self._embedder.sentences(definitions or [[scene.word]])
        return {
            "own_gloss_backing": float(scene.backing(glosses).max()),
            "own_gloss_far": float((glosses @ scene.views["far"]).max()),
            "own_gloss_fillers": float((glosses @ scene.views["fillers"]).max()),
            "own_capital": float(scene.index > 0 and scene.word.istitle()),
            "own_phrase": float(bool(phrase_senses(scene.tokens, scene.index))),
        }

    def _is_word(self, word: str) -> bool:
        return word in _LITTLE_WORDS or (
            len(word) > 1 and word.isalpha() and bool(self._lemmas(word))
        )

    def _lemmas(self, word: str) -> set[str]:
        return {lemma for lemma, _ in self._wordnet.lemmas(word)}


def written_as(target: str, scene: Scene) -> str:
    """With the capitals that it would have in the pun word's place."""
    if scene.word.isupper() and len(scene.word) > 1:
        return target.upper()
    is_capital = scene.word[0].isupper()
    if is_capital and len(scene.others) > 1 and all(word[0].isupper() for word in scene.others):
        return capwords(target)
    opens = scene.index == 0 or scene.tokens[scene.index - 1] in {".", "!", "?", '"', "“"}
    target = " ".join(map(_with_capital_i, target.split()))
    return target[0].upper() + target[1:] if (opens and is_capital) or _is_name(target) else target


def _with_capital_i(word: str) -> str:
    return word.capitalize() if word.partition("'")[0] == "i" else word


def _is_name(word: str) -> bool:
    entries = load_wordnet().entries(word) if is_content(word) else []
    return bool(entries) and all(entry.is_name for entry in entries)


def _shared_start(one: str, other: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, one, other)))
