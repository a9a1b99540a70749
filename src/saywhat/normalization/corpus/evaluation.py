"""Scoring a model on the corpus's own tokens."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from saywhat.normalization.classifier.model import Model
from saywhat.normalization.corpus import files, precut, styles
from saywhat.normalization.corpus.files import Sentence
from saywhat.normalization.engine.style import Style
from saywhat.normalization.kinds import Kind


@dataclass(frozen=True)
class ClassScore:
    tokens: int
    accuracy: float
    class_accuracy: float
    accuracy_given_class: float


@dataclass(frozen=True)
class Error:
    id: str
    written: str
    label: str
    predicted: str
    expected: str
    spoken: str
    context: str


@dataclass(frozen=True)
class Confusion:
    label: str
    predicted: str
    tokens: int


@dataclass(frozen=True)
class Report:
    """`accuracy` is the share of tokens read right, and `class_accuracy` of classes named right."""

    tokens: int
    accuracy: float
    class_accuracy: float
    accuracy_given_class: float
    mean_accuracy_over_classes: float
    sentences: int
    sentence_accuracy: float
    by_class: dict[str, ClassScore]
    confusions: list[Confusion]
    errors: list[Error]


class _Outcome(NamedTuple):
    label: Kind
    predicted: Kind
    is_right: bool
    is_right_given_class: bool


def score(sentences: Iterable[Sentence], model: Model, style: Style) -> Report:
    outcomes: Counter[_Outcome] = Counter()
    whole: Counter[bool] = Counter()
    errors: list[Error] = []
    taught = styles.taught(style, model)
    for readings in precut.read_sentences(sentences, model, style):
        errors_before = len(errors)
        for row, token, odds, kind, spoken in readings:
            label, predicted = row.label or Kind.PLAIN, files.class_of(kind)
            given = spoken
            if predicted is not label:
                _, given = precut.read_likeliest(token, odds, files.kinds_of(label), taught)
            is_right = _same(spoken, row.spoken)
            outcomes[_Outcome(label, predicted, is_right, _same(given, row.spoken))] += 1
            if not is_right:
                context = f"{token.before}⟨{token.text}⟩{token.after}"
                errors.append(
                    Error(
                        row.id, row.written, str(label), str(predicted), row.spoken, spoken, context
                    )
                )
        whole[len(errors) == errors_before] += 1
    return _report(outcomes, whole, errors)


def _same(spoken: str, expected: str) -> bool:
    return spoken == expected or spoken.split() == expected.split()


def _report(outcomes: Counter[_Outcome], whole: Counter[bool], errors: list[Error]) -> Report:
    by_class = {
        str(label): _score(own)
        for label in files.CLASSES
        if (
            own := {outcome: count for outcome, count in outcomes.items() if outcome.label is label}
        )
    }
    confused: Counter[tuple[str, str]] = Counter()
    for outcome, count in outcomes.items():
        if outcome.label is not outcome.predicted:
            confused[str(outcome.label), str(outcome.predicted)] += count
    return Report(
        **vars(_score(outcomes)),
        mean_accuracy_over_classes=sum(one.accuracy for one in by_class.values()) / len(by_class),
        sentences=whole.total(),
        sentence_accuracy=whole[True] / whole.total(),
        by_class=by_class,
        confusions=[Confusion(*pair, count) for pair, count in confused.most_common()],
        errors=errors,
    )


def _score(outcomes: dict[_Outcome, int]) -> ClassScore:
    total = sum(outcomes.values())
    return ClassScore(
        total,
        sum(count for one, count in outcomes.items() if one.is_right) / total,
        sum(count for one, count in outcomes.items() if one.label is one.predicted) / total,
        sum(count for one, count in outcomes.items() if one.is_right_given_class) / total,
    )
