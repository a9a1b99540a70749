"""Walking many trees at once, with one bit of an integer for each leaf.

This is the idea of QuickScorer (Lucchese and others, 2015). At each split, the side that a missing
feature takes is laid out first. A feature that takes the other side rules out that first side's
leaves, and a row ends in the first leaf of each tree that nothing has ruled out. So only the
features that a row has cost time, and what a common word rules out can be remembered.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from ctypes import c_float
from functools import cached_property
from typing import Any

Row = Mapping[int, float]
"""The features that a token has, by column. The others are missing, not zero."""

_STEPS = 1 << 11
"""`total` rounds each leaf to one part in this many."""


class Forest:
    def __init__(self, trees: Iterable[Mapping[str, Any]]) -> None:
        """`trees` are as XGBoost stores them."""
        self.leaves: list[float] = []
        self._splits: defaultdict[int, list[tuple[float, bool, int, int]]] = defaultdict(list)
        self._first_leaves = 0
        for tree in trees:
            self._first_leaves |= 1 << len(self.leaves)
            self._lay_out(tree, 0)

    def _lay_out(self, tree: Mapping[str, Any], node: int) -> None:
        left, threshold = tree["left_children"][node], tree["split_conditions"][node]
        if left < 0:
            self.leaves.append(threshold)
            return
        right, is_left_first = tree["right_children"][node], tree["default_left"][node]
        start = len(self.leaves)
        self._lay_out(tree, left if is_left_first else right)
        split = threshold, is_left_first, start, len(self.leaves) - start
        self._splits[tree["split_indices"][node]].append(split)
        self._lay_out(tree, right if is_left_first else left)

    def ruled_out(self, column: int, value: float) -> int:
        """The leaves that one feature rules out. Those of a row are these, joined by `|`."""
        leaves, value = 0, c_float(value).value  # XGBoost compares in 32 bits.
        for threshold, is_left_first, start, count in self._splits.get(column, ()):
            if (value < threshold) != is_left_first:
                leaves |= (1 << count) - 1 << start
        return leaves

    def reached(self, ruled_out: int) -> int:
        """Adding one to a tree's bits carries up to its first leaf that is left."""
        return (ruled_out + self._first_leaves) & ~ruled_out

    def total(self, ruled_out: int) -> float:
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
