"""The supervised method."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from saywhat._files import StrPath
from saywhat.puns.methods import Verdict, softmax
from saywhat.puns.neural import folder
from saywhat.puns.neural.network import Reading
from saywhat.puns.resources.hardware import choose_device
from saywhat.puns.resources.words import Tokens

PHRASE_REACH = 2  # Tokens.


class Neural:
    def __init__(self, *, model: StrPath | None = None, device: str | None = None) -> None:
        chosen = choose_device(device)
        network, self._detection = folder.load(model, answers_on=chosen)
        self._network = network.ready_on(chosen)
        self.threshold = self._detection.threshold if self._detection else None

    def __call__(self, texts: Sequence[Tokens]) -> list[Verdict]:
        return list(map(self._verdict, texts, self._network.read(texts)))

    def _verdict(self, tokens: Tokens, reading: Reading) -> Verdict:
        verdict, detection = Verdict(softmax(tokens, reading.logits)), self._detection
        if detection is None:
            return verdict
        further = {}
        if (least := detection.further_threshold) is not None:
            for index in rivals(tokens, reading, verdict.best):
                if (probability := detection.probability(reading.logits[index])) < least:
                    break
                further[index] = probability
        probability = reading.passes * detection.probability(reading.log_odds)
        return replace(verdict, probability=probability, further=further)


def rivals(tokens: Tokens, reading: Reading, best: int) -> Iterator[int]:
    """The other words, likeliest first. One beside a pun, or that repeats it, is the same pun."""
    taken = [best]
    for index in sorted(reading.logits, key=reading.logits.__getitem__, reverse=True):
        word = tokens[index].casefold()
        if all(abs(index - i) > PHRASE_REACH and tokens[i].casefold() != word for i in taken):
            taken.append(index)
            yield index
