"""A model's detection and location figures, and the trade between F1 and false alarms.

    python benchmarks/pun_detection.py $DATA PROSE [--model NAME] [--test] [--plot FILE]

PROSE is the folder that pun_data.py wrote. Without `--test`, only the validation texts are
read: make every choice on those.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import torch
from pun_data import corpus_sentences

from saywhat.puns.corpus.examples import Example
from saywhat.puns.corpus.formats import read_texts
from saywhat.puns.corpus.labelled import read_labelled
from saywhat.puns.corpus.scoring import score_detection, score_location
from saywhat.puns.corpus.splits import select
from saywhat.puns.methods import Method, load_method
from saywhat.puns.methods.answering import verdicts_of
from saywhat.puns.neural.options import Options
from saywhat.puns.neural.recipe import part, part_prose, validation_swaps
from saywhat.puns.resources.words import Text

THRESHOLDS = [step / 100 for step in range(1, 100)]
KINDS = {"hom": "homographic", "het": "heterographic"}
NON_PUNS = Path(__file__).parents[1] / "src/saywhat/puns/data/non_puns.jsonl"
BINS = 10
UNUSED_SENTENCES = 1200

Outcomes = list[tuple[bool, float]]  # Whether each text is a pun, and its probability.


def by_kind(examples: Sequence[Example]) -> dict[str, list[Example]]:
    return {name: [e for e in examples if e.id.startswith(kind)] for kind, name in KINDS.items()}


def corpus(data: Path, name: str) -> list[Example]:
    sentences = corpus_sentences(data / "normalization" / name)
    return [Example(str(number), Text.of(text).tokens) for number, text in enumerate(sentences)]


def validation_sets(
    semeval: Sequence[Example], data: Path, prose: Path
) -> dict[str, list[Example]]:
    _, validation = part(select([*semeval, *read_texts(NON_PUNS)], "train"), Options())
    sentences = read_texts(prose / "wikipedia.txt") + read_texts(prose / "wordnet.txt")
    _, plain = part_prose(sentences, Options(max_length=50))
    # Few Wikipedia sentences are held out, so the false alarms are counted on unused ones.
    used = {example.tokens for example in sentences}
    unused = [e for e in corpus(data, "kaggle_train.csv") if e.tokens not in used]
    return by_kind(validation) | {
        "non-puns in joke forms": [e for e in validation if e.id.startswith(NON_PUNS.stem)],
        "swapped puns": validation_swaps(validation, Options(), torch.device("cpu")),
        "Wikipedia": unused[:UNUSED_SENTENCES],
        "WordNet's examples": [e for e in plain if e.id.startswith("wordnet")],
    }


def test_sets(semeval: Sequence[Example], data: Path) -> dict[str, list[Example]]:
    return by_kind(select(semeval, "test")) | {
        "PunnyPattern": read_labelled([data / "puns/punny_pattern.jsonl"]),
        "corpus sentences": corpus(data, "kaggle_test.csv"),
    }


def at(outcomes: Outcomes, threshold: float) -> dict[str, float]:
    gold = {str(n): is_pun for n, (is_pun, _) in enumerate(outcomes)}
    return score_detection(gold, {str(n): p >= threshold for n, (_, p) in enumerate(outcomes)})


def measure(name: str, examples: Sequence[Example], method: Method) -> Outcomes:
    verdicts = verdicts_of(examples, method)
    outcomes = [
        (bool(e.is_pun), verdicts[e.id].probability if e.id in verdicts else 0) for e in examples
    ]
    scores = at(outcomes, method.threshold)
    line = f"{name}, {len(examples)} texts: false alarms {scores['false_alarms']:.2%}"
    if located := {e.id: e.pun for e in examples if e.pun is not None}:
        where = score_location(located, {text: v.best for text, v in verdicts.items()})
        line += "".join(f", {k} {scores[k]:.1%}" for k in ("f1", "precision", "recall", "accuracy"))
        line += f"; location {where['accuracy']:.1%} of {len(located)}"
        line += f" ({where['accuracy_low']:.1%} to {where['accuracy_high']:.1%})"
    print(line, flush=True)
    return outcomes


def calibration_error(outcomes: Outcomes) -> float:
    """The mean gap between probability and the share of puns, over ten equal bins."""
    gaps = [0.0] * BINS
    for is_pun, probability in outcomes:
        gaps[min(BINS - 1, int(probability * BINS))] += probability - is_pun
    return sum(map(abs, gaps)) / len(outcomes)


def plot(outcomes: dict[str, Outcomes], default: float, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 3.6), layout="constrained")
    scores, alarms = figure.subplots(1, 2)
    curves = {name: [at(found, t) for t in THRESHOLDS] for name, found in outcomes.items()}
    for name, curve in curves.items():
        if name in KINDS.values():
            scores.plot(THRESHOLDS, [100 * point["f1"] for point in curve], label=name)
        label = f"{name} non-puns" if name in KINDS.values() else name
        alarms.plot(THRESHOLDS, [100 * point["false_alarms"] for point in curve], label=label)
    scores.set(ylabel="SemEval F1 (%)", ylim=(50, 100))
    alarms.set(ylabel="false alarms (%)", ylim=(0, 100))
    for axes in (scores, alarms):
        axes.axvline(default, color="grey", linestyle=":", label="default threshold")
        axes.set(xlabel="threshold", xlim=(0, 1))
        axes.legend(fontsize="small")
    figure.savefig(path, dpi=100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("prose", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--test", action="store_true")
    parser.add_argument("--plot", type=Path)
    arguments = parser.parse_args()
    semeval = read_labelled(sorted((arguments.data / "puns/semeval2017").glob("subtask[12]*.xml")))
    method = load_method("neural", "cpu", {"model": arguments.model})
    print(f"threshold {method.threshold}")
    if arguments.test:
        sets = test_sets(semeval, arguments.data)
    else:
        sets = validation_sets(semeval, arguments.data, arguments.prose)
    outcomes = {name: measure(name, examples, method) for name, examples in sets.items()}
    on_semeval = [outcome for name in KINDS.values() for outcome in outcomes[name]]
    print(f"calibration error on SemEval's texts {calibration_error(on_semeval):.3f}")
    if not arguments.test:
        everything = [outcome for found in outcomes.values() for outcome in found]
        print(f"calibration error on all texts {calibration_error(everything):.3f}")
        for threshold in THRESHOLDS[9::10]:
            f1 = (f"F1 {name} {at(outcomes[name], threshold)['f1']:.1%}" for name in KINDS.values())
            alarms = (f"{n} {at(o, threshold)['false_alarms']:.1%}" for n, o in outcomes.items())
            print(f"at {threshold}: {', '.join(f1)}; false alarms: {', '.join(alarms)}")
    if arguments.plot:
        plot(outcomes, method.threshold, arguments.plot)


if __name__ == "__main__":
    main()
