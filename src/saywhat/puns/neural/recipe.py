"""From labelled texts to a calibrated network: what it learns from, and what judges it."""

import random
from collections.abc import Sequence
from typing import Any

import torch

from saywhat._errors import SaywhatError
from saywhat.puns.corpus.examples import Example
from saywhat.puns.corpus.splits import hold_out
from saywhat.puns.neural.calibration import Detection, calibrate
from saywhat.puns.neural.fitting import accuracies, fit
from saywhat.puns.neural.negatives import draw, swap_puns
from saywhat.puns.neural.network import Network, Reading
from saywhat.puns.neural.options import Options
from saywhat.puns.resources.hardware import mixed_precision
from saywhat.puns.resources.words import word_indices

# Prose is plentiful, so each epoch takes a new sample: this many sentences for each labelled text.
PROSE_SHARE = 0.2
MOST_VALIDATION_PROSE = 600


def learn(
    examples: Sequence[Example], prose: Sequence[Example], options: Options, device: torch.device
) -> tuple[Network, Detection | None, dict[str, Any]]:
    """A pointer also learns to detect, if it is given any text without a pun."""
    detects = options.head == "pointer" and not all(e.is_pun for e in (*examples, *prose))
    if not detects:
        examples, prose = [e for e in examples if e.pun is not None], []
    training, validation = part(examples, options)
    training_prose, validation_prose = part_prose(prose, options)
    torch.manual_seed(options.seed)
    network = Network(options)
    swapped = []
    if detects and options.swaps:
        swapped = swap_puns(training, device)
        validation += validation_swaps(validation, options, device)

    def draw_epoch(rng: random.Random) -> list[Example]:
        count = min(len(training_prose), round(PROSE_SHARE * len(training)))
        return training + draw(swapped, options.swaps, rng) + rng.sample(training_prose, count)

    epoch, readings = fit(network, draw_epoch, validation, device)
    detection = None
    if detects:
        detection = _calibrated(network, validation, readings, validation_prose, device)
    summary = {
        "texts": len(training),
        "prose": len(training_prose),
        "best_epoch": epoch,
        "validation_texts": len(validation),
        "validation_accuracy": accuracies(validation, readings),
    }
    return network, detection, summary


def part(examples: Sequence[Example], options: Options) -> tuple[list[Example], list[Example]]:
    """The texts to learn from, and those that choose the epoch and calibrate."""
    rest, validation = hold_out([e for e in examples if word_indices(e.tokens)], options.validation)
    training = [example for example in rest if len(example.tokens) <= options.max_length]
    if not any(example.pun is not None for example in training):
        raise SaywhatError(
            f"too few puns to train on: after the validation part, none of at most "
            f"{options.max_length} tokens has its word marked"
        )
    return training, validation


def part_prose(prose: Sequence[Example], options: Options) -> tuple[list[Example], list[Example]]:
    usable = [e for e in prose if len(e.tokens) <= options.max_length and word_indices(e.tokens)]
    random.Random(0).shuffle(usable)
    cut = min(MOST_VALIDATION_PROSE, round(options.validation * len(usable)))
    return usable[cut:], usable[:cut]


def validation_swaps(
    validation: Sequence[Example], options: Options, device: torch.device
) -> list[Example]:
    return draw(swap_puns(validation, device), options.swaps, random.Random(0))


def _calibrated(
    network: Network,
    validation: Sequence[Example],
    readings: Sequence[Reading],
    prose: Sequence[Example],
    device: torch.device,
) -> Detection:
    """For the mix that the network was trained on, of which about half is puns."""
    with mixed_precision(device):
        readings = [*readings, *network.read([example.tokens for example in prose])]
    prose_weight = min(1, PROSE_SHARE * len(validation) / max(1, len(prose)))
    return calibrate(
        [reading.log_odds for reading in readings],
        [bool(example.is_pun) for example in (*validation, *prose)],
        [1.0] * len(validation) + [prose_weight] * len(prose),
    )
