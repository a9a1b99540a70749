"""Walking many trees at once, with one bit of an integer for each leaf.

This is the idea of QuickScorer (Lucchese and others, 2015). At each split, the side that a missing
feature takes is laid out first. A feature that takes the other side rules out that first side's
leaves, and a row ends in the first leaf of each tree that nothing has ruled out. So only the
features that a row has cost time, and what each rules out is remembered.
"""

from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache, reduce
from itertools import accumulate
from operator import or_
from struct import Struct
from typing import NamedTuple

Feature = int | tuple[int, float]
"""A column with its value. Most values are 1, and those are left out."""
Row = Sequence[Feature]
"""The features that a token has. The others are missing, not zero."""

_SINGLE = Struct("f")
_SPLIT = Struct("f?II")
"""Its threshold, whether its left side is first, and the start and count of that side's leaves."""
_STEPS = 1 << 11
"""`score` rounds each leaf to one part in this many."""


class Tree(NamedTuple):
    """As XGBoost stores it, with an item in each field for each node."""

    left_children: Sequence[int]
    right_children: Sequence[int]
    split_indices: Sequence[int]
    split_conditions: Sequence[float]
    default_left: Sequence[int]


class Forest:
    def __init__(self, trees: Iterable[Tree]) -> None:
        self.leaves = array("f")
        self._splits: defaultdict[int, bytearray] = defaultdict(bytearray)
        self._first_leaves = 0
        for tree in trees:
            self._first_leaves |= 1 << len(self.leaves)
            self._lay_out(tree)
        self._steps = cache(self._find_steps)
        self._remembered = lru_cache(maxsize=1 << 12)(self.ruled_out_by)

    def _lay_out(self, tree: Tree) -> None:
        lefts, rights, columns, thresholds, defaults = tree
        leaves, splits = self.leaves, self._splits

        def visit(node: int) -> None:
            if lefts[node] < 0:
                leaves.append(thresholds[node])
                return
            is_left_first, start = defaults[node], len(leaves)
            visit(lefts[node] if is_left_first else rights[node])
            count = len(leaves) - start
            splits[columns[node]] += _SPLIT.pack(thresholds[node], is_left_first, start, count)
            visit(rights[node] if is_left_first else lefts[node])

        visit(0)

    def _find_steps(self, column: int) -> tuple[list[float], list[int]]:
        """A column's thresholds, and what a value rules out before, between and after them."""
        sides: defaultdict[float, list[int]] = defaultdict(lambda: [0, 0])
        for threshold, is_left_first, start, count in _SPLIT.iter_unpack(self._splits[column]):
            sides[threshold][is_left_first] |= (1 << count) - 1 << start
        thresholds = sorted(sides)
        as_above = accumulate((sides[one][True] for one in thresholds), or_, initial=0)
        as_below = accumulate((sides[one][False] for one in thresholds[::-1]), or_, initial=0)
        return thresholds, list(map(or_, as_above, list(as_below)[::-1]))

    def ruled_out_by(self, feature: Feature) -> int:
        column, value = (feature, 1) if isinstance(feature, int) else feature
        if column not in self._splits:
            return 0
        thresholds, leaves = self._steps(column)
        (value,) = _SINGLE.unpack(_SINGLE.pack(value))  # XGBoost compares in 32 bits.
        return leaves[bisect_right(thresholds, value)]

    def ruled_out(self, row: Row) -> int:
        return reduce(or_, filter(None, map(self._remembered, row)), 0)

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
