"""The `saywhat` command. Its modules parse, call the library and print."""

import io
import os
import re
import signal
import sys
import time
from typing import Annotated

import typer

from saywhat._errors import SaywhatError
from saywhat.cli import denormalize, normalize, normalizer_tasks, puns, puns_corpus, review, serve

_TIDYING_SECONDS = 3


def build_app() -> typer.Typer:
    app = _group("How text is said aloud, and which word means two things.")
    train = _group("Train a model and write its folder.")
    evaluate = _group("Score a model on a labelled file.")
    submit = _group("Write a submission for an unlabelled file.")
    app.callback()(_options)
    app.command()(normalize.normalize)
    app.command()(denormalize.denormalize)
    app.command()(review.review)
    train.command("normalizer")(normalizer_tasks.train)
    evaluate.command("normalizer")(normalizer_tasks.evaluate)
    evaluate.command("denormalizer")(denormalize.evaluate)
    submit.command("normalizer")(normalizer_tasks.submit)
    app.command()(puns.pun)
    train.command("puns")(puns_corpus.train)
    evaluate.command("puns")(puns_corpus.evaluate)
    submit.command("puns")(puns_corpus.submit)
    app.command()(serve.serve)
    app.add_typer(train, name="train")
    app.add_typer(evaluate, name="evaluate")
    app.add_typer(submit, name="submit")
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"saywhat {version('saywhat')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Options before the command. Their callbacks do the work."""


def _group(summary: str) -> typer.Typer:
    return typer.Typer(
        help=summary,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )


def _with_dashes_as_text(arguments: list[str]) -> list[str]:
    """`-5 °C` and `- a bullet` are no options, and users do not think of writing `--` first."""
    pairs = zip(["", *arguments], arguments, strict=False)
    texts = [one for flag, one in pairs if re.match(r"-[\d\s.$£€]", one) and flag != "--min-number"]
    if not texts or "--" in arguments or arguments[0] not in ("normalize", "denormalize", "pun"):
        return arguments
    return [*(one for one in arguments if one not in texts), "--", *texts]


def _stop_on_signals() -> None:
    """The first unwinds, which removes drafts and ends workers. An impatient second must let it."""
    first: float | None = None

    def stop(number: int, _: object) -> None:
        nonlocal first
        if first is None:
            first = time.monotonic()
            sys.exit(128 + number)
        if time.monotonic() - first > _TIDYING_SECONDS:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

    for number in (signal.SIGINT, signal.SIGTERM):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Windows would turn a table's own CRLF into CR CR LF.
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape", newline="")
    _stop_on_signals()
    try:
        try:
            arguments = _with_dashes_as_text(sys.argv[1:])
            sys.exit(build_app()(arguments, prog_name="saywhat", standalone_mode=False))
        finally:
            sys.stdout.flush()
    except typer.TyperException as error:
        message = error.format_message()
        # Without arguments, the message is the help.
        print(message if "\n" in message else f"saywhat: {message}", file=sys.stderr)
        sys.exit(2)
    except SaywhatError as error:
        sys.exit(f"saywhat: {' '.join(str(error).splitlines())}")
    except OSError as error:
        # Python would try the same failing flush again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1 if isinstance(error, BrokenPipeError) else f"saywhat: {error}")
