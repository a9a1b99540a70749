import json

import pytest

CUE = "1\n00:00:01,000 --> 00:00:02,000\n<i>{}</i>\n"


@pytest.mark.parametrize(
    ("flags", "given", "expected"),
    [
        (["--min-number", 0], "three cats\n\nten dollars\n", "3 cats\n\n$10\n"),
        (["--field", "t"], '{"n": "ten", "t": "ten"}\n', '{"n": "ten", "t": "10"}\n'),
        (["--column", "t"], "n,t\nten,twelve hundred men\n", 'n,t\nten,"1,200 men"\n'),
        (["--format", "srt"], CUE.format("ten percent"), CUE.format("10%")),
        (["--jobs", 2], "ten\ntwenty\n", "10\n20\n"),
        (["--explain"], "ten\n", '10\n  0-3       CARDINAL     100%  "ten" -> "10"  (number)\n'),
    ],
)
def test_flags(run, flags, given, expected):
    assert run("denormalize", *flags, stdin=given).stdout == expected


def test_json(run):
    record = json.loads(run("denormalize", "pay ten dollars", "--json").stdout)
    assert list(record) == ["text", "written", "spans"]
    assert [record["spans"][0][name] for name in ("spoken", "written")] == ["ten dollars", "$10"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("pairs.tsv", "ten percent\t10 percent\n\nten\t11\n"),
        ("pairs.csv", "Calls\nWritten;Spoken\n10 percent;ten percent\n11;ten\n"),
        ("pairs.jsonl", '{"text": "ten", "accept": ["X", "10"]}\n{"text": "ten", "written": "11"}'),
    ],
)
def test_evaluate(run, tmp_path, name, content):
    (tmp_path / name).write_text(content)
    report = json.loads(run("evaluate", "denormalizer", tmp_path / name, "--json").stdout)
    assert (report["sentences"], report["accuracy"]) == (2, 0.5)


@pytest.mark.parametrize(("content", "cause"), [("", "no sentences"), ("ten\n", "line 1")])
def test_a_bad_file_gets_one_line(run, tmp_path, content, cause):
    (tmp_path / "pairs.tsv").write_text(content)
    done = run("evaluate", "denormalizer", tmp_path / "pairs.tsv")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert cause in done.stderr
