"""Tells ordinary prose from jokes by its style, so that one odd word in it is not called a pun."""

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from saywhat.puns.neural.calibration import minimize

PENALTY = 0.1
WIDE_OPEN = 20.0


class Gate(nn.Module):
    """A logistic regression on a text's mean encoder state. Until fitted, it lets all through."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.weights = nn.Parameter(torch.zeros(width))
        self.bias = nn.Parameter(torch.tensor(WIDE_OPEN))

    def passes(self, style: Tensor) -> float:
        """The probability that a text of this style is not ordinary prose."""
        with torch.no_grad():
            return float(torch.sigmoid(style.to(self.weights) @ self.weights + self.bias))

    def fit(self, puns: list[Tensor], prose: list[Tensor]) -> None:
        styles = torch.stack(puns + prose)
        is_pun = (torch.arange(len(styles)) < len(puns)).float()
        mean, spread = styles.mean(0), styles.std(0).clamp(min=1e-3)
        scaled = (styles - mean) / spread

        def loss(line: Tensor) -> Tensor:
            error = binary_cross_entropy_with_logits(scaled @ line[1:] + line[0], is_pun)
            return error + PENALTY * line[1:].square().sum()

        line = minimize(loss, torch.zeros(len(mean) + 1))
        with torch.no_grad():
            self.weights.copy_(line[1:] / spread)
            self.bias.copy_(line[0] - (line[1:] / spread) @ mean)
