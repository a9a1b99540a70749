"""Words, a score for each, the best of them, and its meanings."""

import threading
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import groupby, islice, tee
from typing import Any

from saywhat._errors import SaywhatError, needs_extra
from saywhat._files import StrPath
from saywhat.puns.documents import passages
from saywhat.puns.methods import Verdict, judge, load_method
from saywhat.puns.results import Pun, WordScore
from saywhat.puns.words import Text, find_word

TEXTS_AT_ONCE = 256


class PunFinder:
    """Load once, then call for one text or `pipe` for many. Threads may share it, and take turns.

    `settings` are the options of the `lesk` and `semcor` methods, such as `published=True`.
    """

    def __init__(
        self,
        *,
        method: str = "neural",
        model: StrPath | None = None,
        threshold: float | None = None,
        device: str | None = None,
        **settings: Any,
    ) -> None:
        self._method = load_method(method, device, {"model": model, **settings}, threshold)
        self._device = device
        self._lock = threading.Lock()

    def __call__(self, text: str) -> Pun | None:
        """The best candidate, pun or not. None only for a text without words."""
        return next(self.pipe([text]))

    def pipe(self, texts: Iterable[str]) -> Iterator[Pun | None]:
        """Lazy, batched and in order."""
        if isinstance(texts, str):
            raise SaywhatError("pipe takes many texts: for one, call the finder itself")
        remaining = iter(texts)
        while batch := [_tokenized(text) for text in islice(remaining, TEXTS_AT_ONCE)]:
            for text, verdict in zip(batch, self._judge(batch), strict=True):
                yield self._pun(text, verdict, verdict.best) if verdict else None

    def find_all(self, document: str, *, explain: bool = False) -> list[Pun]:
        """The puns of a long text, at most one a sentence, with offsets into the whole."""
        return [
            self._explained(pun, document[start:end], start) if explain else pun
            for pun, (start, end) in self._find_all(document)
        ]

    def explain(self, text: str, word: str | None = None) -> Pun | None:
        """The best candidate, or else the given word, with `senses` and `target` filled in."""
        tokenized = _tokenized(text)
        index = None if word is None else find_word(tokenized.tokens, word)
        if word is not None and index is None:
            raise SaywhatError(f"the text has no word {word!r}")
        [verdict] = self._judge([tokenized])
        if verdict is None:
            return None
        if index is None:
            index = verdict.best
        else:  # Of a repeated word, the use that is most likely the pun.
            same = tokenized.tokens[index].casefold()
            uses = [i for i in verdict.scores if tokenized.tokens[i].casefold() == same]
            index = max(reversed(uses), key=verdict.scores.__getitem__, default=verdict.best)
        return self._explained(self._pun(tokenized, verdict, index), text)

    def _find_all(self, document: str) -> Iterator[tuple[Pun, tuple[int, int]]]:
        """Each pun, and the passage that it was found in."""
        if self._method.threshold is None:
            raise SaywhatError("documents need a model that detects puns, and this only locates")
        spans, again = tee(passages(_checked(document)))
        puns = self.pipe(document[start:end] for _, (start, end) in again)
        found = (
            (sentence, _moved(pun, passage[0]), passage)
            for (sentence, passage), pun in zip(spans, puns, strict=True)
            if pun and pun.is_pun and passage[0] + pun.start >= sentence[0]
        )
        for _, readings in groupby(found, key=lambda reading: reading[0]):
            _, pun, passage = max(readings, key=lambda reading: reading[1].probability or 0)
            yield pun, passage

    def _explained(self, pun: Pun, passage: str, offset: int = 0) -> Pun:
        with needs_extra("puns"):
            from saywhat.puns.meaning.explainer import load_explainer

        text = Text.of(passage)
        index = text.starts.index(pun.start - offset)
        senses, target = load_explainer(self._device)(text.tokens, index)
        return replace(pun, senses=senses, target=target)

    def _judge(self, texts: list[Text]) -> list[Verdict | None]:
        with self._lock:
            return judge(self._method, [text.tokens for text in texts])

    def _pun(self, text: Text, verdict: Verdict, index: int) -> Pun:
        return Pun(
            text.tokens[index],
            *text.span(index),
            confidence=verdict.scores[index],
            is_pun=verdict.is_pun(self._method.threshold),
            probability=verdict.probability,
            scores=tuple(
                WordScore(text.tokens[i], *text.span(i), score)
                for i, score in verdict.scores.items()
            ),
        )


def find_pun(text: str) -> Pun | None:
    """The pun in a sentence, or None where there is none."""
    pun = _default_finder()(text)
    return pun if pun and pun.is_pun else None


@cache
def _default_finder() -> PunFinder:
    return PunFinder()


def _checked(text: object) -> str:
    if not isinstance(text, str):
        raise SaywhatError(f"a text must be a str, not {type(text).__name__}")
    return text


def _tokenized(text: str) -> Text:
    return Text.of(_checked(text))


def _moved(pun: Pun, offset: int) -> Pun:
    scores = tuple(replace(s, start=s.start + offset, end=s.end + offset) for s in pun.scores)
    return replace(pun, start=pun.start + offset, end=pun.end + offset, scores=scores)
