"""The cascade: a small specialist each for years and for ranges, and one model for all kinds.

A specialist is asked first. Where it is sure, the far larger general model is spared.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import chain, starmap

from saywhat.normalization.classifier import features
from saywhat.normalization.classifier.forest import Feature, Row
from saywhat.normalization.classifier.trees import Trees
from saywhat.normalization.engine.tokens import Candidates, Odds, Token
from saywhat.normalization.kinds import Kind
from saywhat.normalization.languages.en import gate
from saywhat.normalization.languages.en.features import word_key

_FOUR_DIGITS = re.compile(r"\d{4} ?")
_PUNCTUATION = frozenset('.,;!?"()/—')
_SURE = 0.995
_RIVALS = {Kind.DATE: Kind.CARDINAL, Kind.RANGE: Kind.PUNCT}


def is_four_digits(text: str) -> bool:
    return _FOUR_DIGITS.fullmatch(text) is not None


def is_range_mark(text: str) -> bool:
    return text in ("-", ":", "–")


@lru_cache(maxsize=1 << 15)
def plain_kind(text: str) -> Kind | None:
    """The kind of a token that plainly needs no model: punctuation, or a dictionary word."""
    if text in _PUNCTUATION:
        return Kind.PUNCT
    return Kind.PLAIN if gate.is_everyday(text) else None


@dataclass(frozen=True, eq=False)
class Model:
    feature_set: str
    columns: Mapping[str, int]
    kinds: Sequence[Kind]
    """What the columns of `kind_trees`'s output stand for."""
    kind_trees: Trees
    year_trees: Trees | None
    range_trees: Trees | None
    seen: Mapping[str, str] = field(repr=False)
    """Whether training saw a word `said`, `spelled` or `both`."""
    learned: Mapping[str, Mapping[str, str]] = field(repr=False)

    def gate(self, text: str) -> Kind | None:
        kind = plain_kind(text)
        return None if kind is Kind.PLAIN and word_key(text) in self.seen else kind

    def weigh(self, found: Sequence[Candidates], convention: str) -> list[Odds]:
        """For each token, the share of each kind that it may be."""
        estimates = self.estimate([one.token for one in found], convention)
        return [_shares(odds, one.readings) for one, odds in zip(found, estimates, strict=True)]

    def estimate(self, tokens: Sequence[Token], convention: str) -> list[Odds]:
        rows = [self._row(token, convention) for token in tokens]
        opinions: dict[int, tuple[Kind, float]] = {}
        specialists = (
            (self.year_trees, is_four_digits, Kind.DATE),
            (self.range_trees, is_range_mark, Kind.RANGE),
        )
        for trees, applies, kind in specialists:
            if trees and (places := [at for at, one in enumerate(tokens) if applies(one.text)]):
                shares = trees.predict([rows[at] for at in places])
                opinions |= {at: (kind, share) for at, (share,) in zip(places, shares, strict=True)}
        sure = {at for at, (_, share) in opinions.items() if share > _SURE}
        doubtful = [row for at, row in enumerate(rows) if at not in sure]
        general = iter(self.kind_trees.predict(doubtful) if doubtful else ())
        estimates = []
        for at in range(len(rows)):
            odds: Odds = {} if at in sure else dict(zip(self.kinds, next(general), strict=False))
            estimates.append(_blend(odds, *opinions[at]) if at in opinions else odds)
        return estimates

    def _row(self, token: Token, convention: str) -> Row:
        seen = self.seen.get(word_key(token.text))
        parts = features.FEATURE_SETS[self.feature_set](token, convention, seen)
        return list(chain.from_iterable(starmap(self._encode, parts)))

    @cached_property
    def _encode(self) -> Callable[[str, str], tuple[Feature, ...]]:
        return features.encoder(self.columns)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_encode"}


def _shares(odds: Odds, kinds: Iterable[str]) -> Odds:
    """Kinds that training never saw tie, and a tie goes to the first."""
    own = {kind: odds.get(kind, 0) + 1e-12 for kind in kinds}
    total = sum(own.values())
    return {kind: share / total for kind, share in own.items()}


def _blend(odds: Odds, kind: Kind, share: float) -> Odds:
    """A specialist has half the say in the odds of its kind, and the others divide the rest."""
    if not odds:
        return {kind: share, _RIVALS[kind]: 1 - share}
    share = (share + odds.pop(kind, 0)) / 2
    scale = (1 - share) / (sum(odds.values()) or 1)
    return {other: value * scale for other, value in odds.items()} | {kind: share}
