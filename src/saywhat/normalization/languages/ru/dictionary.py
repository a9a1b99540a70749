"""The parses of a word. The only module that uses pymorphy3.

Its own walk of the dictionary makes three calls for each byte, so known words are read from its
files here. A test holds the answers to the library's.
"""

import struct
from array import array
from base64 import b64decode
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import pymorphy3

_RECORDS_FOLLOW = "\x01"


class Parse(NamedTuple):
    tag: Any
    lemma: str
    probability: float


class _Graph:
    """A word graph in dawgdic's format: a double array of nodes, then a guide to their edges."""

    def __init__(self, name: str) -> None:
        with Path(_analyzer().dictionary.path, name).open("rb") as file:
            self._units = array("I")
            self._units.fromfile(file, *struct.unpack("=I", file.read(4)))
            self._guide = file.read()[4:]

    def follow(self, key: bytes, node: int = 0) -> int | None:
        units = self._units
        unit = units[node]
        for label in key:
            node ^= (unit >> 10 << ((unit & 0x200) >> 6)) ^ label
            unit = units[node]
            if unit & 0x800000FF != label:
                return None
        return node

    def value(self, key: bytes, start: int) -> int:
        """Zero for a key that it lacks."""
        node = self.follow(key, start)
        if node is None or not (unit := self._units[node]) & 0x100:
            return 0
        return self._units[node ^ (unit >> 10 << ((unit & 0x200) >> 6))] & 0x7FFFFFFF

    def endings(self, node: int) -> list[bytes]:
        found, label = [], self._guide[2 * node]
        while label and (child := self.follow(edge := bytes([label]), node)):
            found += [edge + rest for rest in self.endings(child)]
            label = self._guide[2 * child + 1]
        return found or [b""]


_graph = cache(_Graph)


@cache
def _analyzer() -> Any:
    return pymorphy3.MorphAnalyzer(result_type=None)


def parses(word: str) -> list[Parse]:
    """The likeliest first. Those of a word that the dictionary lacks are guessed."""
    if not (known := known_parses(word)):
        return [Parse(tag, lemma, score) for _, tag, lemma, score, _ in _analyzer().parse(word)]
    graph = _graph("p_t_given_w.intdawg")
    if len(known) > 1 and (node := graph.follow(f"{word}:".encode())):
        millionths = [graph.value(str(one.tag).encode(), node) for one in known]
        if any(millionths):
            found = (Parse(*one[:2], own / 1e6) for one, own in zip(known, millionths, strict=True))
            return sorted(found, key=lambda one: -one.probability)
    return known


def known_parses(word: str) -> list[Parse]:
    """All as likely."""
    dictionary = _analyzer().dictionary
    found = [
        (dictionary.build_tag_info(*place), dictionary.build_normal_form(*place, spelling))
        for spelling, node in _spellings(word + _RECORDS_FOLLOW)
        for place in _places(node)
    ]
    return [Parse(tag, lemma, 1 / len(found)) for tag, lemma in found]


def _spellings(key: str) -> list[tuple[str, int]]:
    """Any е may stand for ё."""
    follow, (first, *others) = _graph("words.dawg").follow, key.split("е")
    found = [("", 0)]
    for choices in [[first], *([f"е{one}", f"ё{one}"] for one in others)]:
        found = [
            (spelling + piece, node)
            for spelling, start in found
            for piece in choices
            if (node := follow(piece.encode(), start)) is not None
        ]
    return [(spelling.removesuffix(_RECORDS_FOLLOW), node) for spelling, node in found]


@lru_cache(maxsize=1 << 13)
def _places(node: int) -> list[tuple[int, ...]]:
    """Each a paradigm and a form in it. Words that decline alike share the node."""
    return [struct.unpack(">HH", b64decode(one)) for one in _graph("words.dawg").endings(node)]
