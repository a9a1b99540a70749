"""Faults that were met in real text, each standing for its kind, and floors on real sentences."""

import json
import re
from pathlib import Path

import pytest

import saywhat
from benchmarks import marked

HERE = Path(__file__).parent


def rows(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def failures(path):
    cases = [marked.parse(row["marked"]) for row in rows(path)]
    failed = [
        text for text, marks in cases if not marked.accepts(text, marks, saywhat.normalize(text))
    ]
    return failed, len(cases)


def test_fault_cases():
    failed, count = failures(HERE / "fault_cases.jsonl")
    assert count == 160
    assert len(failed) <= 0.05 * count, failed


@pytest.mark.parametrize("case", rows(HERE / "fault_documents.jsonl"), ids=lambda row: row["kind"])
def test_fault_document(case):
    spoken = saywhat.normalize(case["text"])
    assert [pattern for pattern in case["has"] if not re.search(pattern, spoken)] == []
    assert [pattern for pattern in case["lacks"] if re.search(pattern, spoken)] == []
    assert "".join(saywhat.Normalizer().stream(case["text"])) == spoken


def test_real_sentences(shared):
    failed, count = failures(shared("data/normalization/real_sentences.jsonl"))
    assert len(failed) <= 0.04 * count, failed


@pytest.mark.parametrize(
    ("spoken", "passes"),
    [
        ("It is twenty-five dollars.", True),
        ("it is twenty five bucks", True),
        ("It is $25.", False),
        ("It is twenty five.", False),
        ("It was twenty five dollars.", False),
    ],
)
def test_the_scorer_of_marked_sentences(spoken, passes):
    assert (
        marked.accepts(*marked.parse("It is ⟦$25|twenty five (dollars|bucks)⟧."), spoken) == passes
    )
