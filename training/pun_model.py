"""Trains the shipped pun model, in stages that each write a folder under RUNS.

    python -m training.pun_model DATA RUNS [STAGE ...]

A stage goes on from the folder of the one before it. `free` has seen no non-commercial joke.
"""

import argparse
import logging
import random
import time
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

import torch

from saywhat.puns.corpus.examples import Example
from saywhat.puns.neural import folder
from saywhat.puns.neural.calibration import calibrate
from saywhat.puns.neural.fitting import accuracies, fit
from saywhat.puns.neural.negatives import swap_puns
from saywhat.puns.neural.network import Network
from saywhat.puns.neural.options import Options
from saywhat.puns.resources.hardware import choose_device, fastest_dtype
from training import pun_int8, pun_texts

OPTIONS = Options(max_length=50, frozen_layers=3)
PROSE = {  # Each source's share of the prose in an epoch.
    "dialogue": 0.4,
    "support": 0.13,
    "web": 0.15,
    "wordnet": 0.17,
    "books": 0.06,
    "wikipedia": 0.06,
    "maths": 0.03,
}


JOINTS = (", and", ", but", ";", "while", "and")
JOINED = 300  # Sentences an epoch that are made of two, to teach that one may have two puns.
MISTYPED = 200
LONGEST_JOINED = 12  # Tokens of each half.


@dataclass(frozen=True)
class Stage:
    after: str | None
    epochs: int
    learning_rate: float
    batch_size: int
    prose: int  # Passages an epoch, drawn anew each time.
    written: bool = True
    noncommercial: int = 0  # How often an epoch shows each of those jokes.
    last: bool = False  # It polishes: with dropout, half the written puns, and harder non-puns.


STAGES = {
    "jokes": Stage(None, epochs=2, learning_rate=4e-4, batch_size=16, prose=600, written=False),
    "free": Stage("jokes", epochs=4, learning_rate=5e-4, batch_size=24, prose=1400),
    "base": Stage(
        "free", epochs=2, learning_rate=3e-4, batch_size=24, prose=1500, noncommercial=2, last=True
    ),
}


def train(name: str, data: Path, runs: Path) -> None:
    stage, device, start = STAGES[name], choose_device(None), time.process_time()
    network = _network(name, runs)
    if device.type == "cpu" and fastest_dtype(device) == torch.float32:
        pun_int8.quicken(network.encoder)
    restricted = pun_texts.noncommercial_ids(data)
    jokes, validation = (
        [e for e in pun_texts.jokes(data, held_out=held) if len(e.tokens) <= OPTIONS.max_length]
        for held in (False, True)
    )
    jokes = [e for e in jokes for _ in range(stage.noncommercial if e.id in restricted else 1)]
    validation = [e for e in validation if stage.noncommercial or e.id not in restricted]
    lines = pun_texts.written() if stage.written else []
    for line in pun_texts.written(held_out=True) if stage.written else []:
        validation += [line.pun, line.twins[-1]]
    prose, epochs = pun_texts.prose(data), count()

    def draw_epoch(rng: random.Random) -> list[Example]:
        epoch = next(epochs)
        texts = list(jokes)
        for place, line in enumerate(lines):
            texts += _shown(line, epoch + place, stage)
        texts += [line.pun for line in lines if line.pun.second is not None]
        texts += _joined(lines, rng) + pun_texts.plain("plain")
        for source, share in PROSE.items():
            texts += rng.sample(prose[source], round(share * stage.prose))
        if stage.last:
            texts += 2 * pun_texts.plain("lively")
            texts += [pun_texts.mistyped(e, rng) for e in rng.sample(prose["web"], MISTYPED)]
        swapped = swap_puns(rng.sample(jokes, round(OPTIONS.swaps * len(jokes))), device)
        return texts + [rng.choice(choices) for choices in swapped]

    epoch, readings = fit(network, draw_epoch, validation, device)
    detection = calibrate(
        [r.log_odds for r in readings], [e.is_pun for e in validation], [1.0] * len(validation)
    )
    summary = {
        "best_epoch": epoch,
        "validation_accuracy": accuracies(validation, readings),
        "cpu_seconds": round(time.process_time() - start),
    }
    (runs / name).mkdir(parents=True, exist_ok=True)
    folder.save(runs / name, network, detection, summary)


def _shown(line: pun_texts.Line, turn: int, stage: Stage) -> list[Example]:
    """A pun comes with each of its twins in turn.

    At the last, it comes with both unless it is a joke, as most real headlines have no pun.
    """
    if not stage.last:
        return [line.pun, line.twins[turn % len(line.twins)]]
    if line.style in ("joke", "question"):
        return [line.pun, line.twins[turn // 2 % len(line.twins)]] if turn % 2 else [line.pun]
    return [line.pun, *line.twins] if turn % 2 else []


def _joined(lines: list[pun_texts.Line], rng: random.Random) -> list[Example]:
    """Each half is a pun or its twin, so that the joining itself tells nothing."""
    short = [
        line
        for line in lines
        if line.style in ("headline", "joke", "post")
        and line.pun.tokens[1].islower()
        and len(line.pun.tokens) <= LONGEST_JOINED
        and not {*line.pun.tokens[:-1]} & {*'.?!:"'}
    ]

    def half() -> Example:
        line = rng.choice(short)
        return line.pun if rng.random() < 0.6 else line.twins[0]

    return [
        pun_texts.joined(half(), half(), rng.choice(JOINTS)) for _ in range(JOINED * bool(short))
    ]


def _network(name: str, runs: Path) -> Network:
    stage, seed = STAGES[name], list(STAGES).index(name)
    torch.manual_seed(seed)
    network = folder.load(runs / stage.after)[0] if stage.after else Network(OPTIONS)
    network.options = replace(
        OPTIONS,
        epochs=stage.epochs,
        learning_rate=stage.learning_rate,
        batch_size=stage.batch_size,
        seed=seed,
    )
    # Early on, the encoder's dropout would only slow the learning.
    for module in network.encoder.modules():
        if isinstance(module, torch.nn.Dropout) and not stage.last:
            module.p = 0
    return network


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("runs", type=Path)
    parser.add_argument("stages", nargs="*", default=list(STAGES), help=", ".join(STAGES))
    arguments = parser.parse_args()
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("saywhat.puns").setLevel(logging.INFO)
    for name in arguments.stages:
        train(name, arguments.data, arguments.runs)
