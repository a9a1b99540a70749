"""The cascade: one model for the kind, and a specialist each for years and for ranges."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from saywhat.normalization import dictionary
from saywhat.normalization.classifier import features
from saywhat.normalization.classifier.trees import Row, Trees
from saywhat.normalization.forms.words import is_ordinary
from saywhat.normalization.kinds import Kind
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

if TYPE_CHECKING:
    from collections.abc import Callable

    from saywhat.normalization.segment import Candidate

Odds = dict[Kind, float]

_FOUR_DIGITS = re.compile(r"\d{4} ?")
_PUNCTUATION = frozenset('.,;!?"()/—')
_SURE = 0.999
"""The year specialist is not asked where the first model is surer than this."""


def is_four_digits(text: str) -> bool:
    return _FOUR_DIGITS.fullmatch(text) is not None


def is_range_mark(text: str) -> bool:
    return text in ("-", ":", "–")


@lru_cache(maxsize=1 << 15)
def plain_kind(text: str) -> Kind | None:
    """The kind of a token that plainly needs no model: punctuation, or a dictionary word."""
    if text in _PUNCTUATION:
        return Kind.PUNCT
    lower = text.lower().removesuffix("'s")
    is_known = dictionary.is_word(lower) and not dictionary.is_spelled(lower)
    return Kind.PLAIN if text in ("a", "A") or (is_known and is_ordinary(text)) else None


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

    def teach(self, style: Style) -> Style:
        """What the corpus taught about words is right for its styles, and only for them."""
        return replace(style, learned=self.learned) if style.corpus else style

    def gate(self, text: str) -> Kind | None:
        kind = plain_kind(text)
        return None if kind is Kind.PLAIN and features.word_key(text) in self.seen else kind

    def choose(self, candidates: Sequence["Candidate"], corpus: bool) -> list[tuple[Kind, float]]:
        """For each, the likeliest of the kinds that can read it, and its share of their odds."""
        doubtful = [one.token for one in candidates if len(one.readings) > 1]
        estimates = iter(self.estimate(doubtful, corpus))
        choices = []
        for _, _, _, readings in candidates:
            if len(readings) == 1:
                choices.append((next(iter(readings)), 1.0))
                continue
            odds = next(estimates)
            # A tie, as between kinds that training never saw, goes to the first.
            shares = {kind: odds.get(kind, 0) + 1e-12 for kind in readings}
            best = max(shares, key=shares.__getitem__)
            choices.append((best, round(shares[best] / sum(shares.values()), 4)))
        return choices

    def estimate(self, tokens: Sequence[Token], corpus: bool) -> list[Odds]:
        if not tokens:
            return []
        rows = [self._row(token, corpus) for token in tokens]
        estimates = [
            dict(zip(self.kinds, row, strict=False)) for row in self.kind_trees.predict(rows)
        ]
        years = [
            place
            for place, token in enumerate(tokens)
            if is_four_digits(token.text) and max(estimates[place].values()) < _SURE
        ]
        if years and self.year_trees:
            shares = self.year_trees.predict([rows[place] for place in years])
            for place, (share,) in zip(years, shares, strict=True):
                _reshare(estimates[place], Kind.DATE, share, [Kind.CARDINAL])
        marks = [place for place, token in enumerate(tokens) if is_range_mark(token.text)]
        if marks and self.range_trees:
            shares = self.range_trees.predict([rows[place] for place in marks])
            for place, (share,) in zip(marks, shares, strict=True):
                _reshare(estimates[place], Kind.RANGE, share, [Kind.PUNCT, Kind.VERBATIM])
        return estimates

    def _row(self, token: Token, corpus: bool) -> Row:
        row: dict[int, float] = {}
        seen = self.seen.get(features.word_key(token.text))
        for part in features.FEATURE_SETS[self.feature_set](token, corpus, seen):
            row |= self._encode(*part)
        return row

    @cached_property
    def _encode(self) -> "Callable[[str, str], dict[int, float]]":
        columns = self.columns

        @lru_cache(maxsize=1 << 16)
        def encode(aspect: str, text: str) -> dict[int, float]:
            described = features.describe(aspect, text)
            return {columns[name]: value for name, value in described.items() if name in columns}

        return encode

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_encode"}


def _reshare(odds: Odds, kind: Kind, share: float, rivals: list[Kind]) -> None:
    """A specialist has half the say in how the odds of `kind` and its rivals divide."""
    theirs = sum(odds.get(rival, 0) for rival in rivals)
    total = odds.get(kind, 0) + theirs
    odds[kind] = (odds.get(kind, 0) + total * share) / 2
    for rival in rivals:
        odds[rival] = (total - odds[kind]) * (
            odds.get(rival, 0) / theirs if theirs else 1 / len(rivals)
        )
