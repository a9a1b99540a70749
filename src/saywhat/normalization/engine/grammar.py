"""A list of rules, and the two questions that are asked of it."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from itertools import count

import regex

from saywhat.normalization.engine import templates
from saywhat.normalization.engine.openings import BARE_DIGITS, Index, Opening
from saywhat.normalization.engine.rules import Rule
from saywhat.normalization.engine.sieve import Matcher
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.values import Value

Match = tuple[Rule, regex.Match[str]]

_FIRST_FEW = 12
"""Up to this many tokens, it takes less time to rule a pattern out than to compile it."""


def _by_length(found: Match) -> int:
    return -found[1].end()


def _matchers(rules: Sequence[Rule], is_ascii: bool) -> list[tuple[Rule, Matcher]]:
    return [(rule, rule.match_ascii if is_ascii else rule.pattern.match) for rule in rules]


class Grammar:
    """`rules` find tokens in text. `given_rules` are too loose for that: they only parse a token
    whose ends and kind are given. `usage` is the language's own, and is handed to builders."""

    def __init__(
        self,
        rules: Sequence[Rule],
        given_rules: Sequence[Rule],
        usage: object,
        is_bare: Callable[[str, int], bool] = lambda text, start: False,
    ) -> None:
        """`is_bare` tells of a run of digits that no rule takes in what follows it."""
        self.rules = rules
        self.given_rules = given_rules
        self.usage = usage
        self._is_bare = is_bare
        self._asked = count()
        self._fitting = cache(self._find_fitting)
        self._matchers = cache(self._find_matchers)

    @cached_property
    def index(self) -> Index:
        return Index([rule.form.source for rule in self.rules])

    def matches(self, text: str, start: int, end: int) -> list[Match]:
        """Of every rule that matches at `start`: longest first, then in their order."""
        is_early, is_ascii = next(self._asked) < _FIRST_FEW, text.isascii()
        if self._is_bare(text, start):
            matchers = self._matchers(BARE_DIGITS, is_ascii)
        elif is_early:
            rules = [self.rules[place] for place in self.index.fitting_exactly(text, start)]
            matchers = _matchers(rules, is_ascii)
        else:
            matchers = self._matchers(self.index.opening(text, start), is_ascii)
        found = [(rule, one) for rule, match in matchers if (one := match(text, start, end))]
        return sorted(found, key=_by_length) if len(found) > 1 else found

    def parse(self, token: Token, kind: str) -> Value | None:
        """A whole token as the given kind, by the first rule that can, with its conditions off."""
        fitting = self._fitting(self.index.opening(token.text, 0)) if token.text else ()
        for rule in (*fitting, *self.given_rules):
            if kind in rule.values and (match := rule.bare_pattern.fullmatch(token.text)):
                fields = rule.parse(match, token, self.usage)
                if fields and (value := templates.build(rule.values[kind], fields)) is not None:
                    return value
        return None

    def _find_matchers(self, opening: Opening, is_ascii: bool) -> list[tuple[Rule, Matcher]]:
        return _matchers(self._fitting(opening), is_ascii)

    def _find_fitting(self, opening: Opening) -> tuple[Rule, ...]:
        return tuple(self.rules[place] for place in self.index.fitting(opening))
