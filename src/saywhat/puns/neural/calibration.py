"""From the network's log odds to a probability that can be believed, and a default threshold."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

THRESHOLDS = [step / 100 for step in range(5, 100, 5)]


@dataclass(frozen=True)
class Detection:
    slope: float
    bias: float
    threshold: float
    further_threshold: float | None = None  # For more puns of one text, if it learned to see them.

    def probability(self, log_odds: float) -> float:
        return 0.5 + 0.5 * math.tanh((self.slope * log_odds + self.bias) / 2)


def calibrate(
    log_odds: Sequence[float], is_pun: Sequence[bool], weights: Sequence[float]
) -> Detection:
    """Platt scaling, then the threshold with the best expected F1."""
    odds, puns, counts = (torch.tensor(column).double() for column in (log_odds, is_pun, weights))
    # Platt's soft targets keep the slope finite where the classes do not overlap.
    positive, negative = puns.sum(), (1 - puns).sum()
    targets = torch.where(puns > 0, (positive + 1) / (positive + 2), 1 / (negative + 2))

    def loss(line: Tensor) -> Tensor:
        logits = line[0] * odds + line[1]
        return binary_cross_entropy_with_logits(logits, targets, counts)

    line = minimize(loss, torch.zeros(2).double())
    fitted = torch.sigmoid(line[0] * odds + line[1])

    def expected_f1(threshold: float) -> float:
        # By probabilities, since a few hundred labels give a curve too ragged to have a true peak.
        called = counts * (fitted >= threshold)
        return float(2 * called @ fitted / (called.sum() + counts @ fitted))

    return Detection(float(line[0]), float(line[1]), max(THRESHOLDS, key=expected_f1))


def minimize(loss: Callable[[Tensor], Tensor], start: Tensor) -> Tensor:
    point = start.clone().requires_grad_()
    optimizer = torch.optim.LBFGS([point], max_iter=200, line_search_fn="strong_wolfe")

    def step() -> Tensor:
        optimizer.zero_grad()
        value = loss(point)
        torch.autograd.backward(value)
        return value

    optimizer.step(step)  # type: ignore[no-untyped-call]
    return point.detach()
