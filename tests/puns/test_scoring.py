import pytest

from saywhat import puns
from saywhat.puns.corpus.scoring import interprets, score_detection, score_location, wilson_interval


@pytest.mark.parametrize(
    ("one", "other", "right"),
    [
        ("a", "c", True),
        ("c", "ab", True),
        ("a", "b", False),
        ("ax", "c", False),
        ("", "c", False),
    ],
)
def test_interpretation_rule(one, other, right):
    assert interprets((set(one), set(other)), ({"a", "b"}, {"c"})) is right


def test_precision_is_over_the_answered_and_recall_over_all():
    scores = score_location({"a": 1, "b": 2, "c": 3, "d": 4}, {"a": 1, "b": 0})
    assert (scores["precision"], scores["recall"], scores["coverage"]) == (0.5, 0.25, 0.5)
    assert scores["f1"] == pytest.approx(1 / 3)


def test_detection():
    gold = {"a": True, "b": True, "c": False, "d": False}
    scores = score_detection(gold, {"a": True, "b": True, "c": True, "d": False})
    assert (scores["f1"], scores["accuracy"], scores["false_alarms"]) == (0.8, 0.75, 0.5)


def test_wilson_interval():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


@pytest.mark.parametrize(
    ("subtask", "entry", "f1"),
    [
        ("1-homographic", "detection-Duluth_hom", 0.8254),
        ("2-homographic", "location-Idiom_Savant_hom", 0.6631),
        ("2-heterographic", "location-UWaterloo_het", 0.7964),
        ("3-homographic", "interpretation-Miller_hom", 0.1603),
    ],
)
def test_the_entries_of_2017_get_their_published_f1(shared, subtask, entry, f1):
    folder = shared("data/puns/semeval2017")
    report = puns.evaluate(
        folder / f"subtask{subtask}-test.xml", predictions=folder / f"answers/{entry}.txt"
    )
    assert round(report[entry.partition("-")[0]]["f1"], 4) == f1
