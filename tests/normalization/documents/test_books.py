import zipfile

import pytest

from saywhat import SaywhatError
from saywhat.normalization.documents import epub
from saywhat.normalization.documents.formats import Document

PAGES = [
    ("<p><span>M</span>y <i>o</i>wn\n   words<p>Next", "My own words\n\nNext"),
    (
        '<div><img alt="M"></div><p>y cat<img alt="A cat"><p><img alt="T">The end',
        "My cat\n\nThe end",
    ),
    ("<h1>One</h1>two<br>three<ul><li>four<li>five</ul>", "One\n\ntwo\nthree\n\nfour\n\nfive"),
    ("<title>No</title><main>Yes</main>", "Yes"),
    ("a<script>if (1 < 2) x = '<p>'</script><style>p {}</style><!-- no -->b", "ab"),
    ('a<p hidden>no<p style="DISPLAY: none">no<p>b', "a\n\nb"),
    ("<ruby>漢<rp>(</rp><rt>kan</rt></ruby> &mdash; R&amp;D &#8216;", "漢 — R&D ‘"),
    ("<pre>one\n  two</pre>three\nfour", "one\ntwo\n\nthree four"),
    ("<table><tr><td>Tea </td><td></td><td>5<tr><th>Why?<td>6</table>", "Tea, 5\n\nWhy? 6"),
    ("10<sup>2</sup>, 4<sup>th</sup>, 1<sup>1</sup>/<sub>2</sub>", "10², 4th, 1 1/2"),
    ("<math><mfrac><mn>1</mn><mn>2</mn></mfrac><annotation>no</annotation></math>", "1 2"),
    # Note references.
    ('end.<a epub:type="noteref" href="n.xhtml">12</a> Go', "end. Go"),
    ('end.<a class="fnanchor pginternal" href="#f">[A]</a> Go', "end. Go"),
    ('in 1850<sup><a href="#n">3</a></sup> and <a href="#n"><sup>4</sup></a>so', "in 1850 and so"),
    ('end.<sup>[<a href="#n">3</a>]</sup> Go<sup>*</sup>', "end. Go"),
    ('end.<sup><a href="#a">3</a>, <a href="#b">4</a></sup> Go', "end. Go"),
    ('end.<a href="notes.html#n3">3</a> Go <a href="#n">[4]</a>on', "end. Go on"),
    ("end.<sup>a</sup> Go,<sup>3, 4</sup> on <sup>7</sup> M<sup>r</sup>", "end. Go, on Mr"),
    ('in 1850<sup><a href="note5.xhtml">5</a></sup>', "in 1850"),
    ('see page <a href="#p12">12</a> (<a href="#f">3</a>)', "see page 12 (3)"),
    ('<aside epub:type="footnote"><p>A note. <a href="#r">↩</a></p></aside>', "A note."),
    ('<span class="note">Mind the gap</span>', "Mind the gap"),
    # Page numbers.
    ('hou<span class="pagenum"><a id="p5"></a>[Pg 5]</span>se', "house"),
    (
        'the<span epub:type="pagebreak"> xiv </span>end<span role="doc-pagebreak"/> too',
        "the end too",
    ),
    ('one<div class="page-number">\n<p>- 12 -</p></div>two <span>[Page 7]</span>', "one\n\ntwo"),
    ('<div class="pagebreak"><h2>Chapter 2</h2><p>12</p></div>', "Chapter 2\n\n12"),
    ('<div class="page"><h2>IV</h2><p>I did.</p></div>', "IV\n\nI did."),
    ('<nav epub:type="page-list"><ol><li><a href="a#p">1</a></ol></nav>Text', "Text"),
]


@pytest.mark.parametrize(("page", "text"), PAGES)
def test_what_a_reader_sees(convert, page, text):
    assert convert(page, "html", by=str) == f"{text}\n"


def test_no_page_is_ssml(convert):
    page = '<?xml version="1.0"?>\n<html><body><p>Gate 5 &amp; 6<pre>&lt;speak&gt; 7</pre>'
    assert convert(page, "html") == "Gate five and six\n\n<speak> seven\n"
    assert convert("", "html") == ""


def test_deep_and_long_pages_lose_nothing(convert):
    assert convert("<div><span>word " * 5000, "html", by=str).split() == ["word"] * 5000


@pytest.mark.parametrize(
    ("head", "encoding"),
    [
        ("", "utf-8"),
        ("", "utf-8-sig"),
        ("", "utf-16"),
        ('<meta charset="windows-1252">', "cp1252"),
        ('<?xml version="1.0" encoding="ISO-8859-1"?>', "latin-1"),
    ],
)
def test_a_page_is_in_the_encoding_that_it_declares(convert, tmp_path, head, encoding):
    (tmp_path / "page").write_bytes(f"{head}<p>café".encode(encoding))
    assert convert(tmp_path / "page", "html") == "café\n"


def test_a_page_that_declares_none_is_utf8(convert, tmp_path):
    (tmp_path / "page").write_bytes("<p>café au lait".encode("cp1252"))
    with pytest.raises(SaywhatError, match="not UTF-8"):
        convert(tmp_path / "page", "html")


def encryption(path):
    listing = f'<CipherReference xmlns="http://www.w3.org/2001/04/xmlenc#" URI="{path}"/>'
    return {"META-INF/encryption.xml": f"<encryption>{listing}</encryption>"}


@pytest.mark.parametrize("folder", ["", "My Book/"])
def test_a_book_is_read_in_the_order_of_its_spine(convert, make_epub, folder):
    pages = {
        "z.xhtml": "<p>Gate 5",
        "cover.xhtml": "<img/>",
        "../T/a%20b.xhtml": "",
        "m.xhtml": "7",
    }
    files = {"t/A b.xhtml": "<p>Gate 6", **encryption("OPS/font.otf")}
    book = make_epub(pages, files=files, folder=folder)
    assert convert(book) == "Gate five\n\nGate six\n\nseven\n"


NAV = """<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops"><body>
<nav epub:type="landmarks"><a href="a.xhtml#s"/></nav>
<nav epub:type="toc"><ol><li><a href="a.xhtml#one"/><ol><li><a href="a.xhtml#s"/></li></ol></li>
<li><a href="a.xhtml#two"/></li></ol></nav></body></html>"""
NCX = """<ncx xmlns="http://www.daisy.org/z3986/2005/ncx/"><navMap>
<navPoint><content src="a.xhtml#one"/><navPoint><content src="a.xhtml#s"/></navPoint></navPoint>
<navPoint><content src="a.xhtml#two"/></navPoint></navMap></ncx>"""


@pytest.mark.parametrize(
    ("kind", "contents", "names"),
    [
        ('properties="nav"', NAV, ["0001-part-1", "0002-tom-s-end", "0003"]),
        ('media-type="application/x-dtbncx+xml"', NCX, ["0001-part-1", "0002-tom-s-end", "0003"]),
        ('properties="nav"', "<broken", ["0001-part-1", "0002"]),
    ],
)
def test_a_page_may_hold_several_chapters(make_epub, kind, contents, names):
    page = '<p>Part 1</p><h2 id="one">One</h2><h3 id="s">Section</h3><h2 id="two">../Tom/s End</h2>'
    book = make_epub(
        {"a.xhtml": page, "b.xhtml": "終"},
        items=f'<item id="toc" href="toc" {kind}/>',
        files={"OPS/toc": contents},
    )
    assert sorted({part.chapter for part in Document(book).parts()} - {""}) == names


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"META-INF/container.xml": None}, "damaged or no EPUB.*container.xml is missing"),
        ({"META-INF/container.xml": "<container/>"}, "names no package"),
        ({"OPS/book.opf": "<package><spine>"}, "damaged.*book.opf"),
        ({"OPS/book.opf": "<package/>"}, "lists no pages"),
        ({"OPS/book.opf": '<package><itemref idref="x"/></package>'}, "its manifest does not"),
        ({"OPS/book.opf": " " * 6_000_000}, "unpacks to over 5 MB"),
        ({"OPS/b.xhtml": None}, "b.xhtml is missing"),
        ({"OPS/b.xhtml": bytes(range(256))}, "encrypted or damaged.*b.xhtml"),
        ({"OPS/a.xhtml": "<img>", "OPS/b.xhtml": ""}, "has no text"),
        (encryption("OPS/b.xhtml"), r"encrypted \(DRM\)"),
    ],
    ids=range(10),
)
def test_a_bad_book_is_refused_before_its_first_line(make_epub, files, message):
    book = make_epub({"a.xhtml": "One", "b.xhtml": "Two"}, files=files)
    with pytest.raises(SaywhatError, match=message):
        next(Document(book).parts())


def test_a_book_past_the_limit_is_refused(make_epub):
    half = b" " * (epub.MOST_MEGABYTES * 500_001)
    book = make_epub({"a": "", "./a": ""}, files={"OPS/a": half})
    with pytest.raises(SaywhatError, match=f"unpacks to over {epub.MOST_MEGABYTES} MB"):
        next(Document(book).parts())


def test_a_password_is_named(make_epub):
    book = make_epub({"a.xhtml": "One"})
    with zipfile.ZipFile(book, "a") as archive:
        archive.getinfo("OPS/a.xhtml").flag_bits |= 1
        archive.comment = b"so that the index is written again"
    with pytest.raises(SaywhatError, match="password"):
        next(Document(book).parts())


def test_any_damage_is_refused_or_harmless(convert, make_epub):
    book = make_epub({"a.xhtml": "One", "b.xhtml": "Two"})
    whole, outcomes = book.read_bytes(), set()
    for place in range(0, len(whole), 5):
        for damaged in (whole[:place], whole[:place] + b"\xff" + whole[place + 1 :]):
            book.write_bytes(damaged)
            try:
                outcomes.add(convert(book, by=str))
            except SaywhatError as error:
                outcomes.add("damaged" if "damaged" in str(error) else str(error).split()[2])
    assert outcomes <= {"One\n\nTwo\n", "damaged", "encrypted", "too"}
    assert "damaged" in outcomes
