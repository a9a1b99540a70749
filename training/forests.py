"""Growing trees for each tag of a label, which is a kind and may have a form.

A tag's trees are grown on just the tokens where it tells one reading from another. They all grow
together, under one softmax over a token's labels, of which several may be right.
"""

import numpy as np
import xgboost
from scipy.sparse import csr_matrix

from saywhat.normalization.classifier import boosting
from saywhat.normalization.classifier.forms import tags_of
from saywhat.normalization.classifier.trees import Trees
from training.examples import Example


def grow(
    examples: list[Example],
    matrix: csr_matrix,
    names: list[str],
    parameters: dict[str, object],
    rounds: int,
    head_start: float = 0,
) -> tuple[dict[str, int], dict[str, Trees]]:
    """The columns that are used, and each tag's trees. The first label has the head start."""
    offers = [(row, one) for row, own in enumerate(examples) for one in own.candidates.readings]
    rows = np.array([row for row, _ in offers])
    firsts = np.searchsorted(rows, range(len(examples)))
    right = np.array([label in examples[row].right for row, label in offers])
    weights = np.array([one.weight for one in examples])
    matrix.sort_indices()
    groves = {}
    for tag in sorted({tag for _, label in offers for tag in tags_of(label)}):
        has_tag = np.array([tag in tags_of(label) for _, label in offers])
        counts = np.bincount(rows, has_tag)
        told = np.flatnonzero((counts > 0) & (counts < np.bincount(rows)))
        # A column that a tag's tokens hardly have would only cost time.
        columns = np.flatnonzero(matrix[told].getnnz(axis=0) >= 3)
        if len(columns):
            data = xgboost.DMatrix(matrix[told][:, columns])
            groves[tag] = xgboost.Booster(parameters, [data]), data, has_tag, told, columns

    def total(values: np.ndarray) -> np.ndarray:
        return np.bincount(rows, values)

    scores = np.zeros((len(groves), len(examples)))
    for number in range(rounds):
        margins = sum(own[rows] * one[2] for own, one in zip(scores, groves.values(), strict=True))
        margins[firsts] += head_start
        odds = np.exp(margins - np.maximum.reduceat(margins, firsts)[rows])
        odds /= total(odds)[rows]
        target = (odds + 1e-30) * right
        target /= total(target)[rows]
        for own, (booster, data, has_tag, told, _) in zip(scores, groves.values(), strict=True):
            share = total(odds * has_tag)
            gradient = (share - total(target * has_tag)) * weights
            curvature = np.maximum(2 * share * (1 - share), 1e-9) * weights
            booster.boost(data, number, grad=gradient[told], hess=curvature[told])
            own[told] = booster.predict(data, output_margin=True)
    kept: dict[str, int] = {}
    trees = {}
    for tag, (booster, *_, columns) in groves.items():
        used = sorted(boosting.used_columns(booster))
        places = {one: kept.setdefault(names[columns[one]], len(kept)) for one in used}
        trees[tag] = boosting.compact(booster, places)
    return kept, trees
