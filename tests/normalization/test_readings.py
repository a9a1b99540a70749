"""Tables of `written<TAB>spoken`, one for each family. A third column is the options, as JSON."""

import json
from pathlib import Path

import pytest
import regex

import saywhat
from saywhat.normalization.corpus import precut, styles
from saywhat.normalization.engine.tokens import Token

HERE = Path(__file__).parent


def table(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    return [[cell.replace("⏎", "\n") for cell in line.split("\t")] for line in lines]


READINGS = [
    pytest.param(row, id=f"{path.stem}: {row[0]}")
    for path in sorted((HERE / "readings").glob("*.tsv"))
    for row in table(path)
]


@pytest.mark.parametrize("row", READINGS)
def test_reading(row):
    written, spoken, options = [*row, "{}"][:3]
    assert saywhat.normalize(written, **json.loads(options)) == spoken


@pytest.mark.xfail(reason="a known fault")
@pytest.mark.parametrize(("written", "spoken"), table(HERE / "known_faults.tsv"))
def test_known_fault(written, spoken):
    assert saywhat.normalize(written) == spoken


@pytest.mark.parametrize("text", (HERE / "left_alone.txt").read_text("utf-8").splitlines())
def test_left_alone(text):
    assert saywhat.normalize(text) == text


@pytest.mark.parametrize(("kind", "written", "spoken"), table(HERE / "corpus_tokens.tsv"))
def test_corpus_token_given_its_kind(kind, written, spoken):
    assert precut.read(Token(written), kind, styles.untaught("kaggle")) == (spoken or None)


def words(text):
    return regex.findall(r"[\w']+", text.lower())


def test_field_cases(shared):
    lines = shared("data/normalization/field_cases.jsonl").read_text("utf-8").splitlines()
    cases = [json.loads(line) for line in lines]
    failed = [
        case["text"]
        for case in cases
        if words(saywhat.normalize(case["text"])) not in map(words, case["accept"])
    ]
    assert (len(cases), failed) == (32, [])


@pytest.mark.parametrize("row", READINGS)
def test_reading_streamed_a_character_at_a_time(row):
    written, spoken, options = [*row, "{}"][:3]
    assert "".join(saywhat.Normalizer(**json.loads(options)).stream(written)) == spoken
