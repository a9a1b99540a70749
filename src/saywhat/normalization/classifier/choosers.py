"""Who chooses among a token's readings, in each style."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from saywhat.normalization.classifier import speech
from saywhat.normalization.engine.tokens import Candidates, Odds
from saywhat.normalization.kinds import Kind

if TYPE_CHECKING:
    from saywhat.normalization.classifier.model import Model

_PLAUSIBLE = 0.15
"""A user's model is offered the readings to which the speech model gives at least this."""


class Chooser(Protocol):
    @property
    def caution(self) -> Mapping[str, float]:
        """By kind, how many times likelier another reading must be to win over it."""

    def weigh(self, found: Sequence[Candidates]) -> list[Odds]:
        """For each token, the probability of each label that it may have."""

    def checksum(self) -> str:
        """Of the shipped trees that it asks."""


@dataclass(frozen=True)
class CascadeChooser:
    model: "Model"
    convention: str

    @property
    def caution(self) -> Mapping[str, float]:
        return {}

    def weigh(self, found: Sequence[Candidates]) -> list[Odds]:
        return self.model.weigh(found, self.convention)

    def checksum(self) -> str:
        return speech.checksum()  # As the shards of every style have been stamped.


@dataclass(frozen=True)
class SpeechChooser:
    model: "Model | None" = None
    """A user's own, which chooses among the readings that the speech model finds plausible."""

    @property
    def caution(self) -> Mapping[str, float]:
        """A voice can read a word that is left, and a number said plainly is still whole."""
        return _SAFEST

    def weigh(self, found: Sequence[Candidates]) -> list[Odds]:
        odds = speech.shipped().weigh(found)
        if self.model is None:
            return odds
        left = [_plausible(one, shares) for one, shares in zip(found, odds, strict=True)]
        return self.model.weigh(left, "speech")

    def checksum(self) -> str:
        return speech.checksum()


_SAFEST: dict[str, float] = {Kind.PLAIN: 2, Kind.CARDINAL: 1.2, Kind.DECIMAL: 1.2}


def _plausible(candidates: Candidates, odds: Odds) -> Candidates:
    least = min(_PLAUSIBLE, max(odds.values()))
    likeliest_first = sorted(odds, key=lambda kind: -odds[kind])
    kept = {kind: candidates.readings[kind] for kind in likeliest_first if odds[kind] >= least}
    return candidates._replace(readings=kept)
