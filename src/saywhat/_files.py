"""Reading users' files, and writing files and folders that appear whole or not at all."""

import codecs
import gzip
import io
import os
import shutil
import stat
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TextIO

from saywhat._errors import SaywhatError

StrPath = str | os.PathLike[str]

_GZIP_START = b"\x1f\x8b"
_MOST_LINKS = 40


def format_of(path: StrPath) -> str:
    """The suffix in lower case, packed or not: `.json` for `Words.JSON.gz`."""
    return Path(Path(path).name.lower().removesuffix(".gz")).suffix


def read_lines(
    path: StrPath | None, *, longest: int = -1, keeps_bom: bool = False
) -> Iterator[str]:
    """The lines of a UTF-8 file, with their endings. Gzip is unpacked; None is standard input.

    A line over `longest` characters comes in pieces.
    """
    lines_read = 0
    with (
        _explaining_read_errors(path, lambda: lines_read),
        _open_binary(path) as raw,
        io.TextIOWrapper(raw, encoding="utf-8" if keeps_bom else "utf-8-sig", newline="") as file,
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
def reading(path: StrPath | None) -> Iterator[io.BufferedIOBase]:
    """The bytes, for a format that is not text or that declares its own encoding."""
    with _explaining_read_errors(path, lambda: 0), _open_binary(path) as raw:
        yield raw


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


@contextmanager
def _open_binary(path: StrPath | None) -> Iterator[io.BufferedReader | gzip.GzipFile]:
    with open(sys.stdin.fileno() if path is None else path, "rb", closefd=path is not None) as raw:
        is_packed = not raw.isatty() and raw.peek(2).startswith(_GZIP_START)
        yield gzip.GzipFile(fileobj=raw) if is_packed else raw


def check_not_fed_back(source: StrPath | None, target: StrPath | None) -> None:
    """With `-i f >> f`, what is written would be read again, without end."""
    with suppress(OSError):  # Reading or writing will say what is wrong.
        descriptor = sys.stdout.fileno() if target is None else _descriptor_of(target)
        if descriptor is None or not stat.S_ISREG((written := os.fstat(descriptor)).st_mode):
            return
        read = os.fstat(sys.stdin.fileno()) if source is None else Path(source).stat()
        if os.path.samestat(read, written):
            raise SaywhatError(
                f"{source or 'standard input'} is also where the output goes; "
                "write to another file, or replace this one with -o"
            )


@contextmanager
def writing(path: StrPath | None) -> Iterator[TextIO]:
    """A UTF-8 file that appears if the block succeeds. `.gz` is packed; None is stdout."""
    if path is None:
        yield sys.stdout
        return
    with _writing_binary(path) as raw:
        is_packed = Path(path).suffix.lower() == ".gz"
        packed = gzip.GzipFile("", "wb", fileobj=raw, mtime=0) if is_packed else raw
        with io.TextIOWrapper(packed, encoding="utf-8", newline="") as file:
            yield file


@contextmanager
def _writing_binary(path: StrPath) -> Iterator[BinaryIO]:
    if (descriptor := _descriptor_of(path)) is None:
        with replacing_file(path) as draft, draft.open("wb") as raw:
            yield raw
    else:
        with _explaining_write_errors(path), open(descriptor, "wb", closefd=False) as raw:
            yield raw


def _descriptor_of(path: StrPath) -> int | None:
    """1 for `/dev/stdout`. The shell has opened that file, perhaps to append, so it must stay."""
    link, descriptors = Path(path), os.path.realpath("/dev/fd")
    for _ in range(_MOST_LINKS):
        if link.name.isdecimal() and os.path.realpath(link.parent) == descriptors:
            return int(link.name)
        if not os.path.islink(link):  # noqa: PTH114 (`is_symlink` can raise)
            break
        link = link.parent / link.readlink()
    return None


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
            if target.exists():
                draft.touch(0o600, exist_ok=False)  # The target may be private.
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
        draft.mkdir(0o700 if target.exists() else 0o777, parents=True)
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
