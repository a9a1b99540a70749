"""Matching a pattern of `regex` on ASCII text with `re`, which compiles and fails far sooner.

`re` knows no Unicode properties, so each class is spelled out. Nor can it look behind by a length
that varies: an empty group stands for such a look-around, and `regex` has the last word on a
match that went through one.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

import regex

from saywhat.normalization.engine.openings import SYNTAX

Matcher = Callable[[str, int, int], Any]
"""As a pattern's `match`, from a start to an end."""

_ASCII = "".join(map(chr, range(128)))
_LEFT_OUT = "()"
_LOOK_AROUNDS = ("(?=", "(?!", "(?<=", "(?<!")


def matcher(source: str, exact: Callable[[], regex.Pattern[str]]) -> Matcher:
    """`exact` compiles the pattern itself, and is called only if it is needed."""
    pieces = list(_translate(iter(SYNTAX.findall(source))))
    sieve = re.compile("".join(pieces), re.ASCII).match

    def checked(text: str, start: int, end: int) -> Any:
        found = sieve(text, start, end)
        return exact().match(text, start, end) if found and "" in found.groups() else found

    return checked if _LEFT_OUT in pieces else sieve


def _translate(pieces: Iterator[str]) -> Iterator[str]:
    for piece in pieces:
        if piece in _LOOK_AROUNDS:
            inside = list(_rest_of_group(pieces))[:-1]
            # To look behind for none of several things is to look for each in turn.
            for branch in _branches(inside) if piece == "(?<!" else [inside]:
                whole = [piece, *branch, ")"]
                is_uneven = _looks_behind_unevenly(whole)
                yield _LEFT_OUT if is_uneven else "".join(map(_in_ascii, whole))
        else:
            yield _in_ascii(piece)


def _rest_of_group(pieces: Iterator[str]) -> Iterator[str]:
    depth = 1
    while depth:
        yield (piece := next(pieces))
        depth += (piece[0] == "(") - (piece == ")")


def _branches(pieces: list[str]) -> list[list[str]]:
    branches: list[list[str]] = [[]]
    remaining = iter(pieces)
    for piece in remaining:
        if piece == "|":
            branches.append([])
        else:
            branches[-1] += [piece, *(_rest_of_group(remaining) if piece[0] == "(" else ())]
    return branches


def _looks_behind_unevenly(pieces: list[str]) -> bool:
    return any(
        inner[0] in "|?*+{"
        for place, piece in enumerate(pieces, 1)
        if piece.startswith("(?<")
        for inner in _rest_of_group(iter(pieces[place:]))
    )


@cache
def _in_ascii(piece: str) -> str:
    if piece.startswith(r"\g"):
        return f"(?P={piece[3:-1]})"
    if r"\p" not in piece.lower():
        return piece
    members = regex.findall(piece, _ASCII)
    runs = re.finditer("1+", "".join("01"[one in members] for one in _ASCII))
    ranges = "".join(rf"\x{run.start():02x}-\x{run.end() - 1:02x}" for run in runs)
    return f"[{ranges}]" if ranges else r"\x80"
