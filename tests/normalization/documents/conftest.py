import zipfile
from functools import partial

import pytest

from saywhat import Normalizer
from saywhat.normalization.bulk.views import Renderer
from saywhat.normalization.documents import parts
from saywhat.normalization.documents.formats import Document

CONTAINER = """<?xml version="1.0"?>
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>
<rootfile full-path="OPS/book.opf" media-type="application/oebps-package+xml"/>
</rootfiles></container>"""
PAGE = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops">
<head><title/><script src="a.js"/></head><body>{}</body></html>"""


@pytest.fixture(scope="session")
def convert():
    """A text or a file in some format, through the normalizer or another function of texts."""

    def convert(source, given_format=None, *, unwraps=False, by=None, locale="en"):
        path, text = (None, source) if isinstance(source, str) else (source, None)
        render = partial(map, by) if by else Renderer(Normalizer(locale=locale))
        found = Document(path, given_format, unwraps, text, locale).parts()
        return "".join(output for _, output in parts.convert(found, partial(map, render)))

    return convert


@pytest.fixture
def make_epub(tmp_path):
    """Pages by link, in the order of the spine. The manifest and the archive have the reverse."""

    def make(pages, *, files=(), items="", name="book.epub", folder=""):
        numbered = list(enumerate(pages))
        items += "".join(
            f'<item id="p{number}" href="{link}" media-type="application/xhtml+xml"/>'
            for number, link in reversed(numbered)
        )
        spine = "".join(f'<itemref idref="p{number}"/>' for number, _ in numbered)
        package = f"<manifest>{items}</manifest><spine>{spine}</spine>"
        entries = {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": CONTAINER,
            "OPS/book.opf": f'<package xmlns="http://www.idpf.org/2007/opf">{package}</package>',
            **{f"OPS/{link}": PAGE.format(body) for link, body in reversed(pages.items())},
            **dict(files),
        }
        with zipfile.ZipFile(tmp_path / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for path, content in entries.items():
                if content is not None:
                    archive.writestr(folder + path, content)
        return tmp_path / name

    return make
