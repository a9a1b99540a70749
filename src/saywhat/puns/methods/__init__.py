"""The ways to locate a pun, behind one protocol."""

import inspect
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Protocol

from saywhat._errors import SaywhatError, needs_extra
from saywhat.puns.resources.words import Tokens, word_indices

METHODS = ("neural", "lesk", "semcor")
TEXTS_AT_ONCE = 256


@dataclass(frozen=True)
class Verdict:
    scores: dict[int, float]  # By the index of each word. They sum to 1.
    probability: float | None = None  # That there is a pun.
    guessed: bool = False  # The method found no evidence, and went by position alone.
    further: dict[int, float] = field(default_factory=dict)  # Other puns, with their probabilities.

    @property
    def best(self) -> int:
        """Of equals, the last: that is where puns tend to be."""
        return max(reversed(self.scores), key=self.scores.__getitem__)

    def is_pun(self, threshold: float | None) -> bool | None:
        if self.probability is None or threshold is None:
            return None
        return self.probability >= threshold


class Method(Protocol):
    threshold: float | None  # None where the method does not detect.

    def __call__(self, texts: Sequence[Tokens]) -> list[Verdict]:
        """Every text has at least one word."""


def load_method(
    name: str, device: str | None, settings: Mapping[str, Any], threshold: float | None = None
) -> Method:
    """A setting of None is one that was not given."""
    if name not in METHODS:
        raise SaywhatError(f"unknown method {name!r}: use {', '.join(METHODS)}")
    if threshold is not None and not 0 <= threshold <= 1:
        raise SaywhatError(f"the threshold is a probability from 0 to 1, not {threshold}")
    with needs_extra("puns"):
        method: Callable[..., Method] = getattr(import_module(f"{__name__}.{name}"), name.title())
    given = {key: value for key, value in settings.items() if value is not None}
    known = inspect.signature(method).parameters
    if unknown := given.keys() - known:
        raise SaywhatError(f"the {name} method has no option {min(unknown)}")
    loaded = method(**given, **({"device": device} if "device" in known else {}))
    if threshold is not None:
        if loaded.threshold is None:
            raise SaywhatError("a threshold needs a model that detects puns, and this only locates")
        loaded.threshold = threshold
    return loaded


def judge(method: Method, texts: Sequence[Tokens]) -> list[Verdict | None]:
    """None for each text without words."""
    worded = [index for index, tokens in enumerate(texts) if word_indices(tokens)]
    verdicts = dict(zip(worded, method([texts[index] for index in worded]), strict=True))
    return [verdicts.get(index) for index in range(len(texts))]


def softmax(tokens: Tokens, logits: Mapping[int, float]) -> dict[int, float]:
    """A score for every word; 0 for those without a logit."""
    top = max(logits.values())
    weights = {index: math.exp(logit - top) for index, logit in logits.items()}
    total = sum(weights.values())
    return {index: weights.get(index, 0.0) / total for index in word_indices(tokens)}


def last_word(tokens: Tokens) -> Verdict:
    return Verdict(softmax(tokens, {word_indices(tokens)[-1]: 0.0}), guessed=True)
