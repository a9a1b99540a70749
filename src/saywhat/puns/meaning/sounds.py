"""The words that sound most like a given one, by an edit distance over phones."""

from collections.abc import Callable, Iterable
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
        self.entries = sorted(
            (
                (word, phones)
                for word, pronunciations in load_cmudict().items()
                if wanted(word)
                for phones in pronunciations
                if len(phones) <= MOST_PHONES
            ),
            key=lambda entry: (len(entry[1]), entry),
        )
        self._places = {word: place for place, (word, _) in enumerate(self.entries)}
        self._lengths = np.array([len(phones) for _, phones in self.entries])
        rows = [
            [_NUMBERS[p] for p in phones] + [0] * (MOST_PHONES - len(phones))
            for _, phones in self.entries
        ]
        self._columns = np.ascontiguousarray(np.array(rows).T)

    def near(self, word: str, also: Iterable[str] = ()) -> list[SoundAlike]:
        """With those of `also` that are not much longer, however far they are."""
        pronunciations = pronounce(word)
        if not pronunciations:
            return []
        longest = max(map(len, pronunciations)) + MOST_PHONES_ADDED
        lengths = self._lengths[self._lengths <= longest]
        count = len(lengths)
        whole = np.min([self.distances(p, count)[-1] for p in pronunciations], axis=0)
        inner = np.min([self.distances(p, count, True).min(0) for p in pronunciations], axis=0)
        chosen = [
            *np.argsort(whole / (lengths + 2), kind="stable")[:WHOLE_MATCHES],
            *np.argsort(inner - 0.3 * lengths, kind="stable")[:INNER_MATCHES],
            *np.flatnonzero((inner == 0) & (lengths > 1)),
            *(place for other in also if (place := self._places.get(other, count)) < count),
        ]
        found = {}
        for i in sorted(chosen, key=lambda i: -whole[i]):  # A word's nearest pronunciation wins.
            alike, phones = self.entries[i]
            found[alike] = SoundAlike(alike, phones, float(whole[i]), float(inner[i]))
        return list(found.values())

    def distances(self, phones: Phones, count: int | None = None, skip: bool = False) -> Floats:
        """From each start of `phones` to the first `count` entries: (phones taken, entry).

        With `skip`, it costs nothing to pass over the first phones.
        """
        heard, count = [_NUMBERS[phone] for phone in phones], count or len(self.entries)
        column = np.zeros((len(heard) + 1, count), np.float32)
        if not skip:
            column[1:] = np.cumsum(_SKIP[heard])[:, None]
        distances = np.empty_like(column)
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
            distances[:, start:end], column = column[:, : end - start], column[:, end - start :]
            start = end
        return distances
