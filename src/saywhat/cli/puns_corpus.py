"""`saywhat train puns`, `evaluate puns` and `submit puns`."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Context, Option

from saywhat.cli import options, puns_options

Corpus = Annotated[Path, Argument(help="SemEval or Kaggle XML, JSON Lines, or one text a line.")]


def train(
    context: Context,
    files: Annotated[
        list[Path], Argument(help="XML or JSON Lines, and any answer files (.gold, .csv, .tsv).")
    ],
    output: Annotated[Path, Option("--output", "-o", help="The model folder to write.")],
    answers: puns_options.Answers = None,
    prose: Annotated[
        list[Path] | None, Option(help="Ordinary sentences, one a line; may be repeated.")
    ] = None,
    split: puns_options.Split = "all",
    leave_out: Annotated[Path | None, Option(help="A file of text ids not to train on.")] = None,
    encoder: Annotated[str, Option(help="A hub encoder or a folder.")] = "FacebookAI/roberta-base",
    head: Annotated[
        Literal["pointer", "tagger"],
        Option(help="A softmax over positions, or a state for each token (location only)."),
    ] = "pointer",
    mask: Annotated[
        Literal["hard", "none", "subtract", "multiply", "learned"],
        Option(help="The pointer's padding: minus infinity, as is, -10, times -10, or learned."),
    ] = "hard",
    states: Annotated[
        int, Option(help="The tagger's: 4 (before the pun, pun, after it, padding) or 2.")
    ] = 4,
    loss: Annotated[
        Literal["plain", "weighted", "focal"],
        Option(help="The tagger's. Weights are inverse class frequencies."),
    ] = "plain",
    hidden_states: Annotated[int, Option(help="Join this many of the last, such as 1 or 4.")] = 4,
    attention_dropout: Annotated[float, Option(help="In the attention layer.")] = 0.1,
    punctuation: Annotated[bool, Option(help="Keep punctuation, or drop it.")] = True,
    max_length: Annotated[int, Option(help="Drop training texts with more tokens.")] = 30,
    tuning: Annotated[
        Literal["lora", "full"], Option(help="Train a LoRA adapter, or fine-tune in full.")
    ] = "lora",
    frozen_layers: Annotated[int, Option(help="Leave this many low layers as they are.")] = 0,
    epochs: Annotated[int, Option(help="The best on the validation part is kept.")] = 4,
    batch_size: Annotated[int, Option(help="Texts a step.")] = 16,
    learning_rate: Annotated[
        float | None, Option(help="The encoder's peak. [default: lora 4e-4, full 5e-5]")
    ] = None,
    swaps: Annotated[
        float, Option(help="The share of puns also shown, each epoch, with the pun swapped out.")
    ] = 0.1,
    validation: Annotated[float, Option(help="The share of texts held out.")] = 0.1,
    seed: Annotated[int, Option(help="For the weights, dropout and order.")] = 0,
    device: puns_options.Device = None,
) -> None:
    """Train a model to locate puns, and to detect them if any text has none."""
    import logging

    from saywhat import puns

    logger = logging.getLogger("saywhat.puns")
    logger.setLevel(logging.INFO)
    logger.addHandler(logging.StreamHandler())
    summary = puns.train(**_given(context))
    print(f"wrote {output}, from epoch {summary['best_epoch']}", file=sys.stderr)


def evaluate(
    context: Context,
    file: Corpus,
    answers: puns_options.Answers = None,
    split: puns_options.Split = "all",
    predictions: Annotated[
        Path | None, Option(help="Score this file of answers, and run no method.")
    ] = None,
    as_json: options.Json = False,
    method: puns_options.Method = "neural",
    model: options.Model = None,
    threshold: puns_options.Threshold = None,
    device: puns_options.Device = None,
    published: puns_options.Published = None,
    overlap: puns_options.Overlap = None,
    encoder: puns_options.SenseEncoder = None,
    subword: puns_options.Subword = None,
    distance: puns_options.Distance = None,
    pos: puns_options.Pos = None,
) -> None:
    """Score detection, location and interpretation, as far as the answers allow."""
    from saywhat import puns

    report = puns.evaluate(**_given(context))
    if as_json:
        print(json.dumps(report))
        return
    for job, scores in report.items():
        print(f"{job.replace('_', '-')}, {scores['texts']} texts")
        interval = f"{scores['accuracy_low']:.2%} to {scores['accuracy_high']:.2%}"
        print(f"  {'accuracy':<13}{scores['accuracy']:>8.2%}   (95% interval: {interval})")
        for name, score in scores.items():
            if not name.startswith(("texts", "accuracy")):
                print(f"  {name.replace('_', ' '):<13}{score:>8.2%}")


def submit(
    context: Context,
    file: Corpus,
    output: Annotated[Path, Option("--output", "-o", help="Write this file.")],
    format: Annotated[
        Literal["kaggle", "detection", "location", "interpretation"],
        Option(help="Kaggle's CSV, or the answers to one of SemEval's subtasks."),
    ] = "kaggle",
    split: puns_options.Split = "all",
    method: puns_options.Method = "neural",
    model: options.Model = None,
    threshold: puns_options.Threshold = None,
    device: puns_options.Device = None,
    published: puns_options.Published = None,
    overlap: puns_options.Overlap = None,
    encoder: puns_options.SenseEncoder = None,
    subword: puns_options.Subword = None,
    distance: puns_options.Distance = None,
    pos: puns_options.Pos = None,
) -> None:
    """Write a Kaggle submission, or SemEval's answers."""
    from saywhat import puns

    puns.submit(**_given(context))


def _given(context: Context) -> dict[str, Any]:
    """These commands name their arguments as the library does."""
    arguments = context.params.items()
    return {name: value for name, value in arguments if value is not None and name != "as_json"}
