import json
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest

from saywhat import Denormalizer, SaywhatError, denormalize
from saywhat.normalization.corpus import inverse_evaluation, inverse_pairs, written_style

HERE = Path(__file__).parent
LINES = (HERE / "written.tsv").read_text("utf-8").splitlines()
TABLE = [line.split("\t") for line in LINES if not line.startswith("# ")]
CASES = [json.loads(line) for line in (HERE / "cases.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("row", TABLE, ids=lambda row: row[0])
def test_the_table(row):
    assert denormalize(row[0]) == row[-1]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_faults_reported_of_others(case):
    assert denormalize(case["text"]).lower() in map(str.lower, case["accept"])


@pytest.mark.parametrize(
    ("options", "spoken", "written"),
    [
        ({"locale": "en-GB"}, "january the fifth at two p m", "5 January at 2 pm"),
        ({"locale": "en_gb"}, "see you at half seven", "see you at 7:30"),
        ({"min_number": 0}, "we have three cats", "we have 3 cats"),
        ({"min_number": 0}, "one of my cousins said no one came", None),
        ({"min_number": 0}, "wait a second", None),
        ({"min_number": 100}, "twenty men paid twenty dollars", "twenty men paid $20"),
        ({"skip": ["money"]}, "twenty men paid twenty dollars", "20 men paid twenty dollars"),
        ({"skip": "date, time"}, "june first at two p m", None),
        ({"lexicon": {"sequel": "SQL"}}, "Sequel, not sequels", "SQL, not sequels"),
        ({"lexicon": {"seven eleven": "7-Eleven"}}, "twenty seven eleven", "20 7-Eleven"),
        ({"lexicon": {"um": ""}}, "it is um twenty", "it is 20"),
    ],
)
def test_options(options, spoken, written):
    writer = pickle.loads(pickle.dumps(Denormalizer(**options)))
    assert writer(spoken) == (written or spoken)


@pytest.mark.parametrize(
    "content",
    [
        "sequel\tSQL\n",
        "spoken,written\nsequel,SQL\n",
        "Written;Spoken\nSQL;sequel\n",
        "from,to\nsequel,SQL\n",
    ],
)
def test_a_lexicon_file(content, tmp_path):
    (path := tmp_path / "words.txt").write_text(content)
    assert denormalize("learn sequel", lexicon=path) == "learn SQL"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"locale": "fr"}, "unknown locale"),
        ({"min_number": -1}, "min_number"),
        ({"min_number": "5"}, "min_number"),
        ({"skip": ["cash"]}, "unknown kind"),
        ({"skip": 5}, "skip"),
        ({"lexicon": 5}, "lexicon"),
        ({"lexicon": "no such file.tsv"}, "cannot read"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(SaywhatError, match=cause):
        Denormalizer(**options)


def test_only_text_is_taken():
    with pytest.raises(SaywhatError, match="expected text"):
        denormalize(b"ten")
    with pytest.raises(SaywhatError, match="many texts"):
        Denormalizer().pipe("ten")


def test_a_token_has_forty_words_at_most():
    spans = Denormalizer().analyze("seven " * 1000)
    assert max(len(span.spoken.split()) for span in spans) <= 40
    assert sum(span.written.count("7") for span in spans) == 1000


@pytest.mark.parametrize(
    ("written", "expected", "agrees"),
    [
        ("it rose 5% to 3,500", "It rose five percent, to 3500.", True),
        ("12 km on 15 January", "12 kilometres on January 15th", True),
        ("$0.15", "15 cents", True),
        ("$5", "5", False),
        ("1.5", "15", False),
        ("2:30", "230", False),
        ("20 20", "2020", False),
        ("-5", "5", False),
        ("twenty", "20", False),
        ("5 km", "5 m", False),
        ("f b i", "FBI", False),
    ],
)
def test_scoring_forgives_style_and_no_value(written, expected, agrees):
    assert written_style.agrees(written, expected) == agrees


def test_the_floor_on_earnings_calls(shared):
    pairs = inverse_pairs.read(shared("data/normalization/earnings_test.tsv"))
    assert inverse_evaluation.score(pairs, Denormalizer()).accuracy >= 0.94


def test_the_example_merges_word_times():
    example = HERE.parents[2] / "examples/word_times.py"
    printed = subprocess.check_output([sys.executable, example], text=True).splitlines()
    assert printed[2:] == ["0.50 1.50 $23", "1.62 1.75 on", "1.75 2.40 May 5th"]


def test_the_table_in_the_docs():
    page = (HERE.parents[2] / "docs/inverse.md").read_text("utf-8")
    rows = re.findall(r"^\| ([A-Z]+) \| (.+) \| `(.+)` \|$", page, re.MULTILINE)
    assert len(rows) > 15
    found = [(Denormalizer().analyze(one)[0].kind, one, denormalize(one)) for _, one, _ in rows]
    assert found == rows
