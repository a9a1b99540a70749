"""What a masked language model expects in the place of one word."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property

import torch
from torch import Tensor

from saywhat.puns.resources.encoder import Encoder, Window, by_length
from saywhat.puns.resources.words import Tokens

LANGUAGE_MODEL = "FacebookAI/roberta-base"
CONTEXT = 40  # Tokens on each side of the blank.
MOST_MASKS = 3

Blank = tuple[Tokens, int]


class BlankFiller:
    def __init__(self, device: torch.device) -> None:
        self._encoder = Encoder(LANGUAGE_MODEL, masked=True).ready_on(device)
        self._tokenizer = self._encoder.tokenizer

    def likely_words(self, blanks: Sequence[Blank], count: int) -> list[list[str]]:
        """For each blank, the whole words that fit it best."""
        windows = [self._masked(blank, [self._tokenizer.mask_token_id]) for blank in blanks]
        ids = torch.tensor(list(self._whole_words))
        found: list[list[str]] = [[] for _ in blanks]
        for index, expected in self._expectations(windows):
            best = ids[expected[0, ids].topk(count).indices]
            found[index] = [self._whole_words[subword] for subword in best.tolist()]
        return found

    def fits(self, blank: Blank, words: Sequence[str]) -> list[float]:
        """Each word's log probability in the blank. Words of equal length share one pass."""
        subwords = self._subwords(words)
        lengths = sorted({len(ids) for ids in subwords})
        windows = [self._masked(blank, [self._tokenizer.mask_token_id] * n) for n in lengths]
        expected = {lengths[index]: found for index, found in self._expectations(windows)}
        return [float(expected[len(ids)][range(len(ids)), ids].sum()) for ids in subwords]

    def rarity(self, words: Sequence[str]) -> list[float]:
        """The vocabulary is in order of frequency, and rare words take several subwords."""
        return [sum(math.log(subword) for subword in ids) for ids in self._subwords(words)]

    def _subwords(self, words: Sequence[str]) -> list[list[int]]:
        spellings = self._tokenizer([f" {word}" for word in words], add_special_tokens=False)
        return [ids[:MOST_MASKS] for ids in spellings["input_ids"]]

    @cached_property
    def _whole_words(self) -> dict[int, str]:
        return {
            subword: spelling[1:]
            for spelling, subword in sorted(self._tokenizer.get_vocab().items())
            if spelling[0] == "Ġ" and spelling[1:].isascii() and spelling[1:].isalpha()
        }

    def _masked(self, blank: Blank, masks: list[int]) -> Window:
        tokens, index = blank
        first = max(0, index - CONTEXT)
        place = index - first
        near = [*tokens[first:index], "it", *tokens[index + 1 : index + CONTEXT]]
        window = next(w for w in self._encoder.windows([near]) if place in w.owners)
        at = window.owners.index(place)
        ids = window.ids[:at] + masks + window.ids[at + 1 :]
        return Window(0, ids, window.owners[:at] + [place] * len(masks) + window.owners[at + 1 :])

    def _expectations(self, windows: Sequence[Window]) -> Iterator[tuple[int, Tensor]]:
        """Each window's index, and log probabilities by mask and subword."""
        for batch in by_length(windows):
            chosen = [windows[index] for index in batch]
            masks = self._encoder.inputs(chosen)["input_ids"] == self._tokenizer.mask_token_id
            # The vocabulary layer is costly, so it sees the masks alone.
            states = self._encoder(chosen)[masks].to(self._encoder.model.dtype)
            expected = self._encoder.model.lm_head(states).float().log_softmax(-1).cpu()
            yield from zip(batch, expected.split(masks.sum(1).tolist()), strict=True)
