"""Where a document's output goes: to one file, or for a book to a file for each chapter."""

import sys
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from saywhat._errors import SaywhatError
from saywhat._files import format_of, writing
from saywhat._progress import track
from saywhat.normalization.bulk.mapping import Mapper
from saywhat.normalization.documents import parts
from saywhat.normalization.documents.formats import Document


def name_of(document: Document, *, is_alone: bool) -> str:
    """Of its output in a folder. A book's chapters have one of their own, unless it is alone."""
    path = document.path or Path()
    stem = Path(path.stem).stem if path.suffix.lower() == ".gz" else path.stem
    if document.format == "epub":
        return "" if is_alone else stem.replace(".", "-")  # With a suffix it would be a file's.
    return f"{stem}.txt" if document.format == "html" else path.name


def _is_folder(target: Path) -> bool:
    return target.is_dir() or not (target.suffix or target.exists())


def write(document: Document, mapper: Mapper, target: Path | None, *, keeps_layout: bool) -> None:
    """Without the layout, each text's result is a line, as JSON and explanations need."""

    def read() -> Iterator[parts.Part]:
        return document.parts() if keeps_layout else parts.listed(document.parts())

    _check_target(document, target)
    pieces = parts.convert(read(), mapper)
    if sys.stderr.isatty() and (target or not sys.stdout.isatty()):
        # Finding the parts takes a small share of the time that converting them does.
        total = sum(1 for _ in read()) if document.can_be_read_again else None
        pieces = track(pieces, Path(document.name).name, total)
    if not (document.format == "epub" and target and _is_folder(target)):
        _write(pieces, target)
        return
    for chapter, some in groupby(filter(itemgetter(0), pieces), itemgetter(0)):
        _make_folder(target)
        _write(some, target / f"{chapter}.txt")


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SaywhatError(f"cannot make the folder {folder}: {error.strerror}") from error


def _check_target(document: Document, target: Path | None) -> None:
    if target is None or document.format not in ("epub", "html"):
        return
    is_source = document.path is not None and target.resolve() == document.path.resolve()
    if is_source or format_of(target) == ".epub":
        raise SaywhatError(f"the output is plain text, so it cannot be {target}; name a .txt file")


def _write(pieces: Iterable[tuple[str, str]], target: Path | None) -> None:
    with writing(target) as file:
        file.writelines(output for _, output in pieces)
