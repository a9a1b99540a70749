"""Which rules are worth trying at a place in the text, derived from their patterns.

A token's opening is the sort of its first character, and of the two that follow its first run of
digits or letters: `1972 seats` opens with a digit, a space and a small letter. Walking a pattern
over an opening shows whether the two can fit. The walk errs only towards yes, and compiles nothing
but single character classes.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

import regex

Opening = tuple[str, ...]
"""For each place, the characters that may stand there."""

BARE_DIGITS: Opening = (digits, "")
"""With nothing after them that a pattern may take."""

_ALPHABETS = (ascii_lowercase, "абвгдеёжзийклмнопрстуфхцчшщъыьэюя")
_RUNS = {digits: digits} | {
    sort: small + small.upper() for small in _ALPHABETS for sort in (small, small.upper())
}
"""By the sort of its first character, those that a run may go on with."""
_SORTS = {one: sort for sort in (*_RUNS, " ") for one in sort}
_EXACT = 16
_RUN = re.compile("|".join(f"[{run}]+" for run in dict.fromkeys(_RUNS.values())))
_LITERAL = re.compile(r"(\(\?i\))?([^.]|\\\W)", re.DOTALL)
SYNTAX = re.compile(
    r"\((?:\?(?:<?[=!]|i?:|P<\w+>))?|\[(?:\\.|[^\]])+\]|\\(?:[pP]\{\w+\}|g<\w+>|x..|u....|.)"
    r"|(?:[?*+]|\{\d+,?\d*\})[?+]?|.",
    re.DOTALL,
)


class _Choice(NamedTuple):
    branches: Sequence[Sequence["_Node"]]


class _Repeat(NamedTuple):
    node: "_Node"
    is_optional: bool
    is_repeated: bool


_Node = str | _Choice | _Repeat
"""A string is a pattern for one character."""


class Index:
    """Finds the patterns that a text may open."""

    def __init__(self, sources: Sequence[str]) -> None:
        self._sources = sources
        self._classes: set[str] = set()
        self._stand_ins: dict[frozenset[str], str] = {}
        self._sort = lru_cache(maxsize=1 << 14)(self._find_sort)
        self.fitting = cache(self._find_fitting)

    def opening(self, text: str, start: int) -> Opening:
        run = _RUN.match(text, start)
        end = run.end() if run else start + 1
        first, second, third = text[start], text[end : end + 1], text[end + 1 : end + 2]
        if end > start + 1 or first not in ascii_uppercase:  # A lone capital stands for itself.
            first = self._sort(first)
        if third in _SORTS or (second and not third):
            return first, self._sort(second), _SORTS.get(third, "")
        return first, self._sort(second)

    def may_start(self, character: str) -> bool:
        return bool(self.fitting((self._sort(character),)))

    def fitting_exactly(self, text: str, start: int) -> list[int]:
        """Fewer than fit its opening, since the walk is over the text itself."""
        exact = (*text[start : start + _EXACT], "")[:_EXACT]
        places = self.fitting((self._sort(text[start]),))
        return [place for place in places if _walk(self._trees[place], 1, exact) > 1]

    @cached_property
    def _trees(self) -> list[_Node]:
        return [self._parse(iter(SYNTAX.findall(source)), "") for source in self._sources]

    def _find_fitting(self, opening: Opening) -> tuple[int, ...]:
        places = self.fitting(opening[:-1]) if len(opening) > 1 else range(len(self._trees))
        return tuple(place for place in places if _walk(self._trees[place], 1, opening) > 1)

    def _find_sort(self, character: str) -> str:
        """Characters that no pattern tells apart are one sort, which bounds the openings."""
        if character.isascii() or character in _SORTS or not self._trees:
            return _SORTS.get(character, character)
        admitted = frozenset(one for one in self._classes if _admits(one, character))
        return self._stand_ins.setdefault(admitted, character)

    def _parse(self, pieces: Iterator[str], flags: str) -> _Choice:
        branches: list[list[_Node]] = [[]]
        for piece in pieces:
            nodes = branches[-1]
            if piece == ")":
                break
            if piece == "|":
                branches.append([])
            elif piece[0] == "(":
                group = self._parse(pieces, "(?i)" if piece == "(?i:" else flags)
                nodes.append(_NOTHING if piece[-1] in "=!" else group)
            elif piece[0] in "?*+{":
                is_optional = piece[0] in "?*" or piece[1:2] == "0"
                nodes.append(_Repeat(nodes.pop(), is_optional, piece[0] != "?"))
            elif piece in (r"\b", "^", "$"):
                nodes.append(_NOTHING)
            elif piece.startswith(r"\g"):
                nodes.append(_Repeat("(?s).", True, True))
            else:
                nodes.append(flags + piece)
                self._classes.add(flags + piece)
        return _Choice(branches)


_NOTHING = _Choice([[]])


def _walk(node: _Node, places: int, opening: Opening) -> int:
    """From a set of places in the opening, as bits, to those where `node` can end."""
    if isinstance(node, str):
        return _step(node, places, opening)
    if isinstance(node, _Repeat):
        reached = new = _walk(node.node, places, opening)
        while node.is_repeated and (new := _walk(node.node, new, opening) & ~reached):
            reached |= new
        return reached | places * node.is_optional
    reached, past = 0, 1 << len(opening)
    for branch in node.branches:
        ends = places
        for inner in branch:
            if not 0 < ends < past:
                break
            ends = _walk(inner, ends, opening)
        if ends >= past:  # Past the opening anything may follow, so the pattern fits.
            return past
        reached |= ends
    return reached


def _step(pattern: str, places: int, opening: Opening) -> int:
    reached = 0
    if places & 2 and _admits(pattern, _RUNS.get(opening[0], "")):
        reached |= 2
    for place, sort in enumerate(opening):
        if places >> place & 1 and _admits(pattern, sort):
            reached |= 2 << place
    return reached


@lru_cache(maxsize=1 << 12)
def _admits(pattern: str, characters: str) -> bool:
    if not (literal := _LITERAL.fullmatch(pattern)):
        return _class(pattern).search(characters) is not None
    if literal[1]:
        return literal[2][-1].casefold() in characters.replace("ı", "i").casefold()
    return literal[2][-1] in characters


@cache
def _class(pattern: str) -> regex.Pattern[str]:
    return regex.compile(pattern)
