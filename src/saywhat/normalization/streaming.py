"""Text that arrives in chunks, as a language model writes it."""

from collections.abc import AsyncIterable, AsyncIterator, Iterable, Iterator
from functools import partial
from typing import Literal

from saywhat._errors import SaywhatError
from saywhat.normalization.engine.sentences import Sentences
from saywhat.normalization.pipeline import Passage, Pipeline, checked
from saywhat.normalization.results import Span

Unit = Literal["word", "sentence"]


class Stream:
    """One text. Each call gives the pieces that it has settled, none of them empty."""

    def __init__(self, pipeline: Pipeline, by: Unit, *, with_spans: bool = False) -> None:
        if by not in ("word", "sentence"):
            raise SaywhatError(f"unknown value {by!r} for by: choose from word, sentence")
        self._pipeline = pipeline
        self.passage = Passage(pipeline, with_spans=with_spans)
        self._sentences = Sentences(pipeline.style.voice.sentence_end) if by == "sentence" else None

    def feed(self, chunk: str) -> list[str]:
        spoken = self._pipeline.feed(self.passage, checked(chunk), final=False)
        if self._sentences:
            return self._sentences.feed(spoken, self.passage.assembler.unsettled)
        return [spoken] if spoken else []

    def flush(self) -> list[str]:
        spoken = self._pipeline.feed(self.passage, "", final=True)
        if self._sentences:
            return self._sentences.flush(spoken)
        return [spoken] if spoken else []

    def over(self, chunks: Iterable[str]) -> Iterator[str]:
        for chunk in chunks:
            yield from self.feed(chunk)
        yield from self.flush()

    async def over_async(self, chunks: AsyncIterable[str]) -> AsyncIterator[str]:
        async for chunk in chunks:
            for piece in self.feed(chunk):
                yield piece
        for piece in self.flush():
            yield piece


class Streamer:
    """However a text is cut into chunks, what `feed` and `flush` give joins up to one call's."""

    def __init__(self, pipeline: Pipeline, by: Unit = "word", *, with_spans: bool = True) -> None:
        self._start = partial(Stream, pipeline, by, with_spans=with_spans)
        self._stream = self._start()
        self._rewritings = self._stream.passage.rewritings

    @property
    def spans(self) -> list[Span]:
        """Those settled so far, with offsets into the whole text. They stay until the next text."""
        return [span for span, _ in self._rewritings]

    def feed(self, chunk: str) -> str:
        """What this chunk has settled, which may be nothing. It is never taken back."""
        self._rewritings = self._stream.passage.rewritings
        return "".join(self._stream.feed(chunk))

    def flush(self) -> str:
        """Ends the text and gives the rest. The next chunk starts a new text."""
        stream, self._stream = self._stream, self._start()
        return "".join(stream.flush())
