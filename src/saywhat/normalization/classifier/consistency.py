"""What holds of every model that training has written, with a checksum in its manifest or not."""

import math
from collections.abc import Iterator

from saywhat.normalization.classifier.features import FEATURE_SETS
from saywhat.normalization.classifier.model import Model
from saywhat.normalization.kinds import Kind

_ALWAYS_TAUGHT = {Kind.PLAIN, Kind.PUNCT, Kind.CARDINAL}
_SEEN = {"said", "spelled", "both", "mostly said", "mostly spelled"}


def faults_of(model: Model) -> Iterator[str]:
    kinds, columns, width = list(model.kinds), model.columns, model.kind_trees.width
    is_in_order = kinds == sorted(_ALWAYS_TAUGHT.union(kinds))
    if not is_in_order or len(kinds) != model.kind_trees.classes:
        yield "its kinds are not those of its trees"
    # Trees without a split have one column all the same.
    is_numbered = sorted(columns.values()) == list(range(width)) or (width, columns) == (1, {})
    if not is_numbered:
        yield "its columns are not those of its trees"
    is_published = model.feature_set == "published"
    if model.feature_set not in FEATURE_SETS or any(
        name.startswith("codes") != is_published for name in columns
    ):
        yield f"its columns are not the features {model.feature_set!r}"
    if not (model.year_trees and model.range_trees) and _has_idle_column(model):
        yield "a set of its trees is not listed"
    if not set(model.seen.values()) <= _SEEN:
        yield "its table of seen words holds other values"
    if not model.seen and any(name.startswith("seen=") for name in columns):
        yield "its table of seen words is empty"
    for kind, readings in model.learned.items():
        if kind not in Kind.__members__ or set(map(type, readings.values())) != {str}:
            yield f"its learned readings of {kind} are empty, or of no known kind"


def _has_idle_column(model: Model) -> bool:
    """Training keeps only the columns that some tree splits on."""
    stages = [one for one in (model.kind_trees, model.year_trees, model.range_trees) if one]
    return not all(
        any(
            one.forest.ruled_out([(column, end)]) for one in stages for end in (math.inf, -math.inf)
        )
        for column in model.columns.values()
    )
