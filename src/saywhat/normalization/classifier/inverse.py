"""The inverse model: trees for each reading of doubtful words, and the choice among them."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path

from saywhat.normalization.classifier import labelled_trees
from saywhat.normalization.classifier.trees import Trees
from saywhat.normalization.engine.spoken.rules import UNSURE, Pass
from saywhat.normalization.engine.spoken.scanner import Choice, Offer
from saywhat.normalization.languages.en import LISTS
from saywhat.normalization.languages.en.spoken import features
from saywhat.normalization.languages.en.write import Pen

FORMAT_VERSION = 1
MANIFEST = "inverse.json"
SHIPPED = LISTS.folder.with_name("inverse_model")

SURE = 0.55
"""Below this the words stay, since a wrong rewrite costs more than none."""
VERY_SURE = 0.8
"""Below this a rule's cautious reading wins, where it has one."""

_PEN = Pen()


def outcomes(offer: Offer) -> dict[str, object]:
    """What each label comes to. Labels that come to the same are no rivals."""
    return {
        label: value if isinstance(value, Pass) else _PEN.write(value)
        for label, value in offer.values.items()
        if label != UNSURE
    }


def choose(offer: Offer) -> Choice:
    if len(offer.values) == 1 or len(set((written := outcomes(offer)).values())) == 1:
        return Choice(next(iter(offer.values)))
    odds = shipped().weigh(offer, list(written))
    rivals: dict[object, tuple[str, float]] = {}
    for label in sorted(odds, key=odds.__getitem__, reverse=True):
        first, share = rivals.get(written[label], (label, 0.0))
        rivals[written[label]] = first, share + odds[label]
    ranked = sorted(rivals.values(), key=lambda rival: -rival[1])
    label, share = ranked[0]
    if share < VERY_SURE and UNSURE in offer.values and label != Pass.KEEP.value:
        return Choice(UNSURE, 1 - odds.get(Pass.KEEP.value, 0.0), tuple(ranked))
    # A year and a count have one value, so there is no harm in the wrong one.
    is_harmless = len({str(one).replace(",", "") for one in rivals}) == 1
    if share < SURE and not is_harmless:
        is_two_way = len(ranked) == 2 and Pass.APART.value in odds
        return Choice((Pass.APART if is_two_way else Pass.KEEP).value)
    return Choice(label, min(share, 1.0), tuple(ranked[1:]))


@dataclass(frozen=True, eq=False)
class InverseModel:
    columns: Mapping[str, int]
    labels: Sequence[str]
    trees_of: Callable[[str], Trees]
    classes: Mapping[str, str]
    """By its name, the words of each class of words that stand in like places."""

    def weigh(self, offer: Offer, labels: list[str]) -> dict[str, float]:
        """A label that is newer than the model has little chance."""
        named = map(self.columns.get, features.describe(offer, self.class_of))
        columns = [column for column in named if column is not None]
        odds = {label: self._chance(label, columns) for label in labels}
        total = sum(odds.values())
        return {label: share / total for label, share in odds.items()}

    @cached_property
    def class_of(self) -> dict[str, str]:
        return {word: name for name, words in self.classes.items() for word in words.split()}

    def _chance(self, label: str, columns: list[int]) -> float:
        if label not in self.labels:
            return 0.01
        forest = self.trees_of(label).forest
        return 1 / (1 + math.exp(-forest.score(forest.ruled_out(columns))))

    def save(self, folder: Path) -> None:
        fields = {"columns": self.columns, "labels": self.labels, "classes": self.classes}
        trees = {label: self.trees_of(label) for label in self.labels}
        labelled_trees.save(folder / MANIFEST, {"format": FORMAT_VERSION, **fields}, trees)


@cache
def shipped() -> InverseModel:
    manifest = json.loads((SHIPPED / MANIFEST).read_bytes())
    return InverseModel(
        manifest["columns"],
        manifest["labels"],
        cache(partial(labelled_trees.load, SHIPPED)),
        manifest["classes"],
    )


@cache
def checksum() -> str:
    """Of the shipped model."""
    return labelled_trees.checksum(SHIPPED / MANIFEST)
