"""The only module that knows transformers. It maps subwords to tokens by their offsets."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import torch
import transformers
from safetensors import SafetensorError, safe_open
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers.utils.hub import cached_file

from saywhat._errors import SaywhatError
from saywhat.puns.resources import hub
from saywhat.puns.resources.hardware import fastest_dtype
from saywhat.puns.resources.words import Tokens, write_out

# Shorter than most encoders allow: puns are short, and attention costs the square of the length.
WINDOW = 128
SUBWORDS_A_BATCH = 1024


@dataclass(frozen=True)
class Window:
    """A stretch of one text that fits the encoder."""

    text: int
    ids: list[int]
    owners: list[int]  # The token of each subword; -1 for a special one.

    @property
    def tokens(self) -> range:
        owned = [owner for owner in self.owners if owner >= 0]
        return range(owned[0], owned[-1] + 1) if owned else range(0)


class Encoder(nn.Module):
    """A hub model or a local folder, with its tokenizer."""

    def __init__(
        self, name: str, *, masked: bool = False, answers_on: torch.device | None = None
    ) -> None:
        """One that only `answers_on` a device is loaded in that device's precision."""
        super().__init__()
        dtype = torch.float32 if answers_on is None else fastest_dtype(answers_on)

        def load(source: str) -> tuple[Any, Any]:
            revision = hub.REVISIONS.get(source, "main")
            model = _load_model(source, revision, masked, dtype)
            tokenizer = transformers.AutoTokenizer.from_pretrained(source, revision=revision)
            # Without its files, a tokenizer is built all the same, and knows no word.
            if len(tokenizer) <= len(tokenizer.all_special_tokens):
                raise OSError("its tokenizer's files are missing")
            return tokenizer, model

        with _loading(name):
            self.tokenizer, self.model = hub.cache_first(name, load)
        if not self.tokenizer.is_fast:
            raise SaywhatError(f"the tokenizer of {name} gives no offsets: choose another encoder")
        self.width: int = self.model.config.hidden_size
        self.depth: int = self.model.config.num_hidden_layers
        self.window: int = min(WINDOW, self.tokenizer.model_max_length)

    def ready_on(self, device: torch.device) -> "Encoder":
        """Readies it for answering, not for training."""
        return self.to(device, fastest_dtype(device)).eval().requires_grad_(False)

    def ready_to_learn(self, device: torch.device) -> None:
        if device.type == "cpu":  # There, fused attention is slow to give gradients.
            self.model.set_attn_implementation("eager")

    def windows(self, texts: Sequence[Tokens], *, punctuation: bool = True) -> list[Window]:
        """One window for a short text, and overlapping ones for a long text."""
        if not texts:
            return []
        written = [write_out(tokens, punctuation=punctuation) for tokens in texts]
        encoded = self.tokenizer(
            [text for text, _ in written],
            max_length=self.window,
            stride=self.window // 4,
            truncation=True,
            return_overflowing_tokens=True,
            return_offsets_mapping=True,
        )
        return [
            Window(text, ids, [written[text][1][b - 1] if b > a else -1 for a, b in offsets])
            for text, ids, offsets in zip(
                encoded["overflow_to_sample_mapping"],
                encoded["input_ids"],
                encoded["offset_mapping"],
                strict=True,
            )
        ]

    def forward(self, windows: Sequence[Window], layers: int = 1) -> Tensor:
        """The last `layers` hidden states of each subword, joined: (window, subword, feature)."""
        states = self.model.base_model(**self.inputs(windows), output_hidden_states=True)
        return torch.cat(states.hidden_states[-layers:], dim=-1).float()

    def inputs(self, windows: Sequence[Window]) -> dict[str, Tensor]:
        rows = [torch.tensor(window.ids) for window in windows]
        ids = pad_sequence(rows, batch_first=True, padding_value=self.tokenizer.pad_token_id or 0)
        seen = pad_sequence([torch.ones_like(row) for row in rows], batch_first=True)
        return {
            "input_ids": ids.to(self.model.device),
            "attention_mask": seen.to(self.model.device),
        }


def by_length(windows: Sequence[Window]) -> Iterator[list[int]]:
    """Batches of indices. Windows of like length go together, so that little is padding."""
    batch: list[int] = []
    for index in sorted(range(len(windows)), key=lambda i: len(windows[i].ids)):
        if batch and (len(batch) + 1) * len(windows[index].ids) > SUBWORDS_A_BATCH:
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch


def _load_model(source: str, revision: str, masked: bool, dtype: torch.dtype) -> Any:
    config = transformers.AutoConfig.from_pretrained(source, revision=revision)
    kind = transformers.AutoModelForMaskedLM if masked else transformers.AutoModel
    if dtype == torch.float32 or not (file := _weights_file(source, revision)):
        return kind.from_pretrained(source, revision=revision, config=config, dtype=dtype)
    # Transformers would map the file, and all of it would stay in memory beside the narrow copy.
    with safe_open(file, "pt", backend="pread") as stored:
        weights = {name: stored.get_tensor(name).to(dtype) for name in stored.offset_keys()}
    kinds = transformers.MODEL_FOR_MASKED_LM_MAPPING if masked else transformers.MODEL_MAPPING
    built: Any = kinds[type(config)]
    return built.from_pretrained(None, config=config, state_dict=weights, dtype=dtype)


def _weights_file(source: str, revision: str) -> str | None:
    """None where the weights are in several files, or in another format."""
    try:
        return cached_file(source, "model.safetensors", revision=revision)
    except OSError:
        return None


@contextmanager
def _loading(name: str) -> Iterator[None]:
    """Keeps reports of unused weights off the terminal, and makes a failure one line."""
    loggers = [logging.getLogger(library) for library in ("transformers", "huggingface_hub")]
    levels = [logger.level for logger in loggers]
    earlier_hook = transformers.logging.set_tqdm_hook(
        lambda bar, arguments, options: bar(*arguments, **{**options, "disable": True})
    )
    for logger in loggers:
        logger.setLevel(logging.ERROR)
    try:
        yield
    except (OSError, ValueError, SafetensorError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise SaywhatError(
            f"cannot load the encoder {name}: check its name, and that the Hugging Face hub "
            f"can be reached at first use ({cause})"
        ) from error
    finally:
        transformers.logging.set_tqdm_hook(earlier_hook)
        for logger, level in zip(loggers, levels, strict=True):
            logger.setLevel(level)
