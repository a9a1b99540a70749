"""Which rules of markup a normalizer follows."""

from dataclasses import dataclass
from functools import cached_property

import regex

from saywhat.normalization.markup import emoji, latex, lexicon, markdown, tags
from saywhat.normalization.markup.claims import Rule
from saywhat.normalization.markup.lexicon import Lexicon

_CLOSING = "]>"
"""Closing marks that open nothing."""


class Rulebook:
    """Rules by the character that they start with, and a pattern that finds those characters."""

    def __init__(self, rules: list[Rule], words: Lexicon | None) -> None:
        self.lexicon = words
        self.by_start: dict[str, list[Rule]] = {}
        for rule in rules:
            for start in rule.starts:
                self.by_start.setdefault(start, []).append(rule)
        marks = _CLOSING + "".join(start for start in self.by_start if start != emoji.STARTS)
        starts = [f"[{regex.escape(marks)}]"]
        if emoji.STARTS in self.by_start:
            starts.append(rf"(?P<emoji>{emoji.CHARACTER})")
        if words:
            starts.append(lexicon.STARTS)
        self.starts = regex.compile("|".join(starts))


@dataclass(frozen=True)
class Markup:
    lexicon: Lexicon | None
    reads_markdown: bool
    names_emoji: bool
    names_code: bool

    @cached_property
    def for_text(self) -> Rulebook:
        code_block = markdown.NAMED_CODE_BLOCK if self.names_code else markdown.CODE_BLOCK
        rules = [*latex.RULES, code_block, *markdown.RULES] if self.reads_markdown else []
        return Rulebook([*tags.RULES, *rules, *self._emoji, tags.VOICE_TAG], self.lexicon)

    @cached_property
    def for_ssml(self) -> Rulebook:
        rules = [*tags.RULES, *tags.XML_RULES, *self._emoji, tags.VOICE_TAG]
        return Rulebook(rules, self.lexicon.escaped() if self.lexicon else None)

    @property
    def _emoji(self) -> list[Rule]:
        if self.names_emoji:
            return [emoji.NAME]
        return [emoji.DROP] if self.reads_markdown else []
