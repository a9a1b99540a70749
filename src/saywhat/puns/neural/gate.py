"""The gate on style that models of format 1 have. Training no longer makes one."""

import torch
from torch import Tensor, nn


class Gate(nn.Module):
    """A logistic regression on a text's mean encoder state."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.weights = nn.Parameter(torch.zeros(width))
        self.bias = nn.Parameter(torch.zeros(()))

    def forward(self, styles: Tensor) -> Tensor:
        """The probability that a text of each style is not ordinary prose."""
        return torch.sigmoid(styles @ self.weights + self.bias)
