"""Asking a model that XGBoost stored, without XGBoost.

Its library is slow to load, needs OpenMP, and hangs in a process that was forked after a call.
Only training (`boosting.py`) uses it.
"""

import json
import math
from collections.abc import Sequence
from functools import partial

from saywhat.normalization.classifier import ubjson
from saywhat.normalization.classifier.forest import Forest, Row, Tree


class Trees:
    def __init__(self, stored: bytes) -> None:
        """`stored` is in XGBoost's own binary JSON."""
        self.stored = stored
        field = partial(ubjson.fields, stored)
        trees = list(map(Tree, *map(field, Tree._fields)))
        (classes,), (intercepts,) = field("tree_info"), field("base_score")
        self.forest = Forest(trees[at] for at in sorted(range(len(trees)), key=classes.__getitem__))
        self.width = int(field("num_feature")[-1])
        self.classes = int(field("num_class")[0])
        """Zero where the model gives one number."""
        # XGBoost stores one for each class since 3.1, and stored a bare number before.
        self._intercepts: list[float] = json.loads(f"[{intercepts.strip('[]')}]")

    def __reduce__(self) -> tuple[type["Trees"], tuple[bytes]]:
        return Trees, (self.stored,)

    def predict(self, rows: Sequence[Row]) -> list[list[float]]:
        """For each row, a probability for each class; with two classes, for the second alone."""
        import numpy as np  # The speech style has no need of it, and starts sooner without.

        forest, found = self.forest, []
        leaves, size = np.frombuffer(forest.leaves, np.float32), len(forest.leaves) // 8 + 1
        for row in rows:
            reached = forest.reached(forest.ruled_out(row))
            bits = np.frombuffer(reached.to_bytes(size, "little"), np.uint8)
            found.append(leaves[np.unpackbits(bits, bitorder="little").view(bool).nonzero()])
        margins = np.reshape(found, (len(rows), self.classes or 1, -1)).sum(axis=2, dtype=float)
        if self.classes:
            odds = np.exp(margins + self._intercepts - margins.max(axis=1, keepdims=True))
            shares = odds / odds.sum(axis=1, keepdims=True)
        else:
            shares = 1 / (1 + np.exp(math.log(1 / self._intercepts[0] - 1) - margins))
        return list(shares.tolist())
