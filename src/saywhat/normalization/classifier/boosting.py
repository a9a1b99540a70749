"""Growing trees with XGBoost's Python package."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import xgboost
from scipy.sparse import csr_matrix

from saywhat._progress import progress
from saywhat.normalization.classifier.trees import Trees


def grow(
    matrix: csr_matrix,
    labels: Sequence[int],
    weights: Sequence[float],
    parameters: dict[str, Any],
    rounds: int,
) -> xgboost.Booster:
    matrix.sort_indices()
    data = xgboost.DMatrix(matrix, labels, weight=weights)
    booster = xgboost.Booster(parameters, [data])
    with progress("Growing trees", rounds) as advance:
        for number in range(rounds):
            booster.update(data, number)
            advance(1)
    return booster.reset()


def used_columns(booster: xgboost.Booster) -> set[int]:
    return {int(name.removeprefix("f")) for name in booster.get_score()}


def compact(booster: xgboost.Booster, columns: Mapping[int, int]) -> Trees:
    """With its columns renumbered. Nine in ten are never used, and each costs time in every row."""
    document = json.loads(booster.save_raw("json"))
    learner, width = document["learner"], str(max(columns.values(), default=0) + 1)
    learner["learner_model_param"]["num_feature"] = width
    for tree in learner["gradient_booster"]["model"]["trees"]:
        tree["tree_param"]["num_feature"] = width
        # A leaf names a column too, which means nothing.
        tree["split_indices"] = [columns.get(column, 0) for column in tree["split_indices"]]
    compacted = xgboost.Booster(model_file=bytearray(json.dumps(document).encode()))
    return Trees(bytes(compacted.save_raw("ubj")))
