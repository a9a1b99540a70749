"""What a masked language model expects in the place of one word."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from saywhat.puns.resources.encoder import Encoder, Window, by_length
from saywhat.puns.resources.words import Tokens, write_out

LANGUAGE_MODEL = "FacebookAI/roberta-base"
CONTEXT = 40  # Tokens on each side of the blank.
MOST_MASKS = 3

Blank = tuple[Tokens, int]


@dataclass(frozen=True)
class Gap:
    fillers: list[str]  # The whole words that fit it best.
    fits: Callable[[Sequence[str]], list[float]]  # The log probability of each word or phrase.


class BlankFiller:
    def __init__(self, device: torch.device) -> None:
        self._encoder = Encoder(LANGUAGE_MODEL, masked=True, answers_on=device).ready_on(device)
        self._tokenizer = self._encoder.tokenizer
        self._whole_words: dict[int, str] = {
            subword: spelling[1:]
            for spelling, subword in sorted(self._tokenizer.get_vocab().items())
            if spelling[0] == "Ġ" and spelling[1:].isascii() and spelling[1:].isalpha()
        }
        self._whole_ids = torch.tensor(list(self._whole_words))

    def likely_words(self, blanks: Sequence[Blank], count: int) -> list[list[str]]:
        """For each blank, the whole words that fit it best."""
        found: list[list[str]] = [[] for _ in blanks]
        for index, expected in self._expectations([self._masked(blank, 1) for blank in blanks]):
            found[index] = self._likeliest(expected[0], count)
        return found

    def gap(self, blank: Blank, count: int) -> Gap:
        """Looks at one blank more closely: it may hold several subwords."""
        windows = [self._masked(blank, masks + 1) for masks in range(MOST_MASKS)]
        expected = dict(self._expectations(windows))
        written, owners = write_out(blank[0])
        is_spaced = blank[1] in owners and written[: owners.index(blank[1])].endswith(" ")

        def fits(words: Sequence[str]) -> list[float]:
            tables = {masks + 1: table.numpy() for masks, table in expected.items()}
            spellings = self._subwords(words, " " * is_spaced)
            return [float(tables[len(ids)][range(len(ids)), ids].sum()) for ids in spellings]

        return Gap(self._likeliest(expected[0][0], count), fits)

    def rarity(self, words: Sequence[str]) -> list[float]:
        """The vocabulary is in order of frequency, and rare words take several subwords."""
        return [sum(math.log(subword) for subword in ids) for ids in self._subwords(words, " ")]

    def commonest_words(self, count: int) -> list[str]:
        return [word for _, word in sorted(self._whole_words.items()) if word.islower()][:count]

    def _likeliest(self, expected: Tensor, count: int) -> list[str]:
        best = self._whole_ids[expected[self._whole_ids].topk(count).indices]
        return [self._whole_words[subword] for subword in best.tolist()]

    def _subwords(self, words: Sequence[str], space: str) -> list[list[int]]:
        spellings = self._tokenizer([space + word for word in words], add_special_tokens=False)
        return [ids[:MOST_MASKS] for ids in spellings["input_ids"]]

    def _masked(self, blank: Blank, count: int) -> Window:
        masks = [self._tokenizer.mask_token_id] * count
        tokens, index = blank
        first = max(0, index - CONTEXT)
        place = index - first
        near = [*tokens[first:index], "it", *tokens[index + 1 : index + CONTEXT]]
        window = next(w for w in self._encoder.windows([near]) if place in w.owners)
        at = window.owners.index(place)
        ids = window.ids[:at] + masks + window.ids[at + 1 :]
        return Window(0, ids, window.owners[:at] + [place] * count + window.owners[at + 1 :])

    def _expectations(self, windows: Sequence[Window]) -> Iterator[tuple[int, Tensor]]:
        """Each window's index, and log probabilities by mask and subword."""
        for batch in by_length(windows):
            chosen = [windows[index] for index in batch]
            masks = self._encoder.inputs(chosen)["input_ids"] == self._tokenizer.mask_token_id
            # The vocabulary layer is costly, so it sees the masks alone.
            states = self._encoder(chosen)[masks].to(self._encoder.model.dtype)
            expected = self._encoder.model.lm_head(states).float().log_softmax(-1).cpu()
            yield from zip(batch, expected.split(masks.sum(1).tolist()), strict=True)
