"""Encoder, its last hidden states joined, multi-head attention, and a linear head."""

from collections.abc import Sequence
from dataclasses import dataclass

import regex
import torch
from peft import LoraConfig, get_peft_model
from torch import Tensor, nn

from saywhat._errors import SaywhatError
from saywhat.puns.neural.gate import Gate
from saywhat.puns.neural.heads import Pointer, Tagger
from saywhat.puns.neural.options import Options
from saywhat.puns.resources.encoder import Encoder, Window, by_length
from saywhat.puns.resources.hardware import threads_for
from saywhat.puns.resources.words import Tokens, word_indices

WIDTH = 256
ATTENTION_HEADS = 8
LORA_RANK = 16
# Batches hold texts of like length, so without this the heads would hardly ever meet padding.
FEWEST_SLOTS = 32
UNSEEN = -1e4  # The logit of a word for which the tokenizer has no subword.


@dataclass(frozen=True)
class Reading:
    logits: dict[int, float]  # By the index of each word.
    log_odds: float  # That there is a pun, before calibration.
    passes: float  # The share of its probability that a gate lets through.


class Network(nn.Module):
    def __init__(
        self, options: Options, *, gated: bool = False, answers_on: torch.device | None = None
    ) -> None:
        super().__init__()
        self.options = options
        self.encoder = Encoder(options.encoder, answers_on=answers_on)
        if max(options.hidden_states, options.frozen_layers + 1) > self.encoder.depth:
            raise SaywhatError(
                f"{options.encoder} has {self.encoder.depth} layers: "
                "ask for fewer hidden states or frozen layers"
            )
        self._choose_what_learns()
        joined = self.encoder.width * options.hidden_states
        self.narrow = nn.Linear(joined, WIDTH)
        self.attention = nn.MultiheadAttention(
            WIDTH, ATTENTION_HEADS, options.attention_dropout, batch_first=True
        )
        self.norm = nn.LayerNorm(WIDTH)
        self.head = (Pointer if options.head == "pointer" else Tagger)(WIDTH, options)
        self.gate = Gate(joined) if gated else None

    def forward(self, windows: Sequence[Window]) -> tuple[Tensor, Tensor, Tensor]:
        """A state for each slot, which slots are padding, and how far each window passes."""
        joined = self.encoder(windows, self.options.hidden_states)
        subwords = self.narrow(joined).float()
        padding = padding_of(windows).to(subwords.device)
        averager = _averager(windows, padding.shape[1]).to(subwords.device)
        with torch.autocast(subwords.device.type, enabled=False):
            slots = averager @ subwords
            attended, _ = self.attention(slots, slots, slots, padding, need_weights=False)
            passes = torch.ones(len(windows))
            if self.gate is not None:
                passes = self.gate((averager[:, :1] @ joined)[:, 0])
            return self.norm(slots + attended), padding, passes

    def windows(self, texts: Sequence[Tokens]) -> list[Window]:
        return self.encoder.windows(texts, punctuation=self.options.punctuation)

    @torch.no_grad()
    def read(self, texts: Sequence[Tokens]) -> list[Reading]:
        """Texts must have a word. Where windows overlap, a word keeps its higher logit."""
        windows = self.windows(texts)
        logits = [dict.fromkeys(word_indices(tokens), UNSEEN) for tokens in texts]
        punniest = [(UNSEEN, 1.0)] * len(texts)
        for batch in by_length(windows):
            chosen = [windows[index] for index in batch]
            with threads_for(sum(len(window.ids) for window in chosen)):
                states, _, passing = self(chosen)
            rows = self.head(states).float().cpu()
            for window, row, passes in zip(chosen, rows, passing.tolist(), strict=True):
                known, first = logits[window.text], window.tokens.start
                words = [index for index in window.tokens if index in known]
                found = row[[index - first + 1 for index in words]]
                if isinstance(self.head, Pointer):
                    found -= row[0]  # Against "no pun", so that windows can be compared.
                for index, logit in zip(words, found.tolist(), strict=True):
                    known[index] = max(known[index], logit)
                if (log_odds := float(found.logsumexp(0))) > punniest[window.text][0]:
                    punniest[window.text] = log_odds, passes
        return [Reading(words, *whole) for words, whole in zip(logits, punniest, strict=True)]

    def learned(self) -> dict[str, nn.Parameter]:
        return {name: weights for name, weights in self.named_parameters() if weights.requires_grad}

    def ready_on(self, device: torch.device) -> "Network":
        """Folds the adapter into the encoder, so that it costs nothing when answering."""
        if self.options.tuning == "lora":
            self.encoder.model = self.encoder.model.merge_and_unload()
        self.encoder.ready_on(device)
        return self.to(device).eval()

    def _choose_what_learns(self) -> None:
        """Embeddings never learn: a few thousand jokes touch few of them, and they are large."""
        model = self.encoder.model.requires_grad_(False)
        tuned = {
            name: module
            for name, module in model.named_modules()
            if (layer := regex.search(r"\.(\d+)\.", name))
            and int(layer[1]) >= self.options.frozen_layers
        }
        if self.options.tuning == "full":
            nn.ModuleList(tuned.values()).requires_grad_(True)
            return
        linear = [name for name, module in tuned.items() if isinstance(module, nn.Linear)]
        if not linear:
            raise SaywhatError(f"{self.options.encoder} has no layers for LoRA: tune it in full")
        config = LoraConfig(r=LORA_RANK, lora_alpha=2 * LORA_RANK, target_modules=linear)
        self.encoder.model = get_peft_model(model, config)


def padding_of(windows: Sequence[Window]) -> Tensor:
    used = torch.tensor([len(window.tokens) + 1 for window in windows])
    return torch.arange(max(FEWEST_SLOTS, int(used.max()))) >= used[:, None]


def _averager(windows: Sequence[Window], slots: int) -> Tensor:
    """(window, slot, subword): a token's slot is the mean of its subwords; slot 0, of all."""
    shares = torch.zeros(len(windows), slots, max(len(window.ids) for window in windows))
    for row, window in zip(shares, windows, strict=True):
        first = window.tokens.start
        owners = [owner - first + 1 if owner >= 0 else 0 for owner in window.owners]
        row[owners, range(len(owners))] = 1
        row[0, : len(owners)] = 1
    return shares / shares.sum(-1, keepdim=True).clamp(min=1)
