"""Making answers, in short steps and of a bounded size."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping

from starlette.exceptions import HTTPException

from saywhat.normalization import Denormalizer, Normalizer
from saywhat.normalization.bulk.views import Renderer, View, as_json
from saywhat.normalization.denormalizer import explain_each
from saywhat.normalization.markup.lexicon import LONGEST_ENTRY
from saywhat.server.lanes import Steps

LARGEST_ANSWER = 19_000_000
_STEP = 4096
"""In characters."""
_SMALLEST_SPAN = 130
"""In bytes of JSON, for the names of its fields alone."""
_WORD = re.compile(r"[^\W_]+|\S")


def check_size(size: int) -> None:
    if size > LARGEST_ANSWER:
        raise HTTPException(
            413,
            f"text: the answer would be over {LARGEST_ANSWER // 10**6} MB; "
            "send it in parts, or shorten the lexicon's readings",
        )


def encoded(text: str) -> bytes:
    # JSON's own escape for half a surrogate pair is the one that Python writes.
    return text.encode(errors="backslashreplace")


def body(results: Iterable[str], are_many: bool) -> Steps:
    """Each result is JSON, or empty for a step that has finished none."""
    size = 0
    yield b'{"results": [' * are_many
    for result in results:
        piece = b", " * bool(size and result) + encoded(result)
        check_size(size := size + len(piece))
        yield piece
    yield b"]}" * are_many


def pieces_of(text: str) -> Iterator[str]:
    return (text[start : start + _STEP] for start in range(0, len(text), _STEP))


def normalized(normalizer: Normalizer, texts: list[str]) -> Iterator[str]:
    batch: list[str] = []
    render, size = Renderer(normalizer, View.JSON), 0
    for text in texts:
        if size + len(text) > _STEP:
            yield from render(batch)
            batch, size = [], 0
        if len(text) > _STEP:
            yield from _long_text(normalizer, text)
        else:
            batch.append(text)
            size += len(text) + 16
    yield from render(batch)


def _long_text(normalizer: Normalizer, text: str) -> Iterator[str]:
    streamer, spoken = normalizer.streamer(), []
    for piece in pieces_of(text):
        spoken.append(streamer.feed(piece))
        check_size(len(streamer.spans) * _SMALLEST_SPAN)
        yield ""
    spoken.append(streamer.flush())
    yield as_json(text, "".join(spoken), streamer.spans)


def denormalized(denormalizer: Denormalizer, texts: list[str]) -> Iterator[str]:
    for text, (written, found) in zip(texts, explain_each(denormalizer, texts), strict=True):
        check_size(len(found) * _SMALLEST_SPAN)
        yield as_json(text, written, [span for span, _ in found], inverse=True)


class Forecast:
    """The most that a lexicon can add to a text, known before any of it is built.

    Each match of an entry takes up one use of the entry's longest word.
    """

    def __init__(self, lexicon: Mapping[str, str] | None) -> None:
        self._costs: dict[str, int] = {}
        for written, spoken in (lexicon or {}).items():
            word = max(_words(written), key=len, default="")
            cost = len(encoded(json.dumps(spoken, ensure_ascii=False)))
            self._costs[word] = max(cost, self._costs.get(word, 0))
        self.restart()

    def restart(self) -> None:
        self._total, self._tail = 0, ""

    def check(self, text: str) -> None:
        """`text` goes on from the last, perhaps in the middle of a word."""
        for piece in pieces_of(text) if self._costs else ():
            joined = self._tail + piece
            self._total += self._cost(joined) - self._cost(self._tail)
            self._tail = joined[-2 * LONGEST_ENTRY :]
            check_size(self._total)

    def _cost(self, text: str) -> int:
        return sum(self._costs.get(word, 0) for word in _words(text))


def _words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFD", text).casefold().replace("’", "'"))
