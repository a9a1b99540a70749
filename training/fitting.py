"""Growing the speech model's trees, and calibrating them.

Each kind has trees of its own, grown on just the tokens that are offered it. They grow together,
under one softmax over a token's kinds, of which several may be right.
"""

import sys
from dataclasses import replace

import numpy as np
import xgboost
from scipy.sparse import csr_matrix

from saywhat.normalization.classifier import boosting, training
from saywhat.normalization.classifier.speech import SpeechModel, Words
from training.examples import Example

ROUNDS = 70
PARAMETERS = {
    "base_score": 0,
    "tree_method": "hist",
    "max_depth": 7,
    "eta": 0.3,
    "min_child_weight": 0.3,
    "gamma": 0.25,
    "colsample_bynode": 0.4,
    "max_delta_step": 3,
    "seed": 0,
}
TEMPERATURES = [tenths / 10 for tenths in range(6, 21)]


def fit(seen: list[Example], held_out: list[Example], words: Words) -> SpeechModel:
    """The temperature is found on `held_out`, and then the trees are grown again on everything."""
    everything = seen + held_out
    rows = (words.parts(one.candidates) for one in everything)
    names, matrix = training.tabulate(rows, len(everything))
    trial = grow(seen, matrix[: len(seen)], names, words)
    losses = {one: loss(replace(trial, temperature=one), held_out) for one in TEMPERATURES}
    temperature = min(losses, key=losses.get)
    right = np.mean(shares(replace(trial, temperature=temperature), held_out) > 0.5)
    print(f"held out: {right:.1%} right, at a temperature of {temperature}", file=sys.stderr)
    return replace(grow(everything, matrix, names, words), temperature=temperature)


def shares(model: SpeechModel, examples: list[Example]) -> np.ndarray:
    odds = model.weigh([one.candidates for one in examples])
    pairs = zip(examples, odds, strict=True)
    return np.array([sum(own[kind] for kind in one.right) for one, own in pairs])


def loss(model: SpeechModel, examples: list[Example]) -> float:
    return float(-np.log(shares(model, examples) + 1e-9).mean())


def grow(
    examples: list[Example], matrix: csr_matrix, names: list[str], words: Words
) -> SpeechModel:
    kinds = sorted({kind for one in examples for kind in one.candidates.readings})
    offered = np.array([[kind in one.candidates.readings for one in examples] for kind in kinds])
    right = np.array([[kind in one.right for one in examples] for kind in kinds])
    weights = np.array([one.weight for one in examples])
    matrix.sort_indices()
    # A column that a kind's tokens hardly have would only cost time.
    own_columns = [np.flatnonzero(matrix[rows].getnnz(axis=0) >= 3) for rows in offered]
    own_data = [
        xgboost.DMatrix(matrix[rows][:, columns])
        for rows, columns in zip(offered, own_columns, strict=True)
    ]
    boosters = [xgboost.Booster(PARAMETERS, [data]) for data in own_data]
    margins = np.where(offered, 0.0, -np.inf)
    for number in range(ROUNDS):
        odds = np.exp(margins - margins.max(axis=0))
        odds /= odds.sum(axis=0)
        target = (odds + 1e-30) * right
        gradient = (odds - target / target.sum(axis=0)) * weights
        curvature = np.maximum(2 * odds * (1 - odds), 1e-9) * weights
        for at, (booster, data, rows) in enumerate(zip(boosters, own_data, offered, strict=True)):
            booster.boost(data, number, grad=gradient[at, rows], hess=curvature[at, rows])
            margins[at, rows] = booster.predict(data, output_margin=True)
    columns: dict[str, int] = {}
    trees = {}
    for kind, booster, own in zip(kinds, boosters, own_columns, strict=True):
        used = sorted(boosting.used_columns(booster))
        places = {one: columns.setdefault(names[own[one]], len(columns)) for one in used}
        trees[kind] = boosting.compact(booster, places)
    return SpeechModel(columns, kinds, trees.__getitem__, 1.0, words)
