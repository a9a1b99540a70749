"""All templates in one tree, so that what they begin with is read once."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from saywhat.normalization.engine.spoken.rules import Part, Parts, Reader, Rule, openings
from saywhat.normalization.engine.spoken.words import MOST_WORDS, Words

Ending = tuple[int, Rule, list[str]]
"""A rule's place in the list, the rule, and the names of its fields."""
Match = tuple[Ending, tuple[Any, ...]]
"""With the values of those fields."""
Step = tuple[frozenset[str], Reader, "_Node"]
"""The keys that a part's second word may have, its reader, and where it leads."""


class _Node:
    def __init__(self) -> None:
        self.rules: list[Ending] = []
        self.words: dict[str, _Node] = {}
        self.parts: dict[Part, _Node] = {}

    @cached_property
    def steps(self) -> dict[str, list[Step]]:
        """The parts that can come next, by the key that they start with."""
        found: dict[str, list[Step]] = {}
        for part, node in self.parts.items():
            for key, seconds in part.starts.items():
                found.setdefault(key, []).append((seconds, part.read, node))
        return found

    @cached_property
    def awaited(self) -> frozenset[str]:
        """The keys without which no rule can end here or go on. Empty where one ends."""
        return frozenset(() if self.rules else (*self.words, *self.steps))


class Grammar:
    def __init__(self, rules: Sequence[Rule], parts: Parts, binding: frozenset[str]) -> None:
        """`binding` are the words that may belong with the word before them, as a unit does."""
        self.rules = rules
        self.binding = binding
        self._root = _Node()
        for place, rule in enumerate(rules):
            for spelling in rule.spellings():
                node, fields = self._root, []
                for item in spelling:
                    if item.startswith("{"):
                        names = item.strip("{}").split(":")
                        node = node.parts.setdefault(parts[names[-1]], _Node())
                        fields.append(names[0])
                    else:
                        node = node.words.setdefault(item, _Node())
                node.rules.append((place, rule, fields))
        self._openers = openings(
            [(word, node.awaited) for word, node in self._root.words.items()]
            + [pair for part in self._root.parts for pair in part.starts.items()]
        )
        self._anchored = [
            (part.anchor, (frozenset[str](), part.read, node))
            for part, node in self._root.parts.items()
            if part.anchor
        ]

    def starts(self, words: Words) -> dict[int, list[Step]]:
        """Each place at which a token can start, with the anchored parts to try there."""
        openers, keys = self._openers, words.keys
        found: dict[int, list[Step]] = {
            at: []
            for at, key in enumerate(keys)
            if key in openers and (not openers[key] or keys[at + 1] in openers[key])
        }
        for anchor, step in self._anchored:
            done = 0
            places = [at for at, key in enumerate(keys) if key == anchor] if anchor in keys else []
            for last in places:
                for at in range(max(done, last - MOST_WORDS), last):
                    found.setdefault(at, []).append(step)
                done = last
        return found

    def matches(self, words: Words, start: int, anchored: list[Step]) -> dict[int, list[Match]]:
        """By where they end."""
        keys, limit = words.keys, start + MOST_WORDS
        found: dict[int, list[Match]] = {}
        waiting: list[tuple[_Node, int, tuple[Any, ...]]] = [(self._root, start, ())]
        while waiting:
            node, at, values = waiting.pop()
            for ending in node.rules:
                found.setdefault(at, []).append((ending, values))
            key, second = keys[at], keys[at + 1]
            if key in node.words and at < limit:
                waiting.append((node.words[key], at + 1, values))
            steps = node.steps.get(key, [])
            for seconds, read, child in steps + anchored if at == start else steps:
                if not seconds or second in seconds:
                    for end, value in read(words, at):
                        if end <= limit and (child.rules or keys[end] in child.awaited):
                            waiting.append((child, end, (*values, value)))
        return found
