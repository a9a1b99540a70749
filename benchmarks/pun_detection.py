"""A model's detection and location on the published test sets.

python -m benchmarks.pun_detection $DATA [--model NAME]
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from saywhat.puns.corpus.examples import Example
from saywhat.puns.corpus.labelled import read_labelled
from saywhat.puns.corpus.scoring import score_detection, score_location
from saywhat.puns.corpus.splits import select
from saywhat.puns.methods import Method, load_method
from saywhat.puns.methods.answering import verdicts_of
from training import pun_texts

KINDS = {"hom": "homographic", "het": "heterographic"}


def test_sets(data: Path) -> dict[str, list[Example]]:
    semeval = select(pun_texts.semeval(data), "test")
    sets = {name: [e for e in semeval if e.id.startswith(kind)] for kind, name in KINDS.items()}
    return sets | {"PunnyPattern": read_labelled([data / "puns/punny_pattern.jsonl"])}


def measure(examples: Sequence[Example], method: Method) -> str:
    verdicts = verdicts_of(examples, method)
    called = {e.id: e.id in verdicts and verdicts[e.id].is_pun(method.threshold) for e in examples}
    scores = score_detection({e.id: e.is_pun for e in examples}, called)
    located = {e.id: e.pun for e in examples if e.pun is not None}
    where = score_location(located, {text: verdict.best for text, verdict in verdicts.items()})
    shown = ("f1", "precision", "recall", "accuracy", "false_alarms")
    return (
        ", ".join(f"{name} {scores[name]:.1%}" for name in shown)
        + f"; location {where['accuracy']:.1%} of {len(located)}"
        + f" ({where['accuracy_low']:.1%} to {where['accuracy_high']:.1%})"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model")
    arguments = parser.parse_args()
    method = load_method("neural", "cpu", {"model": arguments.model})
    for name, examples in test_sets(arguments.data).items():
        print(f"{name}, {len(examples)} texts: {measure(examples, method)}", flush=True)
