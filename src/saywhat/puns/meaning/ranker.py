"""A small network that weighs the clues to each candidate."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import safetensors.torch
import torch
from torch import Tensor, nn

Clues = dict[str, Tensor]  # Each clue has a value for each candidate.

RANKERS = Path(__file__).parents[1] / "model" / "rankers"
HIDDEN = 32


class Ranker(nn.Module):
    """A weighted sum of the clues, and one hidden layer for how they bear on each other."""

    mean: Tensor
    spread: Tensor

    def __init__(self, clues: int) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(clues))
        self.register_buffer("spread", torch.ones(clues))
        self.direct = nn.Linear(clues, 1)
        self.hidden = nn.Sequential(nn.Linear(clues, HIDDEN), nn.GELU(), nn.Linear(HIDDEN, 1))

    @classmethod
    def load(cls, name: str) -> "Ranker":
        weights = safetensors.torch.load_file(RANKERS / f"{name}.safetensors")
        ranker = cls(len(weights["mean"]))
        ranker.load_state_dict(weights)
        return ranker.requires_grad_(False)

    def forward(self, rows: Tensor) -> Tensor:
        scaled = (rows - self.mean) / self.spread
        logits: Tensor = self.direct(scaled) + self.hidden(scaled)
        return logits.squeeze(-1)

    def chances(self, clues: Clues) -> list[float]:
        logits: Tensor = self(as_rows(clues))
        return logits.softmax(0).tolist()


def as_rows(clues: Clues) -> Tensor:
    return torch.stack([clues[name] for name in sorted(clues)], dim=1)


def columns(rows: Sequence[Mapping[str, float]]) -> Clues:
    return {name: torch.tensor([float(row[name]) for row in rows]) for name in rows[0]}
