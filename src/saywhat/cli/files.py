"""What `normalize` and `denormalize` share: where text comes from, and where it goes."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from saywhat._errors import SaywhatError
from saywhat._files import check_not_fed_back, read_chunks, read_lines, writing
from saywhat._progress import progress
from saywhat._tables import parse_separator

if TYPE_CHECKING:
    from saywhat.normalization import Denormalizer, Normalizer
    from saywhat.normalization.bulk.mapping import Mapper
    from saywhat.normalization.bulk.views import Renderer
    from saywhat.normalization.documents.formats import Document


@dataclass(kw_only=True)
class Job:
    """The flags for files, checked against each other."""

    text: str | None
    inputs: list[Path] | None
    output: Path | None
    field: str | None
    column: str | None
    separator: str | None
    as_json: bool
    explain: bool
    jobs: int
    cluster: str | None
    given_format: str | None
    unwrap: bool
    document: bool = False
    stream: bool = False
    locale: str = "en"

    def __post_init__(self) -> None:
        if "" in (self.field, self.column):
            raise SaywhatError("--field and --column need a name")
        ways = {"--stream": self.stream, "--field": self.field, "--column": self.column}
        whole = {"--document or --stream": self.document or self.stream}
        cell = {"--field or --column": self.field or self.column}
        _at_most_one({"TEXT": self.text is not None, "-i": self.inputs})
        _at_most_one({**ways, "--json": self.as_json})
        _at_most_one({**ways, "--explain": self.explain})
        _at_most_one({**whole, **cell})
        _at_most_one({**whole, "--jobs": self.jobs > 1, "--cluster": self.cluster})
        _at_most_one({**cell, "--unwrap": self.unwrap})
        _at_most_one({**cell, "--format": self.given_format not in (None, "text")})

    def entries(self, lexicon: Path | None, *, inverse: bool = False) -> dict[str, str] | None:
        """Of the lexicon, whose separator is `--separator` unless that is the column's."""
        from saywhat.normalization.markup import lexicon_file

        separator = None if self.column else self.separator
        if separator is not None:
            if not lexicon:
                raise SaywhatError("--separator needs --column or --lexicon")
            separator = parse_separator(separator, lexicon_file.SEPARATORS)
        return lexicon_file.load(lexicon, separator, inverse=inverse) if lexicon else None

    def run(self, rewriter: "Normalizer | Denormalizer") -> None:
        from saywhat.normalization.bulk.views import Renderer, View
        from saywhat.normalization.documents import output as documents

        view = View.JSON if self.as_json else View.EXPLAINED if self.explain else View.SPOKEN
        renderer = Renderer(rewriter, view)
        pairs = _pair_files(self.inputs or [], self.output, self._open)
        for source, target in pairs if self.text is None else ():
            check_not_fed_back(source, target)
        with _mapper(renderer, self.jobs, self.cluster, self.output) as mapper:
            for source, target in pairs:
                found = self._open(source)
                if found.format == "text" and (self.document or self.stream or not self.unwrap):
                    _write(self._convert(source, renderer, mapper), target)
                else:
                    documents.write(found, mapper, target, keeps_layout=view is View.SPOKEN)

    def _open(self, source: Path | None) -> "Document":
        from saywhat.normalization.documents.formats import Document

        given = "text" if self.field or self.column else self.given_format
        return Document(source, given, self.unwrap, self.text, self.locale)

    def _convert(
        self, source: Path | None, renderer: "Renderer", mapper: "Mapper"
    ) -> Iterator[str]:
        from saywhat.normalization.bulk import columns, json_lines, lines, records

        text = self.text
        if name := self.field or self.column:
            is_given = self.column and self.separator is not None
            separator = parse_separator(self.separator or "") if is_given else None
            find = (
                json_lines.records if self.field else partial(columns.records, separator=separator)
            )
            rows = read_lines(source) if text is None else io.StringIO(text, newline="")
            return records.normalize_records(find(rows, name, str(source or "the input")), mapper)
        chunks = read_chunks(source) if text is None else [text or "\n"]
        if self.unwrap:
            chunks = (f"{line}\n" for line in self._open(source).plain_lines())
        if self.document or self.stream:
            return lines.normalize_document(chunks, renderer)
        return lines.normalize_lines(chunks, renderer, mapper)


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
