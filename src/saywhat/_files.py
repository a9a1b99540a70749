"""Reading users' files, and writing files and folders that appear whole or not at all."""

import codecs
import gzip
import io
import os
import shutil
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from saywhat._errors import SaywhatError

StrPath = str | os.PathLike[str]


def read_lines(path: StrPath | None, *, longest: int = -1) -> Iterator[str]:
    """The lines of a UTF-8 file, with their endings. `.gz` is unpacked; None is standard input.

    A line over `longest` characters comes in pieces.
    """
    lines_read = 0
    with (
        _explaining_read_errors(path, lambda: lines_read),
        io.TextIOWrapper(_open_binary(path), encoding="utf-8-sig", newline="") as file,
    ):
        while line := file.readline(longest):
            yield line
            lines_read += line.endswith(("\n", "\r"))


def read_chunks(path: StrPath | None) -> Iterator[str]:
    """The same text in chunks, each as soon as it has arrived, so that no line is held whole."""
    lines_read = 0
    with _explaining_read_errors(path, lambda: lines_read), _open_binary(path) as raw:
        for chunk in codecs.iterdecode(iter(lambda: raw.read1(1 << 16), b""), "utf-8-sig"):
            yield chunk
            lines_read += chunk.count("\n")


@contextmanager
def _explaining_read_errors(path: StrPath | None, lines_read: Callable[[], int]) -> Iterator[None]:
    name = "standard input" if path is None else path
    try:
        yield
    except UnicodeDecodeError as error:
        number = lines_read() + 1 + error.object.count(b"\n", 0, error.start)
        raise SaywhatError(f"{name}, line {number}: not UTF-8; save it as UTF-8") from error
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise SaywhatError(f"{name}: damaged gzip file ({error})") from error
    except OSError as error:
        raise SaywhatError(f"cannot read {name}: {error.strerror}") from error


def _open_binary(path: StrPath | None) -> io.BufferedReader | gzip.GzipFile:
    if path is None:
        return open(sys.stdin.fileno(), "rb", closefd=False)
    return gzip.open(path) if _is_gzip(path) else Path(path).open("rb")


def _is_gzip(path: StrPath) -> bool:
    return Path(path).suffix.lower() == ".gz"


@contextmanager
def writing(path: StrPath | None) -> Iterator[TextIO]:
    """A UTF-8 file that appears if the block succeeds. `.gz` is packed; None is stdout."""
    if path is None:
        yield sys.stdout
        return
    with replacing_file(path) as draft, draft.open("wb") as raw:
        packed = gzip.GzipFile("", "wb", fileobj=raw, mtime=0) if _is_gzip(path) else raw
        with io.TextIOWrapper(packed, encoding="utf-8", newline="") as file:
            yield file


@contextmanager
def replacing_file(path: StrPath) -> Iterator[Path]:
    """A draft path that takes the place of `path` when the block succeeds."""
    target = Path(path)
    with _explaining_write_errors(path):
        if target.exists() and not target.is_file():
            yield target  # A device or a pipe cannot be renamed over.
            return
        target = target.resolve()
        draft = _beside(target)
        try:
            yield draft
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def replacing_folder(path: StrPath, *, marker: str) -> Iterator[Path]:
    """A draft folder that takes the place of `path` when the block succeeds.

    Only an empty folder, or one of ours (it holds the file `marker`), is ever replaced. Whatever
    else the user keeps in it is carried over. Enter this before long work, to be refused early.
    """
    target = Path(path).resolve()
    with _explaining_write_errors(path):
        if target.exists() and any(target.iterdir()) and not (target / marker).exists():
            raise SaywhatError(f"{path} holds other files and no {marker}: choose a new folder")
        draft, earlier = _beside(target), _beside(target)
        draft.mkdir(parents=True)
        try:
            yield draft
            if target.exists():
                _copy_missing(target, draft)
                target.rename(earlier)
            draft.rename(target)
        finally:
            if earlier.exists() and not target.exists():
                earlier.rename(target)
            shutil.rmtree(draft, ignore_errors=True)
            shutil.rmtree(earlier, ignore_errors=True)


def _copy_missing(source: Path, target: Path) -> None:
    written = [entry.name for entry in target.iterdir()]
    shutil.copytree(
        source,
        target,
        symlinks=True,
        ignore=lambda folder, _: written if Path(folder) == source else [],
        dirs_exist_ok=True,
    )


def _beside(target: Path) -> Path:
    return target.with_name(f".{target.name[:100]}.{os.urandom(4).hex()}.tmp")


@contextmanager
def _explaining_write_errors(path: StrPath) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise SaywhatError(f"cannot write {path}: {error.strerror or error}") from error
