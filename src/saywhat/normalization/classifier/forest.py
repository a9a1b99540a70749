"""Walking many trees at once, with one bit of an integer for each leaf.

This is the idea of QuickScorer (Lucchese and others, 2015). At each split, the side that a missing
feature takes is laid out first. A feature that takes the other side rules out that first side's
leaves, and a row ends in the first leaf of each tree that nothing has ruled out. So only the
features that a row has cost time, and what each rules out is remembered.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache, reduce
from operator import or_
from struct import Struct
from typing import Any

Feature = int | tuple[int, float]
"""A column with its value. Most values are 1, and those are left out."""
Row = Sequence[Feature]
"""The features that a token has. The others are missing, not zero."""

_SINGLE = Struct("f")
_STEPS = 1 << 11
"""`score` rounds each leaf to one part in this many."""


class Forest:
    def __init__(self, trees: Iterable[Mapping[str, Any]]) -> None:
        """`trees` are as XGBoost stores them."""
        self.leaves: list[float] = []
        self._splits: defaultdict[int, list[tuple[float, bool, int, int]]] = defaultdict(list)
        self._first_leaves = 0
        for tree in trees:
            self._first_leaves |= 1 << len(self.leaves)
            self._lay_out(tree)
        self._ruled_out = lru_cache(maxsize=1 << 12)(self._find_ruled_out)

    def _lay_out(self, tree: Mapping[str, Any]) -> None:
        lefts, rights = tree["left_children"], tree["right_children"]
        thresholds, leaves = tree["split_conditions"], self.leaves

        def visit(node: int) -> None:
            if lefts[node] < 0:
                leaves.append(thresholds[node])
                return
            is_left_first, start = tree["default_left"][node], len(leaves)
            visit(lefts[node] if is_left_first else rights[node])
            split = thresholds[node], is_left_first, start, len(leaves) - start
            self._splits[tree["split_indices"][node]].append(split)
            visit(rights[node] if is_left_first else lefts[node])

        visit(0)

    def _find_ruled_out(self, feature: Feature) -> int:
        column, value = (feature, 1) if isinstance(feature, int) else feature
        (value,) = _SINGLE.unpack(_SINGLE.pack(value))  # XGBoost compares in 32 bits.
        leaves = 0
        for threshold, is_left_first, start, count in self._splits.get(column, ()):
            if (value < threshold) != is_left_first:
                leaves |= (1 << count) - 1 << start
        return leaves

    def ruled_out(self, row: Row) -> int:
        return reduce(or_, filter(None, map(self._ruled_out, row)), 0)

    def reached(self, ruled_out: int) -> int:
        """Adding one to a tree's bits carries up to its first leaf that is not ruled out."""
        return (ruled_out + self._first_leaves) & ~ruled_out

    def score(self, ruled_out: int) -> float:
        """The sum of the leaves that are reached, added up a binary digit at a time."""
        reached, steps = self.reached(ruled_out), 0
        lowest, digits = self._binary_digits
        for leaves in digits:
            steps += steps + (reached & leaves).bit_count()
        return steps / _STEPS + lowest * reached.bit_count()

    @cached_property
    def _binary_digits(self) -> tuple[float, list[int]]:
        """The lowest leaf. For each digit of a leaf's height above it, the leaves that have a 1."""
        lowest = min(self.leaves)
        heights = [round((leaf - lowest) * _STEPS) for leaf in reversed(self.leaves)]
        width = max(heights).bit_length() or 1
        written = "".join([bin(height | 1 << width)[3:] for height in heights])
        return lowest, [int(written[place::width], 2) for place in range(width)]
