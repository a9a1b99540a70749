"""The speech model: trees for each kind, of which a token asks only those that it may be."""

import hashlib
import json
import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache, cached_property, lru_cache, reduce
from itertools import starmap
from operator import or_
from pathlib import Path

from saywhat.normalization.classifier import features
from saywhat.normalization.classifier.features import Part
from saywhat.normalization.classifier.model import Odds
from saywhat.normalization.classifier.trees import Trees
from saywhat.normalization.engine.tokens import Candidates
from saywhat.normalization.languages.en import cues

FORMAT_VERSION = 1
MANIFEST = "speech.json"
SHIPPED = Path(features.__file__).parents[1] / "languages" / "en" / "speech_model"

_WORD = re.compile(r"[a-z]+")


@dataclass(frozen=True, eq=False)
class Words:
    """What the model knows of words, as lists of them in lower case."""

    by_commonness: Sequence[str]
    """From the rarest to the commonest."""
    by_class: Sequence[Sequence[str]]
    """Broad classes of words that are alike, each parted into narrow ones."""

    def parts(self, candidates: Candidates) -> Iterator[Part]:
        token = candidates.token
        yield from features.rich_parts(token, "speech", None)
        yield "fact", f"offers {' '.join(candidates.readings)}"
        yield "fact", f"rule={next(iter(candidates.rules.values()))}"
        for cue in cues.of(token):
            yield "fact", cue
        before, after = _WORD.findall(token.before.lower()), _WORD.findall(token.after.lower())
        for side, words in (("-", before[:-7:-1]), ("+", after)):
            for distance, word in enumerate(words, 1):
                if found := self._classes.get(word):
                    yield f"class {side}{distance if distance < 3 else ''}", found
        if token.text[0].isalpha():
            own = token.text.removesuffix("'s").strip(".").lower()
            near = "".join(before[-1:]), own, "".join(after[:1])
            for place, word in zip(("-1", "token", "+1"), near, strict=True):
                yield f"commonness of {place}", self._commonness.get(word, "0")
            yield "class of token", self._classes.get(own, "none")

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
        odds = dict.fromkeys(candidates.readings, 0.0)
        if (first := next(iter(odds))) not in self.kinds:
            return odds | {first: 1.0}
        parts = list(self.words.parts(candidates))
        for kind in odds.keys() & self.kinds:
            odds[kind] = math.exp(self._scorer(kind)(parts) / self.temperature)
        total = sum(odds.values())
        return {kind: share / total for kind, share in odds.items()}

    @cached_property
    def _scorer(self) -> Callable[[str], Callable[[list[Part]], float]]:
        encode = features.encoder(self.columns)

        @cache
        def for_kind(kind: str) -> Callable[[list[Part]], float]:
            forest = self.trees_of(kind).forest

            @lru_cache(maxsize=1 << 13)
            def ruled_out(aspect: str, text: str) -> int:
                return reduce(or_, starmap(forest.ruled_out, encode(aspect, text).items()), 0)

            return lambda parts: forest.total(reduce(or_, starmap(ruled_out, parts)))

        return for_kind

    def save(self, folder: Path) -> None:
        for path in folder.glob("*.ubj"):
            path.unlink()
        for kind in self.kinds:
            _path(folder, kind).write_bytes(self.trees_of(kind).stored)
        fields = {"columns": self.columns, "kinds": self.kinds, "temperature": self.temperature}
        fields = {"format": FORMAT_VERSION, **fields, "words": asdict(self.words)}
        manifest = json.dumps(fields, ensure_ascii=False, indent=0)
        (folder / MANIFEST).write_text(manifest + "\n", encoding="utf-8")


def _path(folder: Path, kind: str) -> Path:
    return folder / f"{kind.lower()}.ubj"


@cache
def shipped() -> SpeechModel:
    manifest = json.loads((SHIPPED / MANIFEST).read_bytes())
    return SpeechModel(
        manifest["columns"],
        manifest["kinds"],
        lambda kind: Trees(_path(SHIPPED, kind).read_bytes()),
        manifest["temperature"],
        Words(**manifest["words"]),
    )


@cache
def checksum() -> str:
    """Of the shipped model."""
    paths = sorted([SHIPPED / MANIFEST, *SHIPPED.glob("*.ubj")])
    return hashlib.sha256(b"".join(map(Path.read_bytes, paths))).hexdigest()
