"""Chooses a kind and a grammatical form together, in the languages that inflect their numbers.

A reading's label, such as `ORDINAL/gen.f`, is a set of tags, and each tag has trees of its own. The
label's score is their sum, so what is learned of the genitive serves every gender and kind.
"""

import json
import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path

from saywhat.normalization.classifier import labelled_trees
from saywhat.normalization.classifier.trees import Trees
from saywhat.normalization.engine.tokens import Candidates, Odds

FORMAT_VERSION = 1
MANIFEST = "forms.json"
HEAD_START = 2.0
"""Of the reading that the rules offer first. The trees learn where another is right."""

Describer = Callable[[Candidates], Iterable[str]]


@cache
def tags_of(label: str) -> list[str]:
    return re.split("[/.]", label)


def facts_of(candidates: Candidates, describe: Describer) -> set[str]:
    first, rule = next(iter(candidates.rules.items()))
    return {f"rule={rule}", *(f"first is {tag}" for tag in tags_of(first)), *describe(candidates)}


@dataclass(frozen=True, eq=False)
class FormModel:
    describe: Describer
    columns: Mapping[str, int]
    tags: Sequence[str]
    trees_of: Callable[[str], Trees]
    temperature: float = 1.0

    def odds(self, candidates: Candidates) -> Odds:
        labels, columns = list(candidates.readings), self.columns
        row = [columns[fact] for fact in facts_of(candidates, self.describe) if fact in columns]
        asked = {tag for label in labels for tag in tags_of(label)}.intersection(self.tags)
        forests = {tag: self.trees_of(tag).forest for tag in asked}
        by_tag = {tag: forest.score(forest.ruled_out(row)) for tag, forest in forests.items()}
        scores = [sum(by_tag.get(tag, 0) for tag in tags_of(label)) for label in labels]
        scores[0] += HEAD_START
        odds = [math.exp(score / self.temperature) for score in scores]
        total = sum(odds)
        return {label: one / total for label, one in zip(labels, odds, strict=True)}

    def save(self, folder: Path) -> None:
        fields = {"columns": self.columns, "tags": self.tags, "temperature": self.temperature}
        trees = {tag: self.trees_of(tag) for tag in self.tags}
        labelled_trees.save(folder / MANIFEST, {"format": FORMAT_VERSION, **fields}, trees)


@dataclass(frozen=True)
class FormChooser:
    folder: Path
    describe: Describer

    @property
    def caution(self) -> Mapping[str, float]:
        """A voice can read a word that is left."""
        return {"PLAIN": 2}

    def weigh(self, found: Sequence[Candidates]) -> list[Odds]:
        """A language that has no model takes the first reading."""
        if self._model is None:
            return [{next(iter(one.readings)): 1} for one in found]
        return [self._model.odds(one) for one in found]

    def checksum(self) -> str:
        return labelled_trees.checksum(self.folder / MANIFEST) if self._model else ""

    @cached_property
    def _model(self) -> FormModel | None:
        if not (path := self.folder / MANIFEST).exists():
            return None
        manifest = json.loads(path.read_bytes())
        trees_of = cache(partial(labelled_trees.load, self.folder))
        columns, tags, temperature = manifest["columns"], manifest["tags"], manifest["temperature"]
        return FormModel(self.describe, columns, tags, trees_of, temperature)
