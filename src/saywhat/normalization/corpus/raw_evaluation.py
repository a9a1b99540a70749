"""Scoring whole sentences of typed text against the corpus's readings."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import tee

from saywhat.normalization.corpus import disputes, house_style, typed
from saywhat.normalization.corpus.files import Sentence
from saywhat.normalization.normalizer import Normalizer


@dataclass(frozen=True)
class Mismatch:
    text: str
    expected: str
    spoken: str
    dispute: str | None
    """Why a listener would not accept the label, where that is so."""


@dataclass(frozen=True)
class RawReport:
    """`accuracy` is over the sentences whose label is not disputed."""

    sentences: int
    scored: int
    accuracy: float
    accuracy_with_disputed: float
    disputed: dict[str, int]
    errors: list[Mismatch]
    disputed_errors: list[Mismatch]


def score(sentences: Iterable[Sentence], normalizer: Normalizer) -> RawReport:
    pairs, for_pipe = tee((sentence, typed.join(sentence)[0]) for sentence in sentences)
    reasons: Counter[str | None] = Counter()
    mismatches = []
    for (sentence, text), spoken in zip(
        pairs, normalizer.pipe(text for _, text in for_pipe), strict=True
    ):
        dispute = disputes.find(sentence)
        reasons[dispute] += 1
        if not house_style.agrees(spoken, sentence):
            expected = " ".join(row.spoken for row in sentence)
            mismatches.append(Mismatch(text, expected, spoken, dispute))
    errors = [one for one in mismatches if not one.dispute]
    return RawReport(
        sentences=reasons.total(),
        scored=reasons[None],
        accuracy=(reasons[None] - len(errors)) / max(1, reasons[None]),
        accuracy_with_disputed=1 - len(mismatches) / reasons.total(),
        disputed={reason: count for reason, count in reasons.most_common() if reason},
        errors=errors,
        disputed_errors=[one for one in mismatches if one.dispute],
    )
