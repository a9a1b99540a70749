"""A style is a list of rules and a voice."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import regex

from saywhat.normalization.engine import horizon, templates
from saywhat.normalization.engine.assembler import Assembler
from saywhat.normalization.engine.expressions import Expressions
from saywhat.normalization.engine.grammar import Grammar
from saywhat.normalization.engine.rules import Rule
from saywhat.normalization.engine.templates import Fields
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.engine.voice import Voice
from saywhat.normalization.engine.windows import Window, plain_form
from saywhat.normalization.values import Inflected, Value

_UNSEEN: Fields = {}
_MOST_REMEMBERED = 1 << 12
_LONGEST_REMEMBERED = 12


@dataclass(frozen=True, eq=False)
class Style:
    grammar: Grammar
    voice: Voice
    is_plain: Callable[[str], bool]
    """Whether no rule can start with a word, where it stands alone. True of most words."""
    convention: str
    """Whose labels the classifier is to follow."""
    expressions: Expressions | None = None
    reads_sums: bool = True
    """In plain text. Those in LaTeX are always read."""
    assembler: type[Assembler] = Assembler
    exceptions: Mapping[str, Mapping[str, str]] = field(default_factory=dict, repr=False)
    """By kind, the words that are read otherwise than the rules have it."""
    is_plain_run: Callable[[str], bool] = lambda run: False
    """Whether none can start anywhere between two spaces, as in `well-known`."""
    forms: Callable[[Value, Token], Sequence[str]] | None = None
    """In a language that inflects, those that a value may have there, the likeliest first."""
    goes_on: Callable[[str], bool] = horizon.is_initial
    """Whether rules see on past a period, told from the few characters before it."""
    thousands_mark: str = ","
    """What rules see for a space that can only part thousands."""
    recase: Callable[[str], str] | None = None
    """Gives the text around a number the letter case that rules expect, at the same length."""
    _parsed: dict[tuple[Rule, str], Fields | None] = field(
        default_factory=dict, init=False, repr=False
    )
    _remembered: dict[tuple[Rule, str], Mapping[str, str]] = field(
        default_factory=dict, init=False, repr=False
    )

    @cached_property
    def say(self) -> Callable[[Value], str]:
        return lru_cache(maxsize=_MOST_REMEMBERED)(self.voice.say)

    @cached_property
    def may_start(self) -> Callable[[str], bool]:
        """Whether a token or a sum can start with a character."""
        may_start = self.grammar.index.may_start
        others = self.expressions.starts if self.expressions else ""

        @lru_cache(maxsize=4096)
        def is_start(first: str) -> bool:
            plain = plain_form(first)
            return first in others or (plain != "" and may_start(plain))

        return is_start

    def candidates(self, window: Window) -> tuple[Token, dict[str, str], dict[str, str]] | None:
        """The longest match that has a value, its words by kind, and the rule behind each.

        Every rule that matches that same stretch offers its kinds. Within a kind the first wins.
        """
        readings: dict[str, str] = {}
        rules: dict[str, str] = {}
        token = Token("")
        for rule, match in self.grammar.matches(window.text, window.first, window.last):
            if match[0] != token.text:
                if readings:
                    break
                token = window.token(*match.span())
            if not (rule.yields and readings):
                for kind, spoken in self.readings(rule, match, token).items():
                    if kind not in readings:
                        readings[kind], rules[kind] = spoken, rule.name
        return (token, readings, rules) if readings else None

    def readings(self, rule: Rule, match: regex.Match[str], token: Token) -> Mapping[str, str]:
        """The words for each kind that a rule has a value for."""
        if rule.needs_context or self.forms or len(token.text) > _LONGEST_REMEMBERED:
            return self._readings(rule, match, token)
        if (found := self._remembered.get(key := (rule, token.text))) is None:
            if len(self._remembered) > _MOST_REMEMBERED:
                self._remembered.clear()
            found = self._remembered[key] = self._readings(rule, match, token)
        return found

    def read(self, token: Token, kind: str) -> str | None:
        """The words for a token whose ends and kind are given. None if it cannot be that kind."""
        if spoken := self._exception(token, kind):
            return spoken
        value = self.grammar.parse(token, kind)
        return None if value is None else self.say_unweighed(value, token)

    def say_unweighed(self, value: Value, token: Token) -> str:
        """In the form that comes first."""
        forms = self.forms(value, token) if self.forms else ()
        return self.voice.say(Inflected(value, forms[0]) if forms else value)

    def _readings(self, rule: Rule, match: regex.Match[str], token: Token) -> dict[str, str]:
        fields, found = self._parse(rule, match, token), {}
        for kind, builder in rule.values.items():
            if self.exceptions and (spoken := self._exception(token, kind)):
                found[kind] = spoken
            elif fields and (value := templates.build(builder, fields)) is not None:
                if self.forms and (forms := self.forms(value, token)):
                    found |= {f"{kind}/{one}": self.say(Inflected(value, one)) for one in forms}
                else:
                    found[kind] = self.say(value)
        return found

    def _parse(self, rule: Rule, match: regex.Match[str], token: Token) -> Fields | None:
        if (
            rule.parses_in_context
            or not rule.needs_context
            or len(token.text) > _LONGEST_REMEMBERED
        ):
            return rule.parse(match, token, self.grammar.usage)
        if (fields := self._parsed.get(key := (rule, token.text), _UNSEEN)) is _UNSEEN:
            if len(self._parsed) > _MOST_REMEMBERED:
                self._parsed.clear()
            fields = self._parsed[key] = rule.parse(match, token, self.grammar.usage)
        return fields and fields | {"token": token}

    def _exception(self, token: Token, kind: str) -> str | None:
        known = self.exceptions.get(kind)
        return known.get(token.text.removesuffix(".")) if known else None
