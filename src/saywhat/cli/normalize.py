"""`saywhat normalize`."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Option

from saywhat._errors import SaywhatError
from saywhat._files import check_not_fed_back, read_chunks, read_lines, writing
from saywhat._progress import progress
from saywhat._tables import parse_separator
from saywhat.cli import options

if TYPE_CHECKING:
    from saywhat.normalization.bulk.mapping import Mapper
    from saywhat.normalization.bulk.views import Renderer
    from saywhat.normalization.documents.formats import Document

Inputs = Annotated[
    list[Path] | None,
    Option("--input", "-i", help="Read this file. For several, or a folder, -o is a folder."),
]
Handling = Literal["drop", "name"]


def normalize(
    text: options.Text = None,
    inputs: Inputs = None,
    output: options.Output = None,
    style: Annotated[str, Option(help="speech, verbatim, kaggle or google.")] = "speech",
    locale: Annotated[str, Option(help="en-US or en-GB.")] = "en-US",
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
    explain: Annotated[bool, Option("--explain", help="List each thing rewritten.")] = False,
    document: options.Document = False,
    stream: Annotated[bool, Option("--stream", help="Write words as soon as they settle.")] = False,
    given_format: options.Format = None,
    unwrap: options.Unwrap = False,
    field: Annotated[str | None, Option(help="Normalize this field of JSON Lines.")] = None,
    column: Annotated[
        str | None, Option(help="Normalize this column of a table: a name, or a number from 1.")
    ] = None,
    separator: Annotated[
        str | None, Option(help="What parts the cells for --column, or else of the lexicon: ; tab")
    ] = None,
    jobs: Annotated[int, Option(min=1, max=61, help="Work in this many processes.")] = 1,
    cluster: Annotated[
        str | None, Option(metavar="ADDRESS", help="Work on this Dask scheduler's workers.")
    ] = None,
) -> None:
    """Turn written English into spoken English."""
    from saywhat.normalization import Normalizer
    from saywhat.normalization.bulk import columns, json_lines, lines, records
    from saywhat.normalization.bulk.views import Renderer, View
    from saywhat.normalization.documents import output as documents
    from saywhat.normalization.documents.formats import Document
    from saywhat.normalization.markup import lexicon_file

    if "" in (field, column):
        raise SaywhatError("--field and --column need a name")
    _at_most_one({"TEXT": text is not None, "-i": inputs})
    _at_most_one({"--stream": stream, "--field": field, "--column": column, "--json": as_json})
    _at_most_one({"--stream": stream, "--field": field, "--column": column, "--explain": explain})
    _at_most_one(
        {"--document or --stream": document or stream, "--field or --column": field or column}
    )
    _at_most_one(
        {"--document or --stream": document or stream, "--jobs": jobs > 1, "--cluster": cluster}
    )
    _at_most_one({"--field or --column": field or column, "--unwrap": unwrap})
    _at_most_one(
        {"--field or --column": field or column, "--format": given_format not in (None, "text")}
    )
    if separator is not None:
        if not column and not lexicon:
            raise SaywhatError("--separator needs --column or --lexicon")
        separator = parse_separator(separator, () if column else lexicon_file.SEPARATORS)
    normalizer = Normalizer(
        style=style,
        locale=locale,
        lexicon=lexicon_file.load(lexicon, None if column else separator) if lexicon else None,
        markdown=markdown,
        emoji=emoji,
        code_blocks=code_blocks,
        skip=skip or (),
        model=model,
        letters=letters,
        urls=urls,
    )
    renderer = Renderer(
        normalizer, View.JSON if as_json else View.EXPLAINED if explain else View.SPOKEN
    )

    def open_document(source: Path | None) -> Document:
        return Document(source, "text" if field or column else given_format, unwrap, text)

    def convert(source: Path | None, mapper: "Mapper") -> Iterator[str]:
        if field or column:
            find = json_lines.records if field else partial(columns.records, separator=separator)
            rows = read_lines(source) if text is None else io.StringIO(text, newline="")
            found = find(rows, field or column or "", str(source or "the input"))
            return records.normalize_records(found, mapper)
        chunks = read_chunks(source) if text is None else [text or "\n"]
        if unwrap:
            chunks = (f"{line}\n" for line in open_document(source).plain_lines())
        if document or stream:
            return lines.normalize_document(chunks, renderer)
        return lines.normalize_lines(chunks, renderer, mapper)

    pairs = _pair_files(inputs or [], output, open_document)
    for source, target in pairs if text is None else ():
        check_not_fed_back(source, target)
    with _mapper(renderer, jobs, cluster, output) as mapper:
        for source, target in pairs:
            found = open_document(source)
            if found.format == "text" and (document or stream or not unwrap):
                _write(convert(source, mapper), target)
            else:
                documents.write(found, mapper, target, keeps_layout=not (as_json or explain))


def _at_most_one(given: dict[str, object]) -> None:
    if len(names := [name for name, value in given.items() if value]) > 1:
        raise SaywhatError(f"{names[0]} cannot be used with {names[1]}")


def _pair_files(
    inputs: list[Path], output: Path | None, open_document: Callable[[Path], "Document"]
) -> list[tuple[Path | None, Path | None]]:
    from saywhat.normalization.documents.output import name_of

    if len(inputs) < 2 and not any(path.is_dir() for path in inputs):
        if inputs and output and output.is_dir():
            output /= name_of(open_document(inputs[0]), is_alone=True)
        return [(inputs[0] if inputs else None, output)]
    files = [
        file for path in inputs for file in (_files_in(path, output) if path.is_dir() else [path])
    ]
    if not files:
        raise SaywhatError(f"{inputs[0]} holds no files")
    if output is None:
        return [(file, None) for file in files]
    names = [name_of(open_document(file), is_alone=False) for file in files]
    if len(set(names)) < len(files):
        raise SaywhatError(f"two inputs have the same name, and {output} can hold only one")
    if output.is_file():
        raise SaywhatError(f"{output} is a file, and for several inputs -o must be a folder")
    output.mkdir(parents=True, exist_ok=True)
    return [(file, output / name) for file, name in zip(files, names, strict=True)]


def _files_in(folder: Path, output: Path | None) -> list[Path]:
    paths = sorted(path for path in folder.iterdir() if path.name[0] != ".")
    written = output and output.resolve()
    if inner := [path for path in paths if path.is_dir() and path.resolve() != written]:
        others = f" and {len(inner) - 1} more" if len(inner) > 1 else ""
        print(
            f"warning: skipped the subfolder {inner[0]}{others}; give each with -i", file=sys.stderr
        )
    return [path for path in paths if path.is_file()]


def _mapper(
    renderer: "Renderer", jobs: int, address: str | None, output: Path | None
) -> AbstractContextManager["Mapper"]:
    if address:
        if output is None:
            raise SaywhatError("--cluster needs -o, beside which it keeps the finished shards")
        from saywhat.normalization.bulk import cluster

        store = (output if output.is_dir() else output.parent) / ".saywhat-shards"
        return cluster.mapper(renderer, address, store)
    if jobs > 1:
        from saywhat.normalization.bulk import processes

        return processes.mapper(renderer, jobs)
    return nullcontext(partial(map, renderer))


def _write(pieces: Iterator[str], target: Path | None) -> None:
    shows_bar = target is not None or not sys.stdout.isatty()
    bar = progress("Lines") if shows_bar else nullcontext(lambda steps: None)
    with writing(target) as file, bar as advance:
        for piece in pieces:
            file.write(piece)
            file.flush()
            advance(piece.count("\n"))
