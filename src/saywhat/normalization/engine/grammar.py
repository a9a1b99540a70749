"""A list of rules, and the two questions that are asked of it."""

from collections.abc import Sequence
from functools import cache, cached_property

import regex

from saywhat.normalization.engine import templates
from saywhat.normalization.engine.openings import Index, Opening
from saywhat.normalization.engine.rules import Rule
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.values import Value

Match = tuple[Rule, regex.Match[str]]


class Grammar:
    """`rules` find tokens in text. `given_rules` are too loose for that: they only parse a token
    whose ends and kind are given. `usage` is the language's own, and is handed to builders."""

    def __init__(self, rules: Sequence[Rule], given_rules: Sequence[Rule], usage: object) -> None:
        self.rules = rules
        self.given_rules = given_rules
        self.usage = usage
        self._fitting = cache(self._find_fitting)

    @cached_property
    def index(self) -> Index:
        return Index([rule.form.source for rule in self.rules])

    def matches(self, text: str, start: int, end: int) -> list[Match]:
        """Of every rule that matches at `start`: longest first, then in their order."""
        found = [
            (rule, match)
            for rule in self._fitting(self.index.opening(text, start))
            if (match := rule.pattern.match(text, start, end))
        ]
        return sorted(found, key=lambda one: -one[1].end()) if len(found) > 1 else found

    def parse(self, token: Token, kind: str) -> Value | None:
        """A whole token as the given kind, by the first rule that can, with its conditions off."""
        fitting = self._fitting(self.index.opening(token.text, 0)) if token.text else ()
        for rule in (*fitting, *self.given_rules):
            if kind in rule.values and (match := rule.bare_pattern.fullmatch(token.text)):
                fields = rule.parse(match, token, self.usage)
                if fields and (value := templates.build(rule.values[kind], fields)) is not None:
                    return value
        return None

    def _find_fitting(self, opening: Opening) -> tuple[Rule, ...]:
        return tuple(self.rules[place] for place in self.index.fitting(opening))
