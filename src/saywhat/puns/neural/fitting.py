"""The training loop."""

import logging
import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import chain
from statistics import fmean
from typing import NamedTuple

import torch
from torch import Tensor, nn

from saywhat._progress import track
from saywhat.puns.corpus.examples import Example
from saywhat.puns.neural.heads import NO_PUN, SOMEWHERE, Tagger
from saywhat.puns.neural.network import Network, Reading, padding_of
from saywhat.puns.resources.encoder import Window
from saywhat.puns.resources.hardware import fastest_dtype, mixed_precision

ENCODER_RATES = {"lora": 4e-4, "full": 5e-5}
HEAD_RATE = 5e-4
WARM_UP = 0.1
SECOND_ANSWER_WEIGHT = 0.5

log = logging.getLogger("saywhat.puns")


class Lesson(NamedTuple):
    window: Window
    slot: int
    second_slot: int = NO_PUN


def fit(
    network: Network,
    draw_epoch: Callable[[random.Random], list[Example]],
    validation: Sequence[Example],
    device: torch.device,
) -> tuple[int, list[Reading]]:
    """Leaves the network at its best epoch. Gives that epoch and its readings of `validation`."""
    options = network.options
    rng = random.Random(options.seed)
    _prepare(network, device)
    optimizer = _optimizer(network)
    peaks = [group["lr"] for group in optimizer.param_groups]
    best = -1.0
    for epoch in range(options.epochs):
        families = _lessons(network, draw_epoch(rng))
        if isinstance(network.head, Tagger):
            windows, answers, _ = zip(*chain.from_iterable(families), strict=True)
            network.head.weigh_classes(padding_of(windows), answers)
        batches = _batches(families, options.batch_size, rng)
        several = any(lesson.second_slot for batch in batches for lesson in batch)
        network.train()
        for step, batch in enumerate(track(batches, f"epoch {epoch + 1}", len(batches))):
            done = (epoch + (step + 0.5) / len(batches)) / options.epochs
            for group, peak in zip(optimizer.param_groups, peaks, strict=True):
                group["lr"] = peak * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
            torch.autograd.backward(_losses(network, batch, several, device).mean())
            nn.utils.clip_grad_norm_(network.learned().values(), 1.0)
            optimizer.step()
            optimizer.zero_grad()
        with mixed_precision(device):
            readings = network.eval().read([example.tokens for example in validation])
        scores = accuracies(validation, readings)
        report = ", ".join(f"{job} {score:.1%}" for job, score in scores.items())
        log.info("epoch %d of %d, on validation texts: %s", epoch + 1, options.epochs, report)
        if sum(scores.values()) >= best:
            best, result = sum(scores.values()), (epoch + 1, readings)
            kept = {name: weights.detach().clone() for name, weights in network.learned().items()}
    network.load_state_dict(kept, strict=False)
    return result


def accuracies(examples: Sequence[Example], readings: Sequence[Reading]) -> dict[str, float]:
    pairs = list(zip(examples, readings, strict=True))
    located = [
        max(reading.logits, key=reading.logits.__getitem__) == example.pun
        for example, reading in pairs
        if example.pun is not None
    ]
    scores = {"location": fmean(located)} if located else {}
    if not all(example.is_pun for example in examples):
        scores["detection"] = fmean((r.log_odds > 0) == e.is_pun for e, r in pairs)
    return scores


def _losses(network: Network, batch: list[Lesson], several: bool, device: torch.device) -> Tensor:
    """To learn `several` puns, the head answers twice: the second time, with the first hidden."""
    windows, *answers = zip(*batch, strict=True)
    first, second = torch.tensor(answers, device=device)
    with mixed_precision(device):
        states, padding, _ = network(windows)
    if not several:
        return network.head.loss(states, padding, first)

    def loss(answer: Tensor, hidden: Tensor) -> Tensor:
        slots = torch.arange(padding.shape[1], device=device)
        is_hidden = (slots == hidden[:, None]) & (slots != NO_PUN)
        return network.head.loss(states, padding | is_hidden, answer)

    weights: Tensor = SECOND_ANSWER_WEIGHT * (first > NO_PUN)
    return loss(first, second) + weights * loss(second, first)


def _prepare(network: Network, device: torch.device) -> None:
    """Frozen matrices are cast once here, so that autocast need not do it at each step."""
    dtype = fastest_dtype(device)
    network.encoder.ready_to_learn(device)
    for module in network.to(device).modules():
        if isinstance(module, nn.Linear) and not module.weight.requires_grad:
            module.to(dtype)
        if hasattr(module, "cast_input_dtype_enabled"):
            # PEFT would widen each input to float32, for autocast to narrow it again.
            module.cast_input_dtype_enabled = False  # type: ignore[assignment]


def _optimizer(network: Network) -> torch.optim.Optimizer:
    learned = network.learned().items()
    rate = network.options.learning_rate or ENCODER_RATES[network.options.tuning]
    groups = [
        {"params": [w for name, w in learned if name.startswith("encoder.")], "lr": rate},
        {"params": [w for name, w in learned if not name.startswith("encoder.")], "lr": HEAD_RATE},
    ]
    return torch.optim.AdamW(groups, fused=True)


def _lessons(network: Network, examples: Sequence[Example]) -> list[list[Lesson]]:
    """By family."""
    families = defaultdict[str | int, list[Lesson]](list)
    for place, window in enumerate(network.windows([example.tokens for example in examples])):
        example = examples[window.text]
        lessons = families[example.family or place]
        named = example.pun, example.second
        if example.pun is None:
            lessons.append(Lesson(window, SOMEWHERE if example.is_pun else NO_PUN))
        elif puns := [i for i in named if i is not None and i in window.tokens]:
            lessons.append(Lesson(window, *(window.tokens.index(pun) + 1 for pun in puns)))
    return [lessons for lessons in families.values() if lessons]


def _batches(families: list[list[Lesson]], size: int, rng: random.Random) -> list[list[Lesson]]:
    """Texts of one length, in a random order: padding would cost as much as words do.

    A pun stays with its twins, so that what they have in common cancels out within the step.
    """
    families = sorted(families, key=lambda f: (max(len(x.window.ids) for x in f), rng.random()))
    ordered = [*chain.from_iterable(families)]
    batches = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    rng.shuffle(batches)
    return batches
