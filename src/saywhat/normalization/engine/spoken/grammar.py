"""All templates in one tree, so that what they begin with is read once."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from saywhat.normalization.engine.spoken.rules import Found, Part, Parts, Reader, Rule, openings
from saywhat.normalization.engine.spoken.words import MOST_WORDS, Words

Match = tuple[int, Rule, dict[str, Any]]
"""The rule's place in the list, the rule, and its fields."""
Step = tuple[frozenset[str], str, Reader, "_Node"]
"""The keys that a part's second word may have, its field, its reader, and where it leads."""


class _Node:
    def __init__(self) -> None:
        self.rules: list[tuple[int, Rule]] = []
        self.words: dict[str, _Node] = {}
        self.parts: dict[tuple[str, Part], _Node] = {}

    @cached_property
    def steps(self) -> dict[str, list[Step]]:
        """The parts that can come next, by the key that they start with."""
        found: dict[str, list[Step]] = {}
        for (field, part), node in self.parts.items():
            for key, seconds in part.starts.items():
                found.setdefault(key, []).append((seconds, field, part.read, node))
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
                node = self._root
                for item in spelling:
                    if item.startswith("{"):
                        names = item.strip("{}").split(":")
                        node = node.parts.setdefault((names[0], parts[names[-1]]), _Node())
                    else:
                        node = node.words.setdefault(item, _Node())
                node.rules.append((place, rule))
        self._openers = openings(
            [(word, node.awaited) for word, node in self._root.words.items()]
            + [pair for _, part in self._root.parts for pair in part.starts.items()]
        )
        self._anchored = [
            (part.anchor, (frozenset[str](), field, part.read, node))
            for (field, part), node in self._root.parts.items()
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
        known: dict[tuple[Reader, int], Found] = {}
        waiting: list[tuple[_Node, int, dict[str, Any]]] = [(self._root, start, {})]
        while waiting:
            node, at, fields = waiting.pop()
            for place, rule in node.rules:
                found.setdefault(at, []).append((place, rule, fields))
            if at < limit and (child := node.words.get(keys[at])):
                waiting.append((child, at + 1, fields))
            steps, second = node.steps.get(keys[at], []), keys[at + 1]
            for seconds, field, read, child in steps + anchored if at == start else steps:
                if seconds and second not in seconds:
                    continue
                if (ends := known.get((read, at))) is None:
                    ends = known[read, at] = read(words, at)
                for end, value in ends:
                    if end <= limit and (child.rules or keys[end] in child.awaited):
                        waiting.append((child, end, {**fields, field: value}))
        return found
