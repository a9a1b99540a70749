"""An EPUB's pages, in the order of its spine, and where its table of contents starts chapters."""

import posixpath
import zipfile
import zlib
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain
from typing import IO, Any, NoReturn
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from saywhat._errors import SaywhatError, needs_extra
from saywhat.normalization.documents import html_text
from saywhat.normalization.languages.language import Language

with needs_extra("books"):
    from lxml import etree

MOST_MEGABYTES = 100
"""Of all pages together, unpacked. Pictures, fonts and sound are never unpacked."""
MOST_INDEX_MEGABYTES = 5
"""Of each file that lists the pages, since those are held whole."""

_CONTAINER = "META-INF/container.xml"
_TYPE = "{http://www.idpf.org/2007/ops}type"
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    NotImplementedError,
    OSError,
    UnicodeDecodeError,
)


def read(file: IO[bytes], name: str, language: Language) -> Iterator[html_text.Line]:
    """A fault in any page is found before the first line."""
    with _explaining_damage(name), zipfile.ZipFile(file) as archive:
        book = _Book(archive, name)
        book.check()
        anchors = book.chapter_anchors()
        pages = (
            html_text.read(book.chunks(page), page, language, anchors[page]) for page in book.pages
        )
        lines = chain.from_iterable(pages)
        if (first := next(lines, None)) is None:
            raise SaywhatError(f"{name} has no text; if its pages are pictures, it needs OCR")
        yield first._replace(declared=first.declared or book.declared)
        yield from lines


@contextmanager
def _explaining_damage(name: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        _refuse(name, str(error))


def _refuse(name: str, cause: str) -> NoReturn:
    raise SaywhatError(f"{name} is damaged or no EPUB ({cause}); get another copy")


class _Book:
    def __init__(self, archive: zipfile.ZipFile, name: str) -> None:
        self._archive, self._name = archive, name
        # A book that was made on Windows may spell a path in two ways.
        self._entries = {_key(entry.filename): entry for entry in archive.infolist()}
        # One that was zipped again by hand lies in a folder.
        containers = [path for path in self._entries if path.endswith(_key(_CONTAINER))]
        container = min(containers, key=len, default=_CONTAINER)
        self._root = container[: -len(_CONTAINER)]
        paths = [one.get("full-path") for one in self._parse(container).iter("{*}rootfile")]
        if not paths or not paths[0]:
            _refuse(name, "it names no package")
        self._path = _resolve(self._root, paths[0])
        package = self._parse(self._path)
        self._items: dict[str | None, Element] = {
            item.get("id"): item for item in package.iter("{*}item")
        }
        self.declared: str = package.findtext(".//{*}language", "").strip()
        spine = [self._item(one.get("idref")) for one in package.iter("{*}itemref")]
        self.pages = [self._path_of(item) for item in spine if _is_page(item)]
        if not self.pages:
            _refuse(name, "its spine lists no pages")

    def check(self) -> None:
        listing = f"{self._root}META-INF/encryption.xml"
        if _key(listing) in self._entries:  # Many free books have one, for their fonts.
            locked = self._parse(listing).iter("{*}CipherReference")
            paths = {_key(_resolve(self._root, one.get("URI", ""))) for one in locked}
            if not paths.isdisjoint(map(_key, self.pages)):
                raise SaywhatError(f"{self._name} is encrypted (DRM); use a copy that is not")
        self._limit(self.pages, MOST_MEGABYTES, "its text")
        for page in self.pages:
            try:
                # The checksum is compared at the page's end.
                deque(html_text.decode(self.chunks(page), page), maxlen=0)
            except html_text.NotText as error:
                raise SaywhatError(
                    f"{self._name} is encrypted or damaged ({page} is not text); get another copy"
                ) from error

    def chunks(self, path: str) -> Iterator[bytes]:
        entry = self._entry(path)
        if entry.flag_bits & 1:
            raise SaywhatError(f"{self._name} is encrypted with a password; use a copy that is not")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            _refuse(self._name, f"{path} is packed in a way that EPUB does not allow")
        with self._archive.open(entry) as file:
            yield from iter(partial(file.read, 1 << 16), b"")

    def chapter_anchors(self) -> defaultdict[str, set[str]]:
        """By page. Entries below a page's highest are sections of a chapter."""
        entries = defaultdict(list)
        for depth, base, link in self._contents():
            entries[_resolve(base, link)].append((depth, unquote(link.partition("#")[2])))
        anchors: defaultdict[str, set[str]] = defaultdict(set)
        for page, found in entries.items():
            highest = min(found)[0]
            # The first may stand under a picture or a number, which belong to its chapter.
            chapters = [anchor for depth, anchor in found if depth == highest]
            anchors[page] = set(chapters[1:])
        return anchors

    def _contents(self) -> list[tuple[int, str, str]]:
        """Each entry's depth, and its link with the path that it starts from."""
        items = self._items.values()
        listings = [item for item in items if "nav" in item.get("properties", "").split()]
        listings += [item for item in items if "dtbncx" in item.get("media-type", "")]
        for path in map(self._path_of, listings[:2]):
            with suppress(SaywhatError):  # The text is whole without it.
                for contents in self._parse(path).iter("{*}navMap", "{*}nav"):
                    if "toc" in contents.get(_TYPE, "toc").split():
                        return [
                            (
                                len(list(one.iterancestors())),
                                path,
                                one.get("src", one.get("href", "")),
                            )
                            for one in contents.iter("{*}content", "{*}a")
                        ]
        return []

    def _item(self, key: str | None) -> Element:
        if key not in self._items:
            _refuse(self._name, f"its spine lists {key!r}, and its manifest does not")
        return self._items[key]

    def _path_of(self, item: Element) -> str:
        return _resolve(self._path, item.get("href", ""))

    def _entry(self, path: str) -> zipfile.ZipInfo:
        try:
            return self._archive.getinfo(path)
        except KeyError:
            return self._entries.get(_key(path)) or _refuse(self._name, f"{path} is missing")

    def _limit(self, paths: list[str], megabytes: int, what: str) -> None:
        """`zipfile` never gives more than the size that is declared."""
        if sum(self._entry(path).file_size for path in paths) > megabytes * 1_000_000:
            raise SaywhatError(
                f"{self._name} is too large: {what} unpacks to over {megabytes} MB; split the book"
            )

    def _parse(self, path: str) -> Any:
        self._limit([path], MOST_INDEX_MEGABYTES, path)
        parser = etree.XMLParser(resolve_entities=False, no_network=True)
        try:
            return etree.fromstring(b"".join(self.chunks(path)).lstrip(), parser)
        except etree.XMLSyntaxError as error:
            _refuse(self._name, f"{path}: {error.msg}")


def _is_page(item: Element) -> bool:
    kind = item.get("media-type", "")
    return "xml" in kind or not kind.startswith(("image/", "audio/", "video/", "application/pdf"))


def _resolve(base: str, link: str) -> str:
    path = unquote(link.partition("#")[0])
    return (
        posixpath.normpath(posixpath.join(posixpath.dirname(base), path)).lstrip("/")
        if path
        else base
    )


def _key(path: str) -> str:
    return path.replace("\\", "/").lower()
