"""The supervised method."""

from collections.abc import Sequence

from saywhat._files import StrPath
from saywhat.puns.methods import Verdict, softmax
from saywhat.puns.neural import folder
from saywhat.puns.neural.network import Reading
from saywhat.puns.resources.hardware import choose_device
from saywhat.puns.resources.words import Tokens


class Neural:
    def __init__(self, *, model: StrPath | None = None, device: str | None = None) -> None:
        chosen = choose_device(device)
        network, self._detection = folder.load(model)
        self._network = network.ready_on(chosen)
        self.threshold = self._detection.threshold if self._detection else None

    def __call__(self, texts: Sequence[Tokens]) -> list[Verdict]:
        pairs = zip(texts, self._network.read(texts), strict=True)
        return [Verdict(softmax(tokens, r.logits), self._probability(r)) for tokens, r in pairs]

    def _probability(self, reading: Reading) -> float | None:
        if self._detection is None:
            return None
        gate = self._network.gate.passes(reading.style)
        return self._detection.probability(reading.log_odds, gate)
