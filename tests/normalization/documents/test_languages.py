"""Documents in the languages beside English."""

import json

import pytest

from saywhat.normalization.documents.formats import Document

# A text, its reading, the marks of a page and of a note, and a word with a drop cap.
SAMPLES = {
    "de": ("Es sind 5 km.", "Es sind fünf Kilometer.", "[S. 12]", "[Anm. 2]", "Über"),
    "es": ("Son 5 km.", "Son cinco kilómetros.", "[pág. 12]", "[nota 2]", "Érase"),
    "ru": ("Это 5 км.", "Это пять километров.", "[с. 12]", "[прим. 2]", "Жили"),
}


@pytest.mark.parametrize(
    ("locale", "wrapped", "joined"),
    [
        ("de", "die Hand-\nlung der Grö-\nße", "die Handlung der Größe"),
        ("de", "Ein-\nund Ausgang, drei-\nbis viermal", "Ein- und Ausgang, drei- bis viermal"),
        ("de", "ein Kür-\nbis", "ein Kürbis"),
        ("de", "das Haus, die Tür, die Haus-\ntür", "das Haus, die Tür, die Haustür"),
        ("de", "Nord-\nSüd, E-\nMail, 25-\njährig", "Nord-Süd, E-Mail, 25-jährig"),
        ("de", "deutsch-\nfranzösische", "deutsch-französische"),
        ("de", "so süß-sauer wie süß-\nsauer", "so süß-sauer wie süß-sauer"),
        ("de", "in der Mit-\n\nSeite 3 von 9\n\fte davon", "in der Mitte davon"),
        ("es", "la infor-\nmación", "la información"),
        ("es", "y por qué, que por-\nque", "y por qué, que porque"),
        ("es", "pre-\ny posguerra, teórico-\npráctico", "pre- y posguerra, teórico-práctico"),
        ("es", "a me-\n\nPágina 3 de 9\n\fdias", "a medias"),
        ("ru", "кто-\nто из-\nза по-\nрусски", "кто-то из-за по-русски"),
        ("ru", "где-\nнибудь кое-\nчто чуть-\nчуть", "где-нибудь кое-что чуть-чуть"),
        ("ru", "это мес-\nто по-\nтом стро-\nили", "это место потом строили"),
        ("ru", "теле-\nи радио", "теле- и радио"),
        ("ru", "наш бизнес-план и бизнес-\nплан", "наш бизнес-план и бизнес-план"),
        ("ru", "в сере-\n\nСтр. 3 из 9\n\fдине", "в середине"),
    ],
)
def test_lines_are_joined(locale, wrapped, joined):
    assert list(Document(None, None, True, wrapped, locale).plain_lines()) == [joined]


@pytest.mark.parametrize("locale", SAMPLES)
def test_subtitles(convert, locale):
    cue = "1\n00:00:01,000 --> 00:00:03,000\n- <i>{}</i>\n"
    written, spoken, *_ = SAMPLES[locale]
    assert convert(cue.format(written), "srt", locale=locale) == cue.format(spoken)


@pytest.mark.parametrize("locale", SAMPLES)
def test_a_page_and_a_book(convert, make_epub, locale):
    written, spoken, page, note, word = SAMPLES[locale]
    body = f'<p><img alt="{word[0]}"/>{word[1:]}</p>'
    body += f"<p>{written}<sup>{note}</sup><span>{page}</span></p>"
    book = make_epub({"a.xhtml": body})
    assert convert(body, "html", locale=locale) == f"{word}\n\n{spoken}\n"
    assert convert(book, locale=locale) == f"{word}\n\n{spoken}\n"
    assert next(Document(book, locale=locale).parts()).chapter == f"0001-{word.lower()}"


@pytest.mark.parametrize(
    ("lang", "locale", "warns"),
    [("de-AT", "en", True), ("en", "de", True), ("DE", "de-CH", False), ("und", "de", False)],
)
def test_a_page_in_another_language_is_warned_of(convert, tmp_path, capsys, lang, locale, warns):
    page = tmp_path / "page.html"
    page.write_text(f'<html lang="{lang}"><p>5</p>', "utf-8")
    assert convert(page, "html", locale=locale) == ("five\n" if locale == "en" else "fünf\n")
    assert (f"says that its language is {lang[:2]}" in capsys.readouterr().err) == warns


def test_a_book_may_name_its_language_in_its_package(convert, make_epub, capsys):
    language = '<language xmlns="http://purl.org/dc/elements/1.1/">de</language>'
    convert(make_epub({"a.xhtml": "<p>5</p>"}, items=language))
    assert "says that its language is de, but is read as en" in capsys.readouterr().err


def test_the_commands_unwrap_in_the_language_of_the_locale(run, tmp_path):
    book = tmp_path / "book.txt"
    book.write_text("Ein-\nund Ausgang am 3.\nMai. Er wurde\n25. Peter kam.\n", "utf-8")
    done = run("normalize", "-i", book, "--unwrap", "--locale", "de")
    assert done.stdout.startswith("Ein- und Ausgang am dritten Mai. Er wurde fünfundzwanzig")
    listed = run("review", "-i", book, "--unwrap", "--locale", "de", "--json").stdout
    assert [json.loads(line)["written"].rstrip(".") for line in listed.splitlines()] == ["25"]
