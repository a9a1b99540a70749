"""Which rules of markup a normalizer follows."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import regex

from saywhat.normalization.markup import (
    asides,
    characters,
    footnotes,
    html_tags,
    latex,
    lexicon,
    tags,
)
from saywhat.normalization.markup.claims import Search
from saywhat.normalization.markup.emoji import finding as emoji
from saywhat.normalization.markup.lexicon import Lexicon
from saywhat.normalization.markup.markdown import blocks, emphasis, fences, inlines, links, tables
from saywhat.normalization.markup.vocabulary import Vocabulary

# Where a rule whose `starts` is a pattern may start: ranges are much faster than properties.
_RARE = (
    "\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\u20e3-\u2bff〰〽㊗㊙\ufe0f\ufeff-～"
    "\U0001d400-\U0001ffff"
)
_NOT_AFTER_WORD = r"(?<![A-Za-z][-:]|\d[-+=:])(?<!\d [-+=])"
"""The commonest marks of plain prose and of sums, which start nothing there."""


class Rulebook:
    """Rules by the character that they start with, and a pattern that finds those characters."""

    def __init__(self, rules: Iterable[Search], words: Lexicon | None = None) -> None:
        self.lexicon = words
        self._rules = list(rules)
        self._by_start: dict[str, list[Search]] = {}

    @cached_property
    def starts(self) -> re.Pattern[str] | regex.Pattern[str]:
        marks = "".join(rule.starts for rule in self._rules if isinstance(rule.starts, str))
        source = f"[{re.escape(''.join(dict.fromkeys(marks)))}{_RARE}]{_NOT_AFTER_WORD}"
        # `re` finds a character of a set several times faster, but knows no properties.
        return regex.compile(f"{source}|{lexicon.STARTS}") if self.lexicon else re.compile(source)

    def at(self, character: str) -> list[Search]:
        if (rules := self._by_start.get(character)) is None:
            rules = [rule for rule in self._rules if rule.starts_at(character)]
            self._by_start[character] = rules
        return rules


@dataclass(frozen=True)
class Markup:
    """Of two rules that start with the same character, the one listed first wins."""

    lexicon: Lexicon | None
    words: Vocabulary
    reads_markdown: bool
    drops_marks: bool
    keeps_words: bool
    """Of Markdown, only the marks are then dropped: no code, address, tag or emoji."""
    names_emoji: bool
    names_code: bool

    def passes_over(self, text: str) -> bool:
        return not self.for_text.starts.search(text)

    @cached_property
    def for_text(self) -> Rulebook:
        markdown, marks = self.reads_markdown, self.drops_marks
        hides = markdown and not self.keeps_words
        rules = [
            *_only(markdown, *latex.RULES),
            *_only(hides, fences.NAMED if self.names_code else fences.DROPPED),
            tags.PRONUNCIATION,
            *_only(marks, asides.THOUGHT, *asides.ORNAMENTS),
            *_only(markdown, *blocks.RULES, *tables.RULES),
            *_only(hides, links.DEFINITION),
            *_only(marks and markdown, *asides.STRUCK, footnotes.SUP_ELEMENT, footnotes.STAR),
            *_only(marks, *footnotes.RULES),
            tags.READ_ELEMENT,
            tags.KEEP_ELEMENT,
            *_only(markdown, *inlines.RULES, *emphasis.RULES),
            *_only(hides, *links.RULES, *html_tags.RULES),
            *tags.RULES,
            characters.ENTITY,
            *self._anywhere,
        ]
        return Rulebook(rules, self.lexicon)

    @cached_property
    def for_ssml(self) -> Rulebook:
        rules = [
            tags.READ_ELEMENT,
            *tags.RULES,
            *tags.XML_RULES,
            *_only(self.drops_marks, *asides.ORNAMENTS, *footnotes.RULES),
            characters.XML_ENTITY,
            *self._anywhere,
        ]
        return Rulebook(rules, self.lexicon.escaped() if self.lexicon else None)

    @cached_property
    def for_kept_text(self) -> Rulebook:
        """In the parts of an SSML document that stay as they are."""
        return Rulebook([*tags.RULES, *tags.XML_RULES])

    @cached_property
    def for_code(self) -> Rulebook:
        """In a code span, which may run on to the next line of a quote."""
        return Rulebook([blocks.QUOTE, *characters.RULES])

    @property
    def _anywhere(self) -> list[Search]:
        pictures = emoji.NAME if self.names_emoji else emoji.DROP
        has_emoji = self.names_emoji or (self.reads_markdown and not self.keeps_words)
        return [*characters.RULES, *_only(has_emoji, *pictures), tags.VOICE_TAG]


def _only(condition: bool, *rules: Search) -> tuple[Search, ...]:
    return rules if condition else ()
