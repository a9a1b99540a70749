"""The words that sound most like a given one, by an edit distance over phones."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from saywhat.puns.meaning.pronunciation import Phones, load_cmudict, pronounce
from saywhat.puns.resources.loading import read_data

Floats = NDArray[np.float32]

MOST_PHONES = 14
MOST_PHONES_ADDED = 3
WHOLE_MATCHES = 60
INNER_MATCHES = 25

_PHONES = read_data("phones.tsv")
_NUMBERS = {row[0]: number for number, row in enumerate(_PHONES)}
_IS_VOWEL = np.array([row[1] == "vowel" for row in _PHONES])
_POINTS = np.array([row[2:] for row in _PHONES], dtype=np.float32)
_GAPS = np.abs(_POINTS[:, None] - _POINTS).sum(-1)
# A change costs 0.3 to 1 within vowels or within consonants, and more across them.
_SWAP = np.where(
    _IS_VOWEL[:, None] == _IS_VOWEL, np.minimum(0.3 + 0.17 * _GAPS, 1) * (_GAPS > 0), 1.3
).astype(np.float32)
_SWAP[_NUMBERS["ER"], _NUMBERS["R"]] = _SWAP[_NUMBERS["R"], _NUMBERS["ER"]] = 0.3
_SKIP = np.where(_IS_VOWEL, 0.9, 0.7).astype(np.float32)
_SKIP[[_NUMBERS[weak] for weak in ("AH", "HH", "Y")]] = 0.5


@dataclass(frozen=True)
class SoundAlike:
    word: str
    phones: Phones
    distance: float  # To the whole of the given word.
    inner_distance: float  # To the part of it that is most alike, as "dog" is in "doggedly".


class SoundIndex:
    def __init__(self, wanted: Callable[[str], bool]) -> None:
        self._entries = sorted(
            (len(phones), word, phones)
            for word, pronunciations in load_cmudict().items()
            if word.isalpha() and len(word) > 1 and wanted(word)
            for phones in pronunciations
            if len(phones) <= MOST_PHONES
        )
        self._lengths = np.array([length for length, _, _ in self._entries])
        rows = [
            [_NUMBERS[p] for p in phones] + [0] * (MOST_PHONES - n)
            for n, _, phones in self._entries
        ]
        self._columns = np.ascontiguousarray(np.array(rows).T)

    def near(self, word: str) -> list[SoundAlike]:
        pronunciations = pronounce(word)
        if not pronunciations:
            return []
        longest = max(map(len, pronunciations)) + MOST_PHONES_ADDED
        lengths = self._lengths[self._lengths <= longest]
        whole, inner = (
            np.min([self._distances(p, len(lengths), inside) for p in pronunciations], axis=0)
            for inside in (False, True)
        )
        chosen = [
            *np.argsort(whole / (lengths + 2), kind="stable")[:WHOLE_MATCHES],
            *np.argsort(inner - 0.3 * lengths, kind="stable")[:INNER_MATCHES],
            *np.flatnonzero((inner == 0) & (lengths > 1)),
        ]
        found = {}
        for i in sorted(chosen, key=lambda i: -whole[i]):  # A word's nearest pronunciation wins.
            _, alike, phones = self._entries[i]
            found[alike] = SoundAlike(alike, phones, float(whole[i]), float(inner[i]))
        return list(found.values())

    def _distances(self, phones: Phones, count: int, inside: bool) -> Floats:
        """To the first `count` entries at once. `inside` makes both ends of `phones` free."""
        heard = [_NUMBERS[phone] for phone in phones]
        column = np.zeros((len(heard) + 1, count), np.float32)
        if not inside:
            column[1:] = np.cumsum(_SKIP[heard])[:, None]
        distances = np.empty(count, np.float32)
        start = 0
        for length in range(1, self._lengths[count - 1] + 1):
            theirs = self._columns[length - 1, start:count]
            earlier, column = column, column + _SKIP[theirs]
            for row, phone in enumerate(heard, 1):
                swapped = earlier[row - 1] + _SWAP[phone][theirs]
                column[row] = np.minimum(column[row], swapped)
                column[row] = np.minimum(column[row], column[row - 1] + _SKIP[phone])
            # Entries are in order of length, so those that end here are the first ones left.
            end = int(np.searchsorted(self._lengths, length, side="right"))
            ended, column = column[:, : end - start], column[:, end - start :]
            distances[start:end] = ended.min(0) if inside else ended[-1]
            start = end
        return distances
