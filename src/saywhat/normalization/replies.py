"""A voice agent's reply, as pieces that pair what was written with what is to be said."""

import html
import logging
import re
from typing import NamedTuple

from saywhat.normalization.markup import ssml
from saywhat.normalization.normalizer import Normalizer, stream_of
from saywhat.normalization.streaming import Unit

_LOG = logging.getLogger("saywhat")
_WORD_END = re.compile(r"\S(?=\s)")
_TAGS = re.compile(r"(?:<[/?!]?[A-Za-z][^<>]*>|<(?:speak|\?xml|!DOCTYPE))+")


class Piece(NamedTuple):
    written: str
    spoken: str
    """It has something to say, in all but the last piece of a reply."""


def say(normalizer: Normalizer, text: str) -> str:
    """One call, but for malformed SSML, which must not end a conversation."""
    try:
        return normalizer(text)
    except ssml.MalformedSsml as error:
        _LOG.warning("%s; saying the reply as plain text", error)
        plain = html.unescape(_TAGS.sub(_gap_for, text)).strip()
        return normalizer(plain.lstrip("<"))


def _gap_for(tags: re.Match[str]) -> str:
    before, after = tags.string[tags.start() - 1 : tags.start()], tags.string[tags.end() :][:1]
    return " " if before.strip() and after.isalnum() else ""


class Reply:
    """The written sides join up to the input, and the spoken sides to what `say` gives.

    SSML comes as one piece at the end: a part of it is no document, and may turn out malformed.
    """

    def __init__(self, normalizer: Normalizer, by: Unit) -> None:
        self._normalizer, self._by = normalizer, by
        self._stream = stream_of(normalizer, by)
        self._is_plain = False
        self._written = self._spoken = ""
        self._input_start = self._output_start = 0
        self._shift = 0
        """From an offset in the output to that in the input, after the spans that are passed."""
        self._passed = 0

    def feed(self, chunk: str) -> list[Piece]:
        self._written += chunk
        if not self._is_plain:
            if ssml.OPENING.match(self._written, partial=True):
                return []
            self._is_plain, chunk = True, self._written
        return self._pair(self._stream.feed(chunk))

    def flush(self) -> list[Piece]:
        if not self._is_plain:
            self._spoken = say(self._normalizer, self._written)
        pieces = self._pair(self._stream.flush()) if self._is_plain else []
        if pieces and not self._spoken.strip() and not self._written.strip(" \n*_`"):
            last = pieces.pop()
            self._written, self._spoken = last.written + self._written, last.spoken + self._spoken
        return [*pieces, Piece(self._written, self._spoken)] if self._written else pieces

    def _pair(self, settled: list[str]) -> list[Piece]:
        ends = []
        for spoken in settled:
            self._spoken += spoken
            ends.append(len(self._spoken))
        if self._by == "word":
            upcoming = self._stream.passage.assembler.unsettled[:1]
            ends = [word.end() for word in _WORD_END.finditer(self._spoken + upcoming)]
        start = self._output_start
        return [piece for end in ends if (piece := self._cut(start + end))]

    def _cut(self, end: int) -> Piece | None:
        """Up to an offset in the output, or on to the end of the span that it falls in."""
        if end <= self._output_start:
            return None
        rewritings = self._stream.passage.rewritings
        while self._passed < len(rewritings):
            span = rewritings[self._passed].span
            is_next = span.start > end + self._shift or span.written[0].isspace()
            if span.output_start > end or (span.output_start == end and (span.spoken or is_next)):
                break
            end, self._shift = max(end, span.output_end), span.end - span.output_end
            self._passed += 1
        said, read = end - self._output_start, max(0, end + self._shift - self._input_start)
        piece = Piece(self._written[:read], self._spoken[:said])
        if not piece.spoken.strip() or not piece.written.strip() or said > len(self._spoken):
            return None
        self._written, self._spoken = self._written[read:], self._spoken[said:]
        self._input_start, self._output_start = self._input_start + len(piece.written), end
        return piece
