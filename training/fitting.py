"""Growing the speech model's trees, and calibrating them."""

import sys
from dataclasses import replace

import numpy as np
from scipy.sparse import csr_matrix

from saywhat.normalization.classifier import training
from saywhat.normalization.classifier.speech import SpeechModel, Words
from training import forests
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
    columns, trees = forests.grow(examples, matrix, names, PARAMETERS, ROUNDS)
    return SpeechModel(columns, list(trees), trees.__getitem__, 1.0, words)
