"""The lines that a reader sees on an HTML or XHTML page, as the page arrives."""

import codecs
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import regex

from saywhat._errors import SaywhatError, needs_extra
from saywhat.normalization.documents import WORDS, furniture
from saywhat.normalization.languages.language import Language

with needs_extra("books"):
    from lxml import etree
    from w3lib.encoding import html_body_declared_encoding, read_bom

_PLAIN_DIGITS, _RAISED_DIGITS = "0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻"
_RAISE = str.maketrans(_PLAIN_DIGITS, _RAISED_DIGITS)
_LOWER = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_UNRAISE = str.maketrans(_RAISED_DIGITS, _PLAIN_DIGITS)
_NUMERATOR = re.compile(r"([⁰¹²³⁴-⁹]{1,9})[/⁄](?=\d)")
_STRAY = re.compile(r"(?<!\S)[⁰¹²³⁴-⁹]+(?![^\s,.;:])")
"""A raised number that is the power of nothing is a note's or a verse's."""
_EXPONENT = re.compile(r"[-−]?[0-9]+")
_SPACES = re.compile(r"[^\S\xa0\u202f]+")
_INITIAL = regex.compile(r"""["“‘'„«»¿¡]?\p{Lu}""")
_REST_OF_WORD = regex.compile(r"\s*\p{Ll}|\s*\p{Lu}+\b")
_LONGEST_MARK = 20
"""An element of more pieces of text than this is no mark, and is not looked at again."""


class NotText(SaywhatError):
    """In a book, where the user cannot save a page again, this has another cure."""


class Line(NamedTuple):
    text: str
    opens_paragraph: bool
    opens_chapter: bool
    declared: str
    """The language that its page says it is in, if it says."""


def read(
    chunks: Iterable[bytes], name: str, language: Language, anchors: Collection[str] = ()
) -> Iterator[Line]:
    """A chapter opens at the top, and at each element whose id is among the anchors."""
    page = _Page(anchors, furniture.Marks(language))
    parser = etree.HTMLParser(target=page, huge_tree=True)  # type: ignore[arg-type]
    parser.feed("")
    for text in decode(iter(chunks), name):
        parser.feed(text)
        yield from page.take()
    parser.close()
    yield from page.take()


def decode(chunks: Iterator[bytes], name: str) -> Iterator[str]:
    """As the page declares, and else as UTF-8."""
    head = next(chunks, b"")
    marked, mark = read_bom(head)
    encoding = marked or html_body_declared_encoding(head) or "utf-8"
    try:
        for text in codecs.iterdecode(chain([head[len(mark or b"") :]], chunks), encoding):
            if "\0" in text:
                raise NotText(f"{name} is not HTML, but binary data; leave out --format html")
            yield text
    except UnicodeDecodeError as error:
        raise NotText(f"{name}: not {encoding.upper()}; save it as UTF-8") from error


@dataclass
class _Element:
    name: str
    depth: int
    start: int
    """Where its text starts among the pieces of the line."""
    unsaid: re.Pattern[str] | None
    """Its text is not said if it is like this."""


class _Page:
    """Takes the parser's events. The parser closes every element that it opens."""

    def __init__(self, anchors: Collection[str], marks: furniture.Marks) -> None:
        self._anchors, self._marks = anchors, marks
        self._lines: list[Line] = []
        self._pieces: list[str] = []
        self._open: list[_Element] = []
        """Only those whose text is judged when it is whole. The others need no remembering."""
        self._depth = self._hidden = self._preformatted = 0
        self._initial = self._declared = ""
        self._opens_paragraph = self._opens_chapter = True

    def take(self) -> list[Line]:
        lines, self._lines = self._lines, []
        return lines

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        name = tag.rpartition(":")[2]
        if self._hidden or furniture.is_unsaid(name, attributes):
            self._hidden += 1
            return
        self._depth += 1
        self._part_words(name)
        if attributes.get("id", attributes.get("name")) in self._anchors:
            self._opens_chapter = True
        if name in ("html", "body"):
            self._declared = attributes.get("xml:lang") or attributes.get("lang") or self._declared
        elif name == "pre":
            self._preformatted += 1
        elif name in WORDS["cell"]:
            self._part_cells()
        elif name == "img" and _INITIAL.fullmatch(alt := attributes.get("alt", "")):
            self._initial = alt  # A drop cap that is a picture.
        is_raised = any(element.name == "sup" for element in self._open[-3:])
        before = self._pieces[-1][-1:] if self._pieces else ""
        unsaid = furniture.unsaid_text(name, attributes, before, self._marks, is_raised=is_raised)
        if name in WORDS["heading"]:
            self._open.clear()  # Its number is a chapter's, though it may start a page.
        elif unsaid or name in ("sup", "sub"):
            self._open.append(_Element(name, self._depth, len(self._pieces), unsaid))

    def end(self, tag: str) -> None:
        if self._hidden:
            self._hidden -= 1
            return
        name = tag.rpartition(":")[2]
        if self._open and self._open[-1].depth == self._depth:
            self._judge(self._open.pop())
        self._depth -= 1
        self._preformatted -= name == "pre"
        self._part_words(name)

    def data(self, text: str) -> None:
        if self._hidden:
            return
        if self._initial and text.strip():
            is_repeated = text.lstrip().startswith(self._initial) and len(text.strip()) > 1
            if _REST_OF_WORD.match(text) and not is_repeated:
                text = self._initial + text
            self._initial = ""
        first, *others = text.split("\n") if self._preformatted else [text]
        self._pieces.append(first)
        for other in others:
            self._end_line()
            self._pieces.append(other)

    def close(self) -> None:
        self._end_line()

    def _part_cells(self) -> None:
        while self._pieces and not self._pieces[-1].strip():
            self._pieces.pop()
        if self._pieces:
            last = self._pieces.pop().rstrip()
            self._pieces.append(f"{last} " if last[-1] in ",.;:!?" else f"{last}, ")

    def _part_words(self, name: str) -> None:
        if name == "br":
            self._end_line()
        elif name in WORDS["block"]:
            self._end_line()
            self._opens_paragraph = True
        elif name in WORDS["spaced"]:
            self._pieces.append(" ")

    def _judge(self, element: _Element) -> None:
        if len(self._pieces) - element.start > _LONGEST_MARK:
            return
        before = "".join(self._pieces[max(0, element.start - 1) : element.start])
        text = "".join(self._pieces[element.start :])
        if element.unsaid and element.unsaid.fullmatch(text.strip()):
            self._pieces[element.start :] = [" "] if text != text.strip() else []
        elif element.name == "sup" and _EXPONENT.fullmatch(text):
            self._pieces[element.start :] = [text.translate(_RAISE)]  # Or 10² would be 102.
        elif element.name == "sub" and before[-1:].isdecimal():
            self._pieces[element.start :] = [text.translate(_LOWER)]

    def _end_line(self) -> None:
        # Only an element's first line is judged: one that goes on holds more than a mark.
        if any(map(str.strip, self._pieces)):
            while self._open:
                self._judge(self._open.pop())
        for element in self._open[-_LONGEST_MARK:]:
            element.start = 0
        text = _NUMERATOR.sub(lambda top: f" {top[1].translate(_UNRAISE)}/", "".join(self._pieces))
        self._pieces = []
        if text := _SPACES.sub(" ", _STRAY.sub("", text)).strip():
            self._lines.append(
                Line(text, self._opens_paragraph, self._opens_chapter, self._declared)
            )
            self._opens_paragraph = self._opens_chapter = False
