"""The rules of SemEval-2017 Task 7."""

import math
from collections.abc import Iterable, Mapping
from typing import TypeVar

from saywhat.puns.corpus.examples import SenseSets

T = TypeVar("T")
Scores = dict[str, float]

Z_95 = 1.96


def score_detection(gold: Mapping[str, bool], answers: Mapping[str, bool]) -> Scores:
    """Every text must be answered."""
    called = [text for text in gold if answers[text]]
    found, puns = sum(gold[text] for text in called), sum(gold.values())
    return {
        **_accuracy(sum(answers[text] == gold[text] for text in gold), len(gold)),
        **_f1(found, len(called), puns),
        "false_alarms": _share(len(called) - found, len(gold) - puns),
    }


def score_location(gold: Mapping[str, T], answers: Mapping[str, T]) -> Scores:
    return _score_answered((answers[t] == gold[t] for t in gold if t in answers), len(gold))


def score_interpretation(gold: Mapping[str, SenseSets], answers: Mapping[str, SenseSets]) -> Scores:
    return _score_answered(
        (interprets(answers[t], gold[t]) for t in gold if t in answers), len(gold)
    )


def interprets(answer: SenseSets, gold: SenseSets) -> bool:
    """Each answered set is a non-empty subset of a different gold set, in either order."""
    one, other = answer
    return all(answer) and any(one <= a and other <= b for a, b in (gold, gold[::-1]))


def wilson_interval(right: int, total: int) -> tuple[float, float]:
    """The 95% confidence interval of a share."""
    centre = right + Z_95**2 / 2
    spread = Z_95 * math.sqrt(right * (total - right) / total + Z_95**2 / 4)
    return max(0, (centre - spread) / (total + Z_95**2)), min(
        1, (centre + spread) / (total + Z_95**2)
    )


def _score_answered(outcomes: Iterable[bool], total: int) -> Scores:
    """Precision is over the texts answered, and recall over all."""
    answered = list(outcomes)
    return {
        **_accuracy(sum(answered), total),
        **_f1(sum(answered), len(answered), total),
        "coverage": len(answered) / total,
    }


def _accuracy(right: int, total: int) -> Scores:
    low, high = wilson_interval(right, total)
    return {"texts": total, "accuracy": right / total, "accuracy_low": low, "accuracy_high": high}


def _f1(right: int, answered: int, total: int) -> Scores:
    return {
        "precision": _share(right, answered),
        "recall": _share(right, total),
        "f1": _share(2 * right, answered + total),
    }


def _share(part: int, whole: int) -> float:
    return part / whole if whole else 0.0
