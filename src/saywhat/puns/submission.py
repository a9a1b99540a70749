"""`submit`: answers for an unlabelled file, in Kaggle's format or one of SemEval's."""

import csv
from collections.abc import Iterator, Sequence
from typing import Any, Literal, get_args

from saywhat._errors import SaywhatError, needs_extra
from saywhat._files import StrPath, writing
from saywhat.puns.corpus.answers import KAGGLE_COLUMNS
from saywhat.puns.corpus.examples import Example
from saywhat.puns.corpus.splits import Split, select
from saywhat.puns.methods import Method, load_method
from saywhat.puns.methods.answering import meanings_of, verdicts_of

Format = Literal["kaggle", "detection", "location", "interpretation"]
Row = Sequence[str]


def submit(
    file: StrPath,
    output: StrPath,
    *,
    format: Format = "kaggle",
    split: Split = "all",
    method: str = "neural",
    model: StrPath | None = None,
    threshold: float | None = None,
    device: str | None = None,
    **settings: Any,
) -> None:
    """Kaggle's `text_id,word_id`, or the answers to one of SemEval's three subtasks."""
    if format not in get_args(Format):
        raise SaywhatError(f"unknown format {format!r}: use {', '.join(get_args(Format))}")
    with needs_extra("puns"):
        from saywhat.puns.corpus.formats import read_texts

    examples = select(read_texts(file), split)
    with writing(output) as out:
        locator = load_method(method, device, {"model": model, **settings}, threshold)
        writer = csv.writer(out, delimiter="," if format == "kaggle" else "\t", lineterminator="\n")
        match format:
            case "kaggle":
                writer.writerows([KAGGLE_COLUMNS, *_locations(examples, locator, every=True)])
            case "location":
                writer.writerows(_locations(examples, locator, every=False))
            case "detection":
                writer.writerows(_detections(examples, locator))
            case "interpretation":
                writer.writerows(_interpretations(examples, locator, device))


def _locations(examples: Sequence[Example], method: Method, *, every: bool) -> Iterator[Row]:
    """Kaggle wants a row for every text, even one without words."""
    verdicts = verdicts_of(examples, method)
    for example in examples:
        if example.id in verdicts:
            yield example.id, example.word_ids[verdicts[example.id].best]
        elif every:
            yield example.id, ""


def _detections(examples: Sequence[Example], method: Method) -> Iterator[Row]:
    if method.threshold is None:
        raise SaywhatError("detection needs a model that detects puns, and this only locates")
    verdicts = verdicts_of(examples, method)
    for example in examples:
        verdict = verdicts.get(example.id)
        yield example.id, "1" if verdict and verdict.is_pun(method.threshold) else "0"


def _interpretations(
    examples: Sequence[Example], method: Method, device: str | None
) -> Iterator[Row]:
    """For the word that a text marks with senses="2", and else the one that the method finds."""
    verdicts = verdicts_of([e for e in examples if e.given is None], method)
    words = {text: verdict.best for text, verdict in verdicts.items()}
    words |= {e.id: e.given for e in examples if e.given is not None}
    puns = [(example, words[example.id]) for example in examples if example.id in words]
    for example, senses, _ in meanings_of(puns, device):
        if senses:
            yield example.word_ids[words[example.id]], *(";".join(keys) for keys in senses)
