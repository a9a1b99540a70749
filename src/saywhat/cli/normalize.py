"""`saywhat normalize`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from saywhat.cli import options
from saywhat.cli.files import Job

Handling = Literal["drop", "name"]


def normalize(
    text: options.Text = None,
    inputs: options.Inputs = None,
    output: options.Output = None,
    style: Annotated[str, Option(help="speech, verbatim, kaggle or google.")] = "speech",
    locale: options.Locale = "en-US",
    lexicon: Annotated[Path | None, Option(help="Your own readings: written, spoken.")] = None,
    markdown: Annotated[bool, Option(help="Read Markdown, HTML, LaTeX and emoji.")] = True,
    emoji: Annotated[Handling, Option(help="What to do with emoji.")] = "drop",
    code_blocks: Annotated[Handling, Option(help="What to do with code blocks.")] = "drop",
    skip: Annotated[list[str] | None, Option(help="Kinds to leave as written: money,date.")] = None,
    model: options.Model = None,
    letters: Annotated[
        Literal["voice", "spaced"] | None,
        Option(help="Spell for a synthesizer (the default in speech), or for a transcript."),
    ] = None,
    urls: Annotated[Literal["full", "domain", "drop"], Option(help="How much of a URL.")] = "full",
    as_json: options.Json = False,
    explain: options.Explain = False,
    document: options.Document = False,
    stream: Annotated[bool, Option("--stream", help="Write words as soon as they settle.")] = False,
    given_format: options.Format = None,
    unwrap: options.Unwrap = False,
    field: options.Field = None,
    column: options.Column = None,
    separator: options.Separator = None,
    jobs: options.Jobs = 1,
    cluster: options.Cluster = None,
) -> None:
    """Turn written text into spoken words."""
    from saywhat.normalization import Normalizer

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
        document=document,
        stream=stream,
        locale=locale,
    )
    normalizer = Normalizer(
        style=style,
        locale=locale,
        lexicon=job.entries(lexicon),
        markdown=markdown,
        emoji=emoji,
        code_blocks=code_blocks,
        skip=skip or (),
        model=model,
        letters=letters,
        urls=urls,
    )
    job.run(normalizer)
