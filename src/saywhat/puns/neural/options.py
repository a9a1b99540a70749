"""Every choice that training offers."""

from dataclasses import dataclass, fields
from typing import Literal, get_args, get_origin

from saywhat._errors import SaywhatError

Head = Literal["pointer", "tagger"]
Mask = Literal["hard", "none", "subtract", "multiply", "learned"]
Loss = Literal["plain", "weighted", "focal"]
Tuning = Literal["lora", "full"]


@dataclass(frozen=True, kw_only=True)
class Options:
    encoder: str = "FacebookAI/roberta-base"
    head: Head = "pointer"
    mask: Mask = "hard"
    states: int = 4
    loss: Loss = "plain"
    hidden_states: int = 4
    attention_dropout: float = 0.1
    punctuation: bool = True
    max_length: int = 30
    tuning: Tuning = "lora"
    frozen_layers: int = 0
    epochs: int = 4
    batch_size: int = 16
    learning_rate: float | None = None
    swaps: float = 0.1
    validation: float = 0.1
    seed: int = 0

    def __post_init__(self) -> None:
        for field in fields(self):
            choices = get_args(field.type)
            if get_origin(field.type) is Literal and getattr(self, field.name) not in choices:
                raise SaywhatError(f"{field.name} must be one of {', '.join(choices)}")
        for holds, rule in [
            (self.states in (2, 4), "states must be 2 or 4"),
            (self.hidden_states >= 1, "hidden states must be 1 or more"),
            (0 <= self.attention_dropout < 1, "attention dropout must be from 0 to under 1"),
            (self.max_length >= 1, "max length must be 1 or more"),
            (self.frozen_layers >= 0, "frozen layers must be 0 or more"),
            (self.epochs >= 1, "epochs must be 1 or more"),
            (self.batch_size >= 1, "batch size must be 1 or more"),
            (self.learning_rate is None or self.learning_rate > 0, "learning rate must be over 0"),
            (0 <= self.swaps <= 1, "swaps must be from 0 to 1"),
            (0 < self.validation < 1, "validation must be between 0 and 1"),
            (0 <= self.seed < 2**63, "seed must be from 0 to under 2**63"),
        ]:
            if not holds:
                raise SaywhatError(rule)
