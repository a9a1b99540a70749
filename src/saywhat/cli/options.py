"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Text = Annotated[
    str | None, Argument(help="The text. Without it or -i, standard input.", show_default=False)
]
Input = Annotated[Path | None, Option("--input", "-i", help="Read this file.")]
Output = Annotated[Path | None, Option("--output", "-o", help="Write this file.")]
Model = Annotated[
    str | None, Option(help="A folder that `train` wrote, or the name of a shipped model.")
]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Document = Annotated[bool, Option("--document", help="Take the input whole, not line by line.")]
