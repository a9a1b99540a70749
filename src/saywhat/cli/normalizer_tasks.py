"""`saywhat train normalizer`, `evaluate normalizer` and `submit normalizer`."""

import csv
import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, astuple, fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from saywhat._files import writing
from saywhat._tables import as_text_cell
from saywhat.cli import options

if TYPE_CHECKING:
    from saywhat.normalization.corpus.evaluation import Error, Report
    from saywhat.normalization.corpus.inverse_evaluation import Miss
    from saywhat.normalization.corpus.raw_evaluation import Mismatch, RawReport

_FORMATS = "Kaggle CSV or Google TSV, gzipped or not."
_SHOWN = 20


def train(
    files: Annotated[list[Path], Argument(help=_FORMATS)],
    output: Annotated[Path, Option("--output", "-o", help="The model's folder.")],
    weight: Annotated[list[float] | None, Option(help="Once for each file, in order.")] = None,
    features: Annotated[
        str, Option(help="rich, or published: the baseline of character codes.")
    ] = "rich",
    rounds: Annotated[int | None, Option(help="Rounds of boosting.")] = None,
    seed: Annotated[int, Option(help="The same seed and files give the same model.")] = 0,
) -> None:
    """Train the normalizer's three XGBoost models."""
    from saywhat import normalization

    normalization.train(files, output, weights=weight, features=features, rounds=rounds, seed=seed)


def evaluate(
    file: Annotated[Path, Argument(help=_FORMATS)],
    model: options.Model = None,
    raw: Annotated[
        bool, Option("--raw", help="Join the tokens into text, and score speech by sentence.")
    ] = False,
    errors: Annotated[Path | None, Option(help="Write every error to this CSV file.")] = None,
    as_json: options.Json = False,
) -> None:
    """Score the normalizer: overall, by class, by sentence, and its errors."""
    from saywhat import normalization
    from saywhat.normalization.corpus.evaluation import Report

    report = normalization.evaluate(file, model=model, raw=raw)
    if errors:
        disputed = [] if isinstance(report, Report) else report.disputed_errors
        write_errors([*report.errors, *disputed], errors)
    if as_json:
        print(json.dumps(asdict(report), ensure_ascii=False))
    else:
        print(
            *(_describe(report) if isinstance(report, Report) else _describe_raw(report)), sep="\n"
        )


def submit(
    file: Annotated[Path, Argument(help=_FORMATS)],
    output: Annotated[Path, Option("--output", "-o", help="The submission's file.")],
    model: options.Model = None,
) -> None:
    """Write a submission for Kaggle's text normalization challenge."""
    from saywhat import normalization

    normalization.submit(file, output, model=model)


def _describe(report: "Report") -> Iterator[str]:
    yield f"tokens right            {report.accuracy:8.3%} of {report.tokens:,}"
    yield f"  given the true class  {report.accuracy_given_class:8.3%}"
    yield f"classes right           {report.class_accuracy:8.3%}"
    yield f"mean over classes       {report.mean_accuracy_over_classes:8.3%}"
    yield f"sentences right         {report.sentence_accuracy:8.3%} of {report.sentences:,}"
    yield f"\n{'class':<11}{'tokens':>9}{'right':>9}{'class right':>13}{'given class':>13}"
    for name, one in report.by_class.items():
        shares = f"{one.accuracy:9.2%}{one.class_accuracy:13.2%}{one.accuracy_given_class:13.2%}"
        yield f"{name:<11}{one.tokens:>9,}{shares}"
    yield "\nconfusions"
    for confusion in report.confusions[:_SHOWN]:
        yield f"{confusion.tokens:6}  {confusion.label} taken for {confusion.predicted}"
    yield heading("errors", len(report.errors))
    for error in report.errors[:_SHOWN]:
        yield f"  {error.id}  {error.context}"
        yield f"    expected {error.expected!r}, said {error.spoken!r}"


def _describe_raw(report: "RawReport") -> Iterator[str]:
    yield f"sentences right       {report.accuracy:7.2%} of {report.scored:,}"
    yield f"  with the disputed   {report.accuracy_with_disputed:7.2%} of {report.sentences:,}"
    yield "\nlabels that a listener would dispute"
    for reason, count in report.disputed.items():
        yield f"{count:6}  {reason}"
    for name, found in (("errors", report.errors), ("disputed", report.disputed_errors)):
        yield heading(name, len(found))
        for one in found[:_SHOWN]:
            yield f"  {one.text}\n    expected {one.expected}\n    said     {one.spoken}"


def heading(name: str, count: int) -> str:
    rest = f", the first {_SHOWN} (--errors FILE writes all)" if count > _SHOWN else ""
    return f"\n{name}: {count}{rest}"


def write_errors(errors: Sequence["Error | Mismatch | Miss"], path: Path) -> None:
    with writing(path) as file:
        writer = csv.writer(file)
        if errors:
            writer.writerow(field.name for field in fields(errors[0]))
        writer.writerows([as_text_cell(cell or "") for cell in astuple(one)] for one in errors)
