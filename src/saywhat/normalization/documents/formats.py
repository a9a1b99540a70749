"""A user's input and its format, as parts."""

import io
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import IO, TYPE_CHECKING, cast

import regex

from saywhat._files import format_of, read_lines, reading
from saywhat.normalization.documents import subtitles, unwrapping
from saywhat.normalization.documents.parts import Part, kept, line
from saywhat.normalization.languages.language import Language
from saywhat.normalization.styles import choose_language

if TYPE_CHECKING:
    from saywhat.normalization.documents.html_text import Line

_BY_SUFFIX = {".srt": "srt", ".vtt": "vtt", ".epub": "epub"}
_CHUNK = 1 << 16


@dataclass(frozen=True)
class Document:
    path: Path | None
    """None is standard input, unless there is a `text`."""
    given_format: str | None = None
    unwraps: bool = False
    text: str | None = None
    locale: str = "en"

    @property
    def language(self) -> Language:
        return choose_language(self.locale)

    @property
    def format(self) -> str:
        return self.given_format or _BY_SUFFIX.get(format_of(self.path or ""), "text")

    @property
    def name(self) -> str:
        return str(self.path or "the input")

    @property
    def can_be_read_again(self) -> bool:
        return self.path.is_file() if self.path else self.text is not None

    def parts(self) -> Iterator[Part]:
        if self.format in ("srt", "vtt"):
            lines = self._lines(longest=subtitles.LONGEST_STRETCH + 1, keeps_bom=True)
            return subtitles.read(lines, self.name, is_vtt=self.format == "vtt")
        if self.format == "text":
            return (line(text) if text else kept("\n") for text in self.plain_lines())
        return self._book_parts()

    def plain_lines(self) -> Iterator[str]:
        if self.unwraps:
            return unwrapping.paragraphs(self._lines(), self.language)
        return (typed.rstrip("\r\n") for typed in self._lines())

    def _lines(self, *, longest: int = -1, keeps_bom: bool = False) -> Iterable[str]:
        if self.text is None:
            return read_lines(self.path, longest=longest, keeps_bom=keeps_bom)
        return io.StringIO(self.text, newline="")

    def _book_parts(self) -> Iterator[Part]:
        from saywhat.normalization.documents import epub, html_text  # They need an extra.

        with reading(self.path) if self.text is None else io.BytesIO(self.text.encode()) as file:
            if self.format == "html":
                chunks = iter(partial(file.read, _CHUNK), b"")
                lines = html_text.read(chunks, self.name, self.language)
                yield from _laid_out(self._checked(lines), has_chapters=False)
                return
            with self._seekable(file) as archive:
                lines = epub.read(archive, self.name, self.language)
                yield from _laid_out(self._checked(lines), has_chapters=True)

    def _checked(self, lines: Iterator["Line"]) -> Iterator["Line"]:
        """Many a page has its template's `lang`, so that is no ground to overrule the user."""
        for first in islice(lines, 1):
            declared = regex.split("[-_]", first.declared.lower())[0]
            if declared.isalpha() and len(declared) == 2 and declared != self.language.tag:
                _warn_once(
                    f"{self.name} says that its language is {declared}, "
                    f"but is read as {self.language.tag}; see --locale"
                )
            yield first
        yield from lines

    @contextmanager
    def _seekable(self, file: io.BufferedIOBase) -> Iterator[IO[bytes]]:
        """A zip file's index is at its end, and a pipe cannot go back."""
        if self.can_be_read_again:
            yield cast("IO[bytes]", file)
            return
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(file, copy)
            yield copy


@cache
def _warn_once(message: str) -> None:
    """A document may be read twice, first to count its parts."""
    print(f"warning: {message}", file=sys.stderr)


def _laid_out(lines: Iterable["Line"], *, has_chapters: bool) -> Iterator[Part]:
    """A blank line parts paragraphs. That between two chapters belongs to neither."""
    count, chapter = 0, ""
    for text, opens_paragraph, opens_chapter, _ in lines:
        if count and (opens_paragraph or opens_chapter):
            yield kept("\n", "" if opens_chapter else chapter)
        if opens_chapter:
            count += 1
            chapter = _chapter_name(count, text) if has_chapters else ""
        yield line(text, chapter)


def _chapter_name(number: int, first_line: str) -> str:
    """Safe on any system, and sorted as the book is."""
    words = regex.findall(r"[\p{Ll}0-9]+", regex.sub("['’]", "", first_line[:200].lower()))
    return "-".join([f"{number:04}", *words[:6]])[:60].rstrip("-")
