"""The two ways to name a token. Slot 0 stands for the whole text; slot i + 1 for token i."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from saywhat.puns.neural.options import Options

# What is known of a text: its pun's slot, or one of these.
NO_PUN = 0
SOMEWHERE = -1

MASK_CONSTANT = 10.0
FOCUS = 2.0
PUN, BEFORE, AFTER, PADDING = 1, 0, 2, 3


class Pointer(nn.Module):
    """A softmax over positions. Slot 0 is the position for "no pun"."""

    def __init__(self, width: int, options: Options) -> None:
        super().__init__()
        self.mask = options.mask
        self.word = nn.Linear(width, 1)
        self.no_pun = nn.Linear(width, 1)
        if self.mask == "learned":
            self.masker = nn.Sequential(nn.Linear(width, 16), nn.Tanh(), nn.Linear(16, 1))

    def forward(self, states: Tensor) -> Tensor:
        return torch.cat([self.no_pun(states[:, :1]), self.word(states[:, 1:])], 1).squeeze(-1)

    def loss(self, states: Tensor, padding: Tensor, answers: Tensor) -> Tensor:
        logits = self(states)
        chances = torch.where(padding, self._masked(logits, states), logits).log_softmax(-1)
        anywhere = chances[:, 1:].logsumexp(-1)
        named = chances.gather(1, answers.clamp(min=0)[:, None]).squeeze(1)
        return -torch.where(answers == SOMEWHERE, anywhere, named)

    def _masked(self, logits: Tensor, states: Tensor) -> Tensor:
        match self.mask:
            case "hard":
                return torch.full_like(logits, -torch.inf)
            case "none":
                return logits
            case "subtract":
                return logits - MASK_CONSTANT
            case "multiply":
                return logits * -MASK_CONSTANT
            case "learned":
                learned: Tensor = self.masker(states).squeeze(-1)
                return logits + learned


class Tagger(nn.Module):
    """A state for each token. The token most probably in the pun state wins."""

    def __init__(self, width: int, options: Options) -> None:
        super().__init__()
        self.options = options
        self.state = nn.Linear(width, options.states)
        self.class_weights = torch.ones(options.states)

    def forward(self, states: Tensor) -> Tensor:
        chances: Tensor = self.state(states).log_softmax(-1)
        return chances[..., PUN]

    def weigh_classes(self, paddings: Tensor, answers: Sequence[int]) -> None:
        """Inverse frequencies, over the whole training set."""
        tags = self._tags(paddings, torch.tensor(answers))
        counts = torch.bincount(tags.flatten(), minlength=self.options.states).clamp(min=1)
        self.class_weights = counts.sum() / counts / self.options.states

    def loss(self, states: Tensor, padding: Tensor, answers: Tensor) -> Tensor:
        tags = self._tags(padding, answers)
        losses = nn.functional.cross_entropy(self.state(states[:, 1:]).mT, tags, reduction="none")
        if self.options.loss == "weighted":
            losses = losses * self.class_weights.to(tags.device)[tags]
        elif self.options.loss == "focal":
            losses = losses * (1 - torch.exp(-losses)) ** FOCUS
        return losses.sum(-1)

    def _tags(self, padding: Tensor, answers: Tensor) -> Tensor:
        past_pun = torch.arange(1, padding.shape[1], device=answers.device) - answers[:, None]
        if self.options.states == 2:
            return (past_pun == 0).long()
        tags = torch.where(past_pun < 0, BEFORE, torch.where(past_pun > 0, AFTER, PUN))
        return tags.masked_fill(padding[:, 1:], PADDING)
