"""Cutting a text at the places where a text much like it is cut."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import accumulate

_TOKEN = re.compile(r"\w+|.", re.DOTALL)


def cut_like(text: str, guides: Sequence[str], gaps: Sequence[str]) -> list[str]:
    """One piece for each guide. The guides are parted by the gaps, each a space or nothing.

    Where a gap is a space, the cut is between words, and takes the space there.
    """
    followed = list(map(str.__add__, guides, [*gaps, ""]))
    ends = accumulate(map(len, followed))
    places = [end - len(gap) for end, gap in zip(ends, gaps, strict=False)]
    if (joined := "".join(followed)) != text:
        places = _carry_over(places, joined, text)
    spaces = [space.start() for space in re.finditer(" ", text)]
    needs_space = [bool(gap and guide) for gap, guide in zip(gaps, guides[1:], strict=True)]
    pieces, start = [], 0
    for number, (place, gap) in enumerate(zip(places, gaps, strict=True)):
        end = max(start, place)
        if gap:
            # While there are words enough, no piece is left without.
            ahead = [start] * (not guides[number]) + spaces[bisect_right(spaces, start) :]
            ahead.append(len(text))
            end = _nearest(ahead[: max(1, len(ahead) - sum(needs_space[number:]))], place)
        pieces.append(text[start:end])
        start = end + (bool(gap) and text.startswith(" ", end))
    return [*pieces, text[start:]]


def _carry_over(places: list[int], guide: str, text: str) -> list[int]:
    """Exact where the two agree, and elsewhere at the word's edge that is about as far along."""
    old, new = _TOKEN.findall(guide), _TOKEN.findall(text)
    old_at, new_at = ([0, *accumulate(map(len, tokens))] for tokens in (old, new))
    # Spaces match anywhere, so they anchor nothing.
    matcher = SequenceMatcher(str.isspace, list(map(str.lower, old)), list(map(str.lower, new)))
    carried: list[int] = []
    for change, first, last, new_first, new_last in matcher.get_opcodes():
        start, end, edges = old_at[first], old_at[last], new_at[new_first : new_last + 1]
        for place in places[len(carried) :]:
            if place > end:
                break
            if change == "equal":
                carried.append(edges[0] + place - start)
            else:
                share = (place - start) / max(1, end - start)
                carried.append(_nearest(edges, edges[0] + share * (edges[-1] - edges[0])))
    return carried


def _nearest(places: list[int], wanted: float) -> int:
    return min(places, key=lambda place: abs(place - wanted))
