"""The `saywhat` command. Its modules parse, call the library and print."""

import io
import os
import signal
import sys

import typer

from saywhat._errors import SaywhatError


def build_app() -> typer.Typer:
    app = _group("How English is said aloud, and which word means two things.")
    train = _group("Train a model and write its folder.")
    evaluate = _group("Score a model on a labelled file.")
    submit = _group("Write a submission for an unlabelled file.")
    app.add_typer(train, name="train")
    app.add_typer(evaluate, name="evaluate")
    app.add_typer(submit, name="submit")
    return app


def _group(summary: str) -> typer.Typer:
    return typer.Typer(
        help=summary,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")
    # Unwind as Ctrl-C does, so that drafts of output files are removed.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        try:
            build_app()(prog_name="saywhat")
        finally:
            sys.stdout.flush()
    except SaywhatError as error:
        sys.exit(f"saywhat: {' '.join(str(error).splitlines())}")
    except OSError as error:
        # Python would try the same failing flush again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1 if isinstance(error, BrokenPipeError) else f"saywhat: {error}")
