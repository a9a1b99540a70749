"""Reproduces the published tables on Kaggle's split of 1,286 and 321 homographic puns.

    python benchmarks/pun_tables.py $DATA OUT [--only WORD]

Each result is kept in OUT as it comes, and a rerun does only what is missing.
"""

import argparse
import json
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from saywhat import puns
from saywhat._files import writing
from saywhat.puns.corpus.labelled import read_labelled
from saywhat.puns.corpus.scoring import score_location
from saywhat.puns.methods import load_method
from saywhat.puns.methods.answering import verdicts_of
from saywhat.puns.resources.words import word_indices

BERT = {"encoder": "google-bert/bert-base-uncased"}
DISTILBERT = {"encoder": "distilbert/distilbert-base-cased-distilled-squad"}
TAGGER = {"head": "tagger", "loss": "weighted"}
TRAINING = {"tuning": "full", "epochs": 3}

NEURAL = {
    "pointer, DistilBERT": ("84.42", DISTILBERT),
    "pointer, BERT": ("85.04", BERT),
    "tagger, BERT, last 4 hidden states": ("84.42", BERT | TAGGER),
    "tagger, BERT, last hidden state": ("79.75", BERT | TAGGER | {"hidden_states": 1}),
    "tagger without punctuation, BERT": ("76.63", BERT | TAGGER | {"punctuation": False}),
    "tagger without punctuation, DistilBERT": (
        "77.88",
        DISTILBERT | TAGGER | {"punctuation": False},
    ),
    "pointer, DistilBERT, mask none": ("84.42", DISTILBERT | {"mask": "none"}),
    "pointer, DistilBERT, mask subtract": ("85.66", DISTILBERT | {"mask": "subtract"}),
    "pointer, DistilBERT, mask learned": ("87.85", DISTILBERT | {"mask": "learned"}),
    "pointer, DistilBERT, mask multiply": ("88.16", DISTILBERT | {"mask": "multiply"}),
}
LESK = {
    f"Lesk, threshold {overlap}": (figure, {"published": True, "overlap": overlap})
    for overlap, figure in [
        (20, "34.57 (18.72)"),
        (30, "38.62 (16.76)"),
        (40, "41.74 (17.74)"),
        (50, "43.30 (16.56)"),
        (60, "44.23 (18.68)"),
    ]
} | {"Lesk, default": ("", {})}
SEMCOR = {
    f"SemCor, {distance}, {subword} subword{', part of speech' * pos}": (
        figure,
        {"published": True, "distance": distance, "subword": subword, "pos": pos},
    )
    for distance, subword, pos, figure in [
        ("cosine", "last", False, "18.69"),
        ("cosine", "mean", False, "19.62"),
        ("cosine", "first", False, "20.24"),
        ("l2", "last", False, "19.62"),
        ("l2", "mean", False, "19.00"),
        ("l2", "first", False, "19.00"),
        ("cosine", "first", True, "21.18"),
        ("l2", "first", True, "19.62"),
    ]
} | {"SemCor, default": ("", {})}


def score(kaggle: Path, name: str, settings: dict[str, Any]) -> dict[str, Any]:
    examples = read_labelled([kaggle / "data_homo_test.xml"])
    method = load_method(name, "cpu", settings)
    start = time.process_time()
    verdicts = verdicts_of(examples, method)
    seconds = time.process_time() - start
    reasoned = [e for e in examples if not verdicts[e.id].guessed]
    return {
        **score_location({e.id: e.pun for e in examples}, {t: v.best for t, v in verdicts.items()}),
        "guesses": len(examples) - len(reasoned),
        "not_guessed": len(reasoned),
        "right_when_not_guessed": sum(verdicts[e.id].best == e.pun for e in reasoned),
        "answer_seconds": seconds,
    }


def run(kaggle: Path, method: str, settings: dict[str, Any]) -> dict[str, Any]:
    if method != "neural":
        return score(kaggle, method, settings)
    with TemporaryDirectory() as model:
        summary = puns.train(kaggle / "data_homo_train.xml", model, **TRAINING, **settings)
        return summary | score(kaggle, method, {"model": model})


def as_row(name: str, published: str, result: dict[str, Any]) -> str:
    ours = f"{100 * result['accuracy']:.2f}"
    if name.startswith("Lesk, threshold"):
        ours += f" ({100 * result['right_when_not_guessed'] / max(1, result['not_guessed']):.2f})"
    cells = [
        name,
        published,
        ours,
        f"{100 * result['accuracy_low']:.1f}–{100 * result['accuracy_high']:.1f}",
        result["guesses"],
        result.get("best_epoch", ""),
        result.get("cpu_seconds", ""),
    ]
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--only", default="", help="the rows whose names hold this")
    arguments = parser.parse_args()
    kaggle = arguments.data / "puns/kaggle"
    arguments.out.mkdir(parents=True, exist_ok=True)
    examples = read_labelled([kaggle / "data_homo_test.xml"])
    last = sum(word_indices(e.tokens)[-1] == e.pun for e in examples)
    print(f"Always the last word: {last} of {len(examples)}\n")
    print("| method | published | saywhat | 95% interval | guesses | epoch | seconds to train |")
    print("| --- " * 7 + "|")
    for method, rows in {"neural": NEURAL, "lesk": LESK, "semcor": SEMCOR}.items():
        for name, (published, settings) in rows.items():
            kept = arguments.out / f"{name.lower().replace(',', '').replace(' ', '-')}.json"
            if not kept.exists() and arguments.only in name:
                result = run(kaggle, method, settings)
                with writing(kept) as file:
                    json.dump(result, file)
            if kept.exists():
                print(as_row(name, published, json.loads(kept.read_bytes())), flush=True)


if __name__ == "__main__":
    main()
