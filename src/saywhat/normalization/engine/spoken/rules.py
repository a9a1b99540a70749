"""Rules on words: a name, a template, and a builder of a value for each reading.

In a template, `of` is that word and `past|after` one of them. `{day}` is the part `day`, and
`{last:day}` the same as the field `last`. Square brackets hold what may be missing.
"""

import inspect
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import Any

from saywhat.normalization.engine.spoken.words import Stretch, Words
from saywhat.normalization.values import Value

Found = Sequence[tuple[int, Any]]
"""Each place at which a part can end, with its value."""
Reader = Callable[[Words, int], Found]
Openings = Mapping[str, frozenset[str]]
"""The keys that something can start with, and those that can follow each. Empty: any can."""
Condition = Callable[[Stretch], bool]
Builder = Callable[..., Value | None]
"""Gets the fields that its parameters name, and the match as `stretch`. None: no such value."""

UNSURE = "CARDINAL_unsure"
"""The label of a reading that takes no side, for when the classifier cannot: `5 pounds`."""

_ITEM = re.compile(r"[\[\]]|[^\s\[\]]+")


class Pass(Enum):
    """The readings that write nothing. Each one's value is its label."""

    KEEP = "PLAIN"
    """The words stay as they are."""
    APART = "PLAIN_apart"
    """The words are not one token, and are read one shorter token at a time."""


@dataclass(frozen=True, eq=False)
class Part:
    read: Reader
    starts: Openings
    anchor: str = ""
    """For a part that can start with any word: one that it always holds."""


class Parts(dict[str, Part]):
    def define(
        self, *starts: Iterable[str], then: Iterable[str] = (), anchor: str = ""
    ) -> Callable[[Reader], Reader]:
        """Makes a function the part of its name.

        `starts` hold the key, or the two keys, that it can start with. Where it always has a second
        key, `then` holds those.
        """
        seconds = frozenset(then)
        split = (start.split() for some in starts for start in some)
        found = openings((first, frozenset(rest) or seconds) for first, *rest in split)

        def register(read: Reader) -> Reader:
            self[read.__name__] = Part(read, found, anchor)
            return read

        return register

    def table(self, name: str, values: Mapping[str, Any]) -> None:
        """A part that is the longest of some phrases."""
        phrases = {tuple(phrase.split()): value for phrase, value in values.items()}
        sizes: dict[str, set[int]] = {}
        for keys in phrases:
            sizes.setdefault(keys[0], set()).add(len(keys))
        longest_first = {first: sorted(some, reverse=True) for first, some in sizes.items()}

        def read(words: Words, at: int) -> Found:
            for size in longest_first.get(words.keys[at], ()):
                if (phrase := tuple(words.keys[at : at + size])) in phrases:
                    return ((at + size, phrases[phrase]),)
            return ()

        self[name] = Part(read, openings((keys[0], frozenset(keys[1:2])) for keys in phrases))


def openings(pairs: Iterable[tuple[str, frozenset[str]]]) -> Openings:
    """All that any of some openings allows."""
    found: dict[str, frozenset[str]] = {}
    for first, seconds in pairs:
        known = found.get(first, seconds)
        found[first] = known | seconds if known and seconds else frozenset()
    return found


@dataclass(frozen=True, eq=False)
class Rule:
    name: str
    template: str
    builders: Mapping[str, Builder]
    """By label: a kind, and after a `_` whatever tells it from another reading of that kind."""
    when: Condition | None = None
    doubts: Mapping[Pass, Condition] = field(default_factory=dict)

    def values(self, fields: Iterable[tuple[str, Any]], stretch: Stretch) -> dict[str, Value]:
        if self.when and not self.when(stretch):
            return {}
        given, found = dict(fields, stretch=stretch), {}
        for label, builder, parameters in self._calls:
            value = builder(*map(given.get, parameters, parameters.values()))
            if value is not None:
                found[label] = value
        for doubt, is_possible in self.doubts.items() if found else ():
            if is_possible(stretch):
                found[doubt.value] = doubt
        return found

    @cached_property
    def _calls(self) -> list[tuple[str, Builder, dict[str, Any]]]:
        return [(label, one, _defaults(one)) for label, one in self.builders.items()]

    def spellings(self) -> list[list[str]]:
        """The template with and without each of its optional pieces."""
        return _expand(iter(_ITEM.findall(self.template)))


def rule(
    name: str,
    template: str,
    *,
    when: Condition | None = None,
    keep: Condition | None = None,
    apart: Condition | None = None,
    **builders: Builder,
) -> Rule:
    """`when` says where the rule is possible, and `keep` and `apart` where each `Pass` is."""
    doubts = {Pass.KEEP: keep, Pass.APART: apart}
    return Rule(name, template, builders, when, {one: it for one, it in doubts.items() if it})


def kind_of(label: str) -> str:
    return label.partition("_")[0]


def _defaults(builder: Builder) -> dict[str, Any]:
    return {name: one.default for name, one in inspect.signature(builder).parameters.items()}


def _expand(items: Iterator[str]) -> list[list[str]]:
    spellings: list[list[str]] = [[]]
    for item in items:
        if item == "]":
            break
        endings = [*_expand(items), []] if item == "[" else [[one] for one in item.split("|")]
        spellings = [spelling + ending for spelling in spellings for ending in endings]
    return spellings
