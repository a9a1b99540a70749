"""`saywhat denormalize` and `saywhat evaluate denormalizer`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from saywhat._errors import SaywhatError
from saywhat._progress import track
from saywhat.cli import normalizer_tasks, options
from saywhat.cli.files import Job

Locale = Annotated[str, Option(help="en-US or en-GB.")]
MinNumber = Annotated[int, Option(help="A whole number below this stays in words.")]
_SHOWN = 20


def denormalize(
    text: options.Text = None,
    inputs: options.Inputs = None,
    output: options.Output = None,
    locale: Locale = "en-US",
    min_number: MinNumber = 10,
    lexicon: Annotated[Path | None, Option(help="Your own forms: spoken, written.")] = None,
    skip: Annotated[list[str] | None, Option(help="Kinds to leave in words: money,date.")] = None,
    as_json: options.Json = False,
    explain: options.Explain = False,
    given_format: options.Format = None,
    unwrap: options.Unwrap = False,
    field: options.Field = None,
    column: options.Column = None,
    separator: options.Separator = None,
    jobs: options.Jobs = 1,
    cluster: options.Cluster = None,
) -> None:
    """Turn spoken English into written English."""
    from saywhat.normalization import Denormalizer

    job = Job(
        text=text,
        inputs=inputs,
        output=output,
        field=field,
        column=column,
        separator=separator,
        as_json=as_json,
        explain=explain,
        jobs=jobs,
        cluster=cluster,
        given_format=given_format,
        unwrap=unwrap,
    )
    entries = job.entries(lexicon, inverse=True)
    job.run(Denormalizer(locale=locale, min_number=min_number, skip=skip or (), lexicon=entries))


def evaluate(
    file: Annotated[
        Path,
        Argument(help="Lines of spoken, a tab, written; JSON Lines; or a corpus, turned round."),
    ],
    locale: Locale = "en-US",
    min_number: MinNumber = 10,
    errors: Annotated[Path | None, Option(help="Write every error to this CSV file.")] = None,
    as_json: options.Json = False,
) -> None:
    """Score the denormalizer on whole sentences, forgiving house style but never a value."""
    from saywhat.normalization import Denormalizer
    from saywhat.normalization.corpus import inverse_evaluation, inverse_pairs

    writer = Denormalizer(locale=locale, min_number=min_number)
    report = inverse_evaluation.score(track(inverse_pairs.read(file), "Scoring sentences"), writer)
    if not report.sentences:
        raise SaywhatError(f"{file} holds no sentences")
    if errors:
        normalizer_tasks.write_errors(report.errors, errors)
    if as_json:
        print(json.dumps(asdict(report), ensure_ascii=False))
        return
    print(f"sentences right {report.accuracy:7.2%} of {report.sentences:,}")
    print(normalizer_tasks.heading("errors", len(report.errors)))
    for one in report.errors[:_SHOWN]:
        print(f"  {one.text}\n    expected {one.expected}\n    wrote    {one.written}")
