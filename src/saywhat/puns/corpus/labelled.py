"""Corpus files, read into examples and joined with their answers."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from saywhat._errors import SaywhatError
from saywhat._files import StrPath, format_of
from saywhat.puns.corpus.answers import Answer, read_answers
from saywhat.puns.corpus.examples import Example
from saywhat.puns.corpus.formats import read_texts


def read_labelled(files: Sequence[StrPath], answers: Sequence[StrPath] = ()) -> list[Example]:
    """The texts of `files`, merged by id. Without `answers`, those of XML are found beside it."""
    examples: dict[str, Example] = {}
    sources: dict[str, StrPath] = {}
    for path in files:
        for example in read_texts(path):
            if examples.setdefault(example.id, example).tokens != example.tokens:
                raise SaywhatError(f"{path}: {example.id} is another text in {sources[example.id]}")
            sources[example.id] = path
    paths = answers or [_answers_beside(Path(f)) for f in files if format_of(f) == ".xml"]
    for path in paths:
        examples |= label(examples.values(), path)
    for example in examples.values():
        if example.is_pun is None:
            cause = f"in {', '.join(map(str, paths))}" if paths else "(use XML or JSON Lines)"
            raise SaywhatError(f"{sources[example.id]}: {example.id} has no answer {cause}")
    return list(examples.values())


def label(examples: Iterable[Example], answers: StrPath) -> dict[str, Example]:
    """The examples that a file of answers speaks of, by id, with what it says."""
    texts = {example.id: example for example in examples}
    owners = {word_id: example for example in texts.values() for word_id in example.word_ids}
    labelled = {}
    for answer in read_answers(answers, texts.keys() | owners.keys()):
        kind, known = ("word", owners) if isinstance(answer.value, tuple) else ("text", texts)
        if answer.id not in known:
            raise SaywhatError(f"{answer.place}: the corpus has no {kind} {answer.id}")
        example = known[answer.id]
        labelled[example.id] = _answered(example, answer)
    return labelled


def _answered(example: Example, answer: Answer) -> Example:
    if example.is_pun is not None and example.is_pun != bool(answer.value):
        raise SaywhatError(f"{answer.place}: answers disagree on whether {example.id} has a pun")
    match answer.value:
        case bool(is_pun):
            return replace(example, is_pun=is_pun)
        case str(word_id):
            if word_id not in example.word_ids:
                raise SaywhatError(f"{answer.place}: {example.id} has no word {word_id}")
            return replace(example, is_pun=True, pun=example.word_ids.index(word_id))
        case senses:
            index = example.word_ids.index(answer.id)
            return replace(example, is_pun=True, pun=index, senses=senses)


def _answers_beside(path: Path) -> Path:
    """SemEval has `x.gold` for `x.xml`, and Kaggle `benchmark_x.csv` for `data_x.xml`."""
    stem = Path(path.name.removesuffix(".gz")).stem
    names = [f"{stem}.gold", f"{stem}.csv", f"benchmark_{stem.removeprefix('data_')}.csv"]
    for name in names:
        if path.with_name(name).is_file():
            return path.with_name(name)
    raise SaywhatError(f"{path}: found no {' or '.join(names)} beside it: give --answers")
