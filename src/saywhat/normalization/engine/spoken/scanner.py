"""Cutting a transcript into tokens."""

from collections.abc import Callable, Iterator
from math import inf
from typing import NamedTuple

from saywhat.normalization.engine.spoken.grammar import Grammar, Match
from saywhat.normalization.engine.spoken.rules import Pass
from saywhat.normalization.engine.spoken.words import REACH, Habits, Stretch, Words
from saywhat.normalization.values import Value


class Offer(NamedTuple):
    """A token, with its value for each label that it may have."""

    stretch: Stretch
    values: dict[str, Value]
    rule: str


class Choice(NamedTuple):
    label: str
    confidence: float = 1.0
    others: tuple[tuple[str, float], ...] = ()
    """The labels that would be written otherwise, likeliest first."""


def _place(match: Match) -> int:
    return match[0][0]


class Scanner:
    """The longest match that has a value is the token, unless it would strand the next word."""

    def __init__(self, grammar: Grammar, words: Words, habits: Habits) -> None:
        self._grammar = grammar
        self._words = words
        self._habits = habits
        self._starts = grammar.starts(words)
        self._ahead: dict[int, dict[int, list[Match]]] = {}
        self._longest_ahead: dict[int, Offer | None] = {}

    def tokens(self, choose: Callable[[Offer], Choice]) -> Iterator[tuple[Offer, Choice]]:
        done = 0
        for start in sorted(self._starts):
            if start >= done and (found := self._decided(start, choose)):
                done = found[0].stretch.end
                yield found
            self._ahead.pop(start, None)
            self._longest_ahead.pop(start, None)

    def _decided(
        self, start: int, choose: Callable[[Offer], Choice]
    ) -> tuple[Offer, Choice] | None:
        if not (offer := self._token(start)):
            return None
        if (choice := choose(offer)).label != Pass.APART.value:
            return offer, choice
        piece = next(self._offers(start, offer.stretch.end + 1, undivided=True), None)
        return (piece, choose(piece)) if piece else None

    def _token(self, start: int) -> Offer | None:
        """In `fifty sixty percent`, the shorter first token lets two tokens reach further."""
        longest = self._longest(start)
        if not longest or longest.stretch.after not in self._grammar.binding:
            return longest
        if self._grammar.binding.issuperset(longest.stretch.later(REACH)):
            return longest  # Deep in a run of numbers, nothing shows where one ends.
        return max((longest, *self._offers(start, longest.stretch.end)), key=self._reach)

    def _reach(self, offer: Offer) -> int:
        return (self._longest(offer.stretch.end) or offer).stretch.end

    def _longest(self, start: int) -> Offer | None:
        if start not in self._longest_ahead:
            self._longest_ahead[start] = next(self._offers(start), None)
        return self._longest_ahead[start]

    def _offers(
        self, start: int, before: float = inf, *, undivided: bool = False
    ) -> Iterator[Offer]:
        """The longest first. Of the rules that match a stretch, the first with a value wins.

        `undivided` passes over those that may be several tokens.
        """
        if start not in self._starts:
            return
        if (matches := self._ahead.get(start)) is None:
            matches = self._grammar.matches(self._words, start, self._starts[start])
            self._ahead[start] = matches
        for end in sorted(matches, reverse=True):
            if end >= before:
                continue
            stretch = Stretch(self._words, start, end, self._habits)
            for (_, rule, names), fields in sorted(matches[end], key=_place):
                values = rule.values(zip(names, fields, strict=True), stretch)
                if values and not (undivided and Pass.APART.value in values):
                    yield Offer(stretch, values, rule.name)
                    break
