"""A rule has a name, a template, and a value for each kind that its form may be."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import regex

from saywhat.normalization.engine import sieve, templates
from saywhat.normalization.engine.templates import Builder, Entry, Fields, Template
from saywhat.normalization.engine.tokens import Token


@dataclass(frozen=True, eq=False)
class Rule:
    name: str
    example: str
    """Some text with a match in ⟨brackets⟩. It is tested."""
    template: str
    vocabulary: Mapping[str, Entry]
    values: Mapping[str, Builder]
    """By kind, the likeliest first. Beside the template's fields, a builder may ask for the
    match's `text`, for the `token` in its context, and for the grammar's `usage`."""
    yields: bool = False
    """It offers nothing for a token that an earlier rule has read."""

    def offering(self, **values: Builder) -> "Rule":
        return replace(self, values={**self.values, **values})

    # Everything is compiled at first use: most texts need few of the rules.
    @cached_property
    def form(self) -> Template:
        return Template(self.template, self.vocabulary, conditions=False)

    @cached_property
    def bare_pattern(self) -> regex.Pattern[str]:
        """Without its conditions, for a token that is already cut."""
        return regex.compile(self.form.source)

    @cached_property
    def source(self) -> str:
        return Template(self.template, self.vocabulary, conditions=True).source

    @cached_property
    def pattern(self) -> regex.Pattern[str]:
        return regex.compile(self.source)

    @cached_property
    def match_ascii(self) -> sieve.Matcher:
        return sieve.matcher(self.source, lambda: self.pattern)

    @cached_property
    def parses_in_context(self) -> bool:
        return _ask_for_token(templates.builders(self.form.fields))

    @cached_property
    def needs_context(self) -> bool:
        return self.parses_in_context or _ask_for_token(self.values.values())

    def parse(self, match: regex.Match[str], token: Token, usage: object) -> Fields | None:
        context = {"text": token.text, "token": token, "usage": usage}
        return templates.parse(self.form.fields, match, context)


def _ask_for_token(builders: Iterable[Builder]) -> bool:
    return any("token" in templates.parameters(builder) for builder in builders)


class Vocabulary:
    """Named parts, phrases and conditions, and the rules that are written in them."""

    def __init__(self, **entries: Entry) -> None:
        self._entries = entries

    def extended(self, *others: "Vocabulary", **entries: Entry) -> "Vocabulary":
        inherited = {name: one for old in (self, *others) for name, one in old._entries.items()}
        return Vocabulary(**inherited, **entries)

    def rule(
        self, name: str, example: str, template: str, *, yields: bool = False, **values: Builder
    ) -> Rule:
        return Rule(name, example, template, self._entries, values, yields)
