import csv
import json
import os
import pty
import subprocess
import sys

import pytest

from saywhat import Normalizer
from saywhat.normalization.documents.review import draft, findings

SRT = "\ufeff1\r\n00:00:01,000 --> 00:00:02,000\r\n- <i>Gate {}</i>\r\n\r\n"
CHAPTERS = {"b.xhtml": "<h1>The Gate</h1><p>Gate 5", "c.xhtml": "", "a.xhtml": "<p>Gate 6"}
BY_CHAPTER = {"0001-the-gate.txt": "The Gate\n\nGate five\n", "0002-gate-6.txt": "Gate six\n"}


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes().decode() for path in found}


def test_a_book_goes_to_a_file_or_to_a_folder_of_chapters(run, make_epub, tmp_path):
    book, out = make_epub(CHAPTERS), tmp_path / "out"
    run("normalize", "-i", book, "-o", out)
    run("normalize", "-i", book, "-o", out)  # Now the folder is there.
    run("normalize", "-i", book, "-o", out / "all.txt")
    assert files_in(out) == BY_CHAPTER | {"all.txt": "\n".join(BY_CHAPTER.values())}


def test_a_folder_of_all_formats_in_several_processes(run, make_epub, tmp_path):
    (folder := tmp_path / "in").mkdir()
    make_epub(CHAPTERS, name="in/vol.1.EPUB")
    (folder / "film.SRT").write_bytes(SRT.format(5).encode())
    (folder / "long.txt").write_text("Ask Dr.\nLi for $5\nmillion.\n\n" * 3000)
    done = run("normalize", "-i", folder, "-o", tmp_path / "out", "--unwrap", "--jobs", 2)
    assert done.stderr == ""
    assert files_in(tmp_path / "out") == {
        "film.SRT": SRT.format("five"),
        "long.txt": "Ask Doctor Li for five million dollars.\n\n" * 2999
        + "Ask Doctor Li for five million dollars.\n",
        **{f"vol-1/{name}": text for name, text in BY_CHAPTER.items()},
    }


def test_a_book_on_a_pipe_as_json(make_epub):
    command = [sys.executable, "-m", "saywhat", "normalize", "--format", "EPUB", "--json"]
    printed = subprocess.check_output(command, input=make_epub(CHAPTERS).read_bytes())
    spoken = [json.loads(line)["spoken"] for line in printed.splitlines()]
    assert spoken == ["The Gate", "Gate five", "Gate six"]


def test_html_is_text_unless_the_flag_says_otherwise(run, tmp_path):
    (page := tmp_path / "page.html").write_text("<p>Gate\n5</p>")
    (out := tmp_path / "out").mkdir()
    run("normalize", "-i", page, "-o", out)
    run("normalize", "-i", page, "-o", out, "--format", "html")
    assert files_in(out) == {"page.html": "Gate\nfive\n", "page.txt": "Gate five\n"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("normalize -i book.epub -o book.epub", "plain text"),
        ("normalize -i fake.epub -o out", "damaged or no EPUB"),
        ("normalize -i book.epub --format srt --column 1", "cannot be used with --format"),
        ("review -i book.epub -o book.epub", "name a new .tsv file"),
    ],
)
def test_a_refusal_is_one_line_and_changes_no_file(run, make_epub, tmp_path, arguments, message):
    make_epub(CHAPTERS)
    (tmp_path / "fake.epub").write_text("Gate 5")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    done = run(*arguments.split(), cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert message in done.stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_terminal_is_shown_how_much_is_left(make_epub, tmp_path):
    ours, theirs = pty.openpty()
    command = [
        sys.executable,
        "-m",
        "saywhat",
        "normalize",
        "-i",
        make_epub(CHAPTERS),
        "-o",
        "a.txt",
    ]
    subprocess.run(
        command, stderr=theirs, cwd=tmp_path, env=os.environ | {"TERM": "xterm"}, check=True
    )
    shown = os.read(ours, 1 << 16)
    os.close(ours)
    os.close(theirs)
    assert b"book.epub" in shown
    assert b"5/5" in shown


NOVEL = """\
"Queequeg," said Mr. Tashtego, "is at No. 117 with Dr. Smith." Then Queequeg's
friend met Queequeg and Tashtego at 117 Baker St. on 3/4 and ate 3/4 of the pie.

Harpooning is hard. Harpooning is slow. Harpooning pays. Smith and Smith saw Daggoo
in 1328, and Tashtego saw 1328 whales, and Queequeg saw Charles
I at 5-6 by St. Paul's.
"""


def test_a_review_counts_what_is_unsure_and_names_that_are_unknown():
    unsure, names = findings.find(Normalizer(), NOVEL.splitlines() * 2, known={})
    assert [(one.written, one.count) for one in names] == [("Queequeg", 8), ("Tashtego", 6)]
    assert [one.risk for one in unsure] == sorted((one.risk for one in unsure), reverse=True)
    assert len(unsure) > 2
    for one in unsure:
        assert one.written in one.example
        assert one.count % 2 == 0
        assert one.confidence < findings.SURE
        assert one.spoken not in [other.spoken for other in one.alternatives] != []


def test_a_word_that_is_left_as_written_can_be_unsure(monkeypatch):
    monkeypatch.setattr(findings, "SURE", 1.1)
    [found], _ = findings.find(Normalizer(), ["Tell Charles I came."], known={})
    assert {found.spoken, *(one.spoken for one in found.alternatives)} >= {"I", "the first"}
    assert found.spoken == "I"


def test_a_row_is_live_only_if_it_changes_nothing(tmp_path):
    entries = {"St.": "Saint", "5": "five", "7": "seven", "Pip": "Pip", "=": "equals"}
    texts = ["St. Paul of Baker St. is 5 and Pip is 7.", "It is $5, and 1 + 1 = 2."]
    found = [findings.Finding(*entry, "unsure", example='=1+"2"') for entry in entries.items()]
    live = draft.harmless(found, Normalizer(), {}, texts)
    with (tmp_path / "words.tsv").open("w") as file:
        draft.write(file, found, live, {})
    rows = list(csv.reader((tmp_path / "words.tsv").read_text().splitlines(), "excel-tab"))
    assert [row[0] for row in rows] == ["written", "# St.", "# 5", "7", "Pip", "# ="]
    assert {row[-1] for row in rows[1:]} == {'\'=1+"2"'}


def test_from_a_book_to_a_corrected_text(run, tmp_path):
    (book := tmp_path / "book.txt").write_text(NOVEL)
    words = tmp_path / "words.tsv"
    listed = run("review", "-i", book, "-o", words, "--json").stdout.splitlines()
    assert len(listed) == len(words.read_text().splitlines()) - 1 > 4
    for flags in ([], ["--unwrap"]):
        usual = run("normalize", "-i", book, *flags).stdout
        assert run("normalize", "-i", book, "--lexicon", words, *flags).stdout == usual

    words.write_text(words.read_text().replace("Queequeg\tQueequeg", "Queequeg\tKweekweg"))
    again = run("review", "-i", book, "--lexicon", words, "-o", words, "--json").stdout
    assert '"written": "Queequeg"' not in again
    corrected = run("normalize", "-i", book, "--lexicon", words, "--unwrap").stdout
    assert corrected == usual.replace("Queequeg", "Kweekweg") != usual
