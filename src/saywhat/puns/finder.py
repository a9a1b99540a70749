"""Words, a score for each, the best of them, and its meanings."""

import copy
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import islice, tee
from typing import Any

from saywhat._errors import SaywhatError, needs_extra
from saywhat._files import StrPath
from saywhat.puns.methods import TEXTS_AT_ONCE, Verdict, judge, load_method
from saywhat.puns.resources.documents import passages
from saywhat.puns.resources.words import Text, find_uses
from saywhat.puns.results import Pun, WordScore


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
        self._threshold = self._method.threshold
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
        if self._threshold is None:
            raise SaywhatError("documents need a model that detects puns, and this only locates")
        ahead, behind = tee(passages(_checked(document)))
        puns = self.pipe(document[spans[0][0] : spans[-1][1]] for spans in ahead)
        by_sentence = defaultdict(list)
        for spans, pun in zip(behind, puns, strict=True):
            if pun and pun.is_pun:
                start, end = spans[0][0], spans[-1][1]
                sentence = next(span for span in spans if start + pun.start < span[1])
                by_sentence[sentence].append((pun, start, end))
        found = []
        for sentence in sorted(by_sentence):
            pun, start, end = max(by_sentence[sentence], key=lambda one: one[0].probability or 0)
            if explain:
                pun = self._explained(pun, Text.of(document[start:end]))
            found.append(_moved(pun, start))
        return found

    def explain(self, text: str, word: str | None = None) -> Pun | None:
        """The best candidate, or else the given word, with `senses` and `target` filled in."""
        tokenized = _tokenized(text)
        [verdict] = self._judge([tokenized])
        if verdict is None:
            return None
        index = verdict.best if word is None else _likeliest_use(word, tokenized, verdict)
        return self._explained(self._pun(tokenized, verdict, index), tokenized)

    def _explained(self, pun: Pun, text: Text) -> Pun:
        with needs_extra("puns"):
            from saywhat.puns.meaning.explainer import load_explainer

        senses, target = load_explainer(self._device)(text.tokens, text.starts.index(pun.start))
        return replace(pun, senses=senses, target=target)

    def _judge(self, texts: list[Text]) -> list[Verdict | None]:
        with self._lock:
            return judge(self._method, [text.tokens for text in texts])

    def _pun(self, text: Text, verdict: Verdict, index: int) -> Pun:
        return Pun(
            text.tokens[index],
            *text.span(index),
            confidence=verdict.scores[index],
            is_pun=verdict.is_pun(self._threshold),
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


def with_threshold(finder: PunFinder, threshold: float | None) -> PunFinder:
    """A finder that shares this one's model. One that only locates has no threshold to change."""
    if threshold is None or finder._threshold is None:
        return finder
    changed = copy.copy(finder)
    changed._threshold = threshold
    return changed


def passage_of(pun: Pun) -> slice:
    """The stretch of a document in which `find_all` found this pun."""
    return slice(pun.scores[0].start, pun.scores[-1].end)


@cache
def _default_finder() -> PunFinder:
    return PunFinder()


def _checked(text: object) -> str:
    if not isinstance(text, str):
        raise SaywhatError(f"a text must be a str, not {type(text).__name__}")
    return text


def _tokenized(text: str) -> Text:
    return Text.of(_checked(text))


def _likeliest_use(word: str, text: Text, verdict: Verdict) -> int:
    uses = [index for index in find_uses(text.tokens, word) if index in verdict.scores]
    if not uses:
        raise SaywhatError(f"the text has no word {word!r}")
    return max(reversed(uses), key=verdict.scores.__getitem__)


def _moved(pun: Pun, offset: int) -> Pun:
    scores = tuple(replace(s, start=s.start + offset, end=s.end + offset) for s in pun.scores)
    return replace(pun, start=pun.start + offset, end=pun.end + offset, scores=scores)
