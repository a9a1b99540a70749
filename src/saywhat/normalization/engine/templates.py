r"""Templates: how a rule spells out its form, from the named parts of a vocabulary.

{day}          the part `day`, as a field of that name
{last:day}     the same part, as the field `last`
{=mark}        the text of the field `mark` again
<no_verb>      the condition `no_verb`, which takes no text
[a]  (a|b)     optional; one of several
#              a digit
a{2,4}         two to four of what stands before
\(             the character itself, as any other character is
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from inspect import signature
from typing import Any, NamedTuple

import regex

Fields = dict[str, Any]
Builder = Callable[..., Any]
"""Takes the fields that its parameters name, and gives a value, or None where there is none."""

_SYNTAX = re.compile(r"\{\d+(?:,\d*)?\}|\{[\w:=]+\}|<\w+>|\\.|.")
_OPERATORS = {"[": "(?:", "]": ")?", "(": "(?:", ")": ")", "|": "|", "#": "[0-9]"}


class Part(NamedTuple):
    """A pattern without capturing groups. `parse` gives what a match means, or None."""

    pattern: str
    parse: Callable[[str], Any] = str


class Phrase(NamedTuple):
    """A part that is a template itself. Without `build`, its fields are those of its user."""

    template: str
    build: Builder | None = None


class Condition(NamedTuple):
    """Look-arounds that say where a form is possible."""

    pattern: str


Entry = Part | Phrase | Condition


class Field(NamedTuple):
    name: str
    group: str
    part: Part | Phrase
    inner: Sequence["Field"] = ()


class Template:
    """A template as the source of a pattern, and the fields among that pattern's groups."""

    def __init__(self, text: str, vocabulary: Mapping[str, Entry], *, conditions: bool) -> None:
        self._vocabulary = vocabulary
        self._has_conditions = conditions
        self._groups = 0
        self.fields: list[Field] = []
        self.source = self._expand(text, self.fields)

    def _expand(self, text: str, fields: list[Field]) -> str:
        return _SYNTAX.sub(lambda piece: self._translate(piece[0], fields), text)

    def _translate(self, piece: str, fields: list[Field]) -> str:
        if len(piece) < 3:
            return _OPERATORS.get(piece) or re.escape(piece[-1])
        name = piece[1:-1]
        if name[0].isdecimal():
            return piece
        if name[0] == "=":
            return rf"\g<{[one.group for one in fields if one.name == name[1:]][-1]}>"
        field, _, part = name.rpartition(":")
        match entry := self._vocabulary[part]:
            case Condition(pattern):
                return f"(?:{pattern})" if self._has_conditions else ""
            case Phrase(template, None):
                return f"(?:{self._expand(template, fields)})"
        self._groups += 1
        group = f"g{self._groups}"
        inner: list[Field] = []
        fields.append(Field(field or part, group, entry, inner))
        source = entry.pattern if isinstance(entry, Part) else self._expand(entry.template, inner)
        return f"(?P<{group}>{source})"


def parse(fields: Sequence[Field], match: regex.Match[str], context: Fields) -> Fields | None:
    """The fields of a match, added to `context`. None if one of them has no value."""
    parsed = context.copy()
    for name, group, part, inner in fields:
        if (text := match[group]) is None:
            continue
        if isinstance(part, Part):
            value = part.parse(text)
        else:
            own = parse(inner, match, context | {"text": text})
            value = build(part.build, own) if own and part.build else None
        if value is None:
            return None
        parsed[name] = value
    return parsed


def build(builder: Builder, fields: Fields) -> object:
    return builder(**{name: fields[name] for name in parameters(builder) if name in fields})


@cache
def parameters(builder: Builder) -> tuple[str, ...]:
    return tuple(signature(builder).parameters)


def builders(fields: Sequence[Field]) -> Iterator[Builder]:
    for field in fields:
        if isinstance(field.part, Phrase) and field.part.build:
            yield field.part.build
            yield from builders(field.inner)


def any_of(words: Iterable[str]) -> str:
    """A pattern for a word list, which takes the longest word that fits."""
    longest_first = sorted(words, key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(map(re.escape, longest_first))})"
