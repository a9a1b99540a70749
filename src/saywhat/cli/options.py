"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from saywhat._errors import SaywhatError


def utf8(argument: str | None) -> str | None:
    """Python hands over a byte that is not UTF-8 as half a surrogate pair."""
    if any("\ud800" <= character <= "\udfff" for character in argument or ""):
        raise SaywhatError("an argument is not UTF-8; set the terminal to UTF-8, or convert it")
    return argument


Text = Annotated[
    str | None,
    Argument(help="The text. Without it or -i, standard input.", show_default=False, callback=utf8),
]
Input = Annotated[Path | None, Option("--input", "-i", help="Read this file.")]
Inputs = Annotated[
    list[Path] | None,
    Option("--input", "-i", help="Read this file. For several, or a folder, -o is a folder."),
]
Output = Annotated[Path | None, Option("--output", "-o", help="Write this file.")]
Locale = Annotated[str, Option(help="en-US, en-GB, or es, de or ru (a preview) with any region.")]
Model = Annotated[
    str | None, Option(help="A folder that `train` wrote, or the name of a shipped model.")
]
Format = Annotated[
    Literal["text", "srt", "vtt", "html", "epub"] | None,
    Option(
        "--format", case_sensitive=False, help="By default text, or .srt, .vtt or .epub by suffix."
    ),
]
Unwrap = Annotated[
    bool, Option("--unwrap", help="Join the lines of each paragraph of hard-wrapped text.")
]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Document = Annotated[bool, Option("--document", help="Take the input whole, not line by line.")]
Explain = Annotated[bool, Option("--explain", help="List each thing rewritten.")]
Field = Annotated[str | None, Option(help="Rewrite this field of JSON Lines.")]
Column = Annotated[
    str | None, Option(help="Rewrite this column of a table: a name, or a number from 1.")
]
Separator = Annotated[
    str | None, Option(help="What parts the cells for --column, or else of the lexicon: ; tab")
]
Jobs = Annotated[int, Option(min=1, max=61, help="Work in this many processes.")]
Cluster = Annotated[
    str | None, Option(metavar="ADDRESS", help="Work on this Dask scheduler's workers.")
]
