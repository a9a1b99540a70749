"""The speech model: trees for each kind, of which a token asks only those that it may be."""

import json
import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache, cached_property, lru_cache, partial, reduce
from itertools import accumulate, chain, starmap
from operator import or_
from pathlib import Path

from saywhat.normalization.classifier import features, labelled_trees
from saywhat.normalization.classifier.features import Part
from saywhat.normalization.classifier.forest import Feature, Forest, Row
from saywhat.normalization.classifier.trees import Trees
from saywhat.normalization.engine.tokens import Candidates, Odds
from saywhat.normalization.languages.en import cues

FORMAT_VERSION = 1
MANIFEST = "speech.json"
SHIPPED = Path(features.__file__).parents[1] / "languages" / "en" / "speech_model"

Scorer = Callable[[Iterable[Part]], list[tuple[str, float]]]

_WORD = re.compile(r"[a-z]+")
_BEFORE = ("class -1", "class -2", *["class -"] * 4)
_AFTER = ("class +1", "class +2", *["class +"] * 8)


@dataclass(frozen=True, eq=False)
class Words:
    """What the model knows of words, as lists of them in lower case."""

    by_commonness: Sequence[str]
    """From the rarest to the commonest."""
    by_class: Sequence[Sequence[str]]
    """Broad classes of words that are alike, each parted into narrow ones."""

    def parts(self, candidates: Candidates) -> list[Part]:
        token, classes = candidates.token, self._classes
        rule = next(iter(candidates.rules.values()))
        facts = [f"offers {' '.join(candidates.readings)}", f"rule={rule}", *cues.of(token)]
        parts = features.rich_parts(token, "speech", None) + [("fact", one) for one in facts]
        before, after = _WORD.findall(token.before.lower()), _WORD.findall(token.after.lower())
        near = chain(zip(_BEFORE, reversed(before), strict=False), zip(_AFTER, after, strict=False))
        parts += [(place, classes[word]) for place, word in near if word in classes]
        if token.text[0].isalpha():
            own = token.text.removesuffix("'s").strip(".").lower()
            words = {"-1": "".join(before[-1:]), "token": own, "+1": "".join(after[:1])}
            for place, word in words.items():
                parts.append((f"commonness of {place}", self._commonness.get(word, "0")))
            parts.append(("class of token", classes.get(own, "none")))
        return parts

    @cached_property
    def _commonness(self) -> dict[str, str]:
        return _named({str(rank): words for rank, words in enumerate(self.by_commonness, 1)})

    @cached_property
    def _classes(self) -> dict[str, str]:
        return _named(
            {
                f"{broad}.{narrow}": words
                for broad, parted in enumerate(self.by_class)
                for narrow, words in enumerate(parted)
            }
        )


def _named(lists: Mapping[str, str]) -> dict[str, str]:
    return {word: name for name, words in lists.items() for word in words.split()}


@dataclass(frozen=True, eq=False)
class SpeechModel:
    columns: Mapping[str, int]
    kinds: Sequence[str]
    trees_of: Callable[[str], Trees]
    temperature: float
    """It flattens the trees' odds until they are as often right as they say."""
    words: Words

    def weigh(self, found: Sequence[Candidates]) -> list[Odds]:
        return [self._shares(one) for one in found]

    def _shares(self, candidates: Candidates) -> Odds:
        """A kind that is newer than the model wins if it is offered first, and else loses."""
        kinds = tuple(candidates.readings)
        if kinds[0] not in self.kinds:
            return {kind: float(kind == kinds[0]) for kind in kinds}
        scores = self._scorer(kinds)(self.words.parts(candidates))
        odds = {kind: math.exp(score / self.temperature) for kind, score in scores}
        total = sum(odds.values())
        return {kind: odds.get(kind, 0) / total for kind in kinds}

    @cached_property
    def _scorer(self) -> Callable[[tuple[str, ...]], Scorer]:
        @cache
        def for_kinds(kinds: tuple[str, ...]) -> Scorer:
            forests = {kind: self._forest(kind) for kind in kinds if kind in self.kinds}
            return _side_by_side(forests, self._encode)

        return for_kinds

    @cached_property
    def _encode(self) -> Callable[[str, str], tuple[Feature, ...]]:
        return features.encoder(self.columns)

    @cached_property
    def _forest(self) -> Callable[[str], Forest]:
        return cache(lambda kind: self.trees_of(kind).forest)

    def save(self, folder: Path) -> None:
        fields = {"columns": self.columns, "kinds": self.kinds, "temperature": self.temperature}
        fields = {"format": FORMAT_VERSION, **fields, "words": asdict(self.words)}
        trees = {kind: self.trees_of(kind) for kind in self.kinds}
        labelled_trees.save(folder / MANIFEST, fields, trees)


def _side_by_side(forests: Mapping[str, Forest], encode: Callable[[str, str], Row]) -> Scorer:
    """All that a part rules out, for every kind on offer, is remembered as one integer."""
    starts = accumulate((len(forest.leaves) for forest in forests.values()), initial=0)
    placed = list(zip(forests, forests.values(), starts, strict=False))

    @lru_cache(maxsize=1 << 9)
    def by_feature(feature: Feature) -> int:
        return sum([forest.ruled_out_by(feature) << start for _, forest, start in placed])

    @lru_cache(maxsize=1 << 9)
    def by_row(row: Row) -> int:
        return reduce(or_, map(by_feature, row), 0)

    def score(parts: Iterable[Part]) -> list[tuple[str, float]]:
        leaves = reduce(or_, filter(None, map(by_row, starmap(encode, parts))), 0)
        return [(kind, forest.score(leaves >> start)) for kind, forest, start in placed]

    return score


@cache
def shipped() -> SpeechModel:
    manifest = json.loads((SHIPPED / MANIFEST).read_bytes())
    return SpeechModel(
        manifest["columns"],
        manifest["kinds"],
        partial(labelled_trees.load, SHIPPED),
        manifest["temperature"],
        Words(**manifest["words"]),
    )


@cache
def checksum() -> str:
    """Of the shipped model."""
    return labelled_trees.checksum(SHIPPED / MANIFEST)
