"""`evaluate`: the scores of a method, or of a file of answers, for each job that has gold."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from saywhat._errors import SaywhatError, needs_extra
from saywhat._files import StrPath
from saywhat.puns.corpus.examples import Example, listed
from saywhat.puns.corpus.scoring import (
    Scores,
    score_detection,
    score_interpretation,
    score_location,
)
from saywhat.puns.corpus.splits import Split, select
from saywhat.puns.methods import Method, load_method
from saywhat.puns.methods.answering import meanings_of, verdicts_of

Report = dict[str, Scores]


def evaluate(
    file: StrPath,
    *,
    answers: StrPath | Sequence[StrPath] = (),
    split: Split = "all",
    predictions: StrPath | None = None,
    method: str = "neural",
    model: StrPath | None = None,
    threshold: float | None = None,
    device: str | None = None,
    **settings: Any,
) -> Report:
    """Scores from 0 to 1 under `detection`, `location`, `interpretation` and `sound_alike`.

    Each is there if the gold answers allow it. Senses are scored given the gold word.
    `predictions` names another system's answers, to be scored in place of a method's.
    """
    with needs_extra("puns"):
        from saywhat.puns.corpus.labelled import label, read_labelled

    corpus = read_labelled([file], listed(answers))
    examples = select(corpus, split)
    if predictions is not None:
        blank = [replace(e, is_pun=None, pun=None, senses=None) for e in corpus]
        return _score_entry(examples, label(blank, predictions), predictions)
    locator = load_method(method, device, {"model": model, **settings}, threshold)
    report = score_method(examples, locator) | _score_meanings(examples, device)
    if not report:
        raise SaywhatError(f"{file}: its answers are for detection, and this method only locates")
    return report


def score_method(examples: Sequence[Example], method: Method) -> Report:
    located = {e.id: e.pun for e in examples if e.pun is not None}
    detects = method.threshold is not None and len(located) < len(examples)
    verdicts = verdicts_of([e for e in examples if detects or e.id in located], method)
    report = {}
    if detects:
        called = {text for text, verdict in verdicts.items() if verdict.is_pun(method.threshold)}
        gold = {e.id: bool(e.is_pun) for e in examples}
        report["detection"] = score_detection(gold, {text: text in called for text in gold})
    if located:
        guessed = [text for text in located if text in verdicts and verdicts[text].guessed]
        report["location"] = score_location(located, {t: v.best for t, v in verdicts.items()})
        report["location"]["guessed"] = len(guessed) / len(located)
    return report


def _score_meanings(examples: Sequence[Example], device: str | None) -> Report:
    gold = {e.id: e.senses for e in examples if e.senses}
    if not gold:
        return {}
    with needs_extra("puns"):
        from saywhat.puns.meaning.gold import is_target, target_lemmas

    puns = [(e, e.pun) for e in examples if e.senses and e.pun is not None]
    meanings = list(meanings_of(puns, device))
    report = {"interpretation": score_interpretation(gold, {e.id: s for e, s, _ in meanings if s})}
    sounds = {e.id: True for e, _ in puns if target_lemmas(e)}
    if sounds:
        answered = {e.id: is_target(target, e) for e, _, target in meanings if target}
        report["sound_alike"] = score_location(sounds, answered)
    return report


def _score_entry(examples: Sequence[Example], entry: dict[str, Example], path: StrPath) -> Report:
    """An entry answers one job, which shows in the form of its rows."""
    if senses := {text: e.senses for text, e in entry.items() if e.senses}:
        if gold_senses := {e.id: e.senses for e in examples if e.senses}:
            return {"interpretation": score_interpretation(gold_senses, senses)}
    elif words := {text: e.pun for text, e in entry.items() if e.pun is not None}:
        if gold_words := {e.id: e.pun for e in examples if e.pun is not None}:
            return {"location": score_location(gold_words, words)}
    else:
        if missing := [e.id for e in examples if e.id not in entry]:
            raise SaywhatError(f"{path}: {missing[0]} has no answer, and detection needs them all")
        gold = {e.id: bool(e.is_pun) for e in examples}
        return {"detection": score_detection(gold, {t: bool(e.is_pun) for t, e in entry.items()})}
    raise SaywhatError(f"{path}: it answers another job than the gold answers do")
