"""Plain text, one output line for each input line, in flat memory however long a line is."""

import io
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice, tee

from saywhat._errors import SaywhatError
from saywhat.normalization.bulk.mapping import Mapper
from saywhat.normalization.bulk.views import Renderer
from saywhat.normalization.markup.ssml import MalformedSsml
from saywhat.normalization.normalizer import spanless_streamer

_LONG_LINE = 1 << 16


def normalize_lines(chunks: Iterable[str], renderer: Renderer, mapper: Mapper) -> Iterator[str]:
    """A batch is the lines that have arrived, so a slow writer gets each answer at once."""
    longest = _LONG_LINE if renderer.streaming else None
    done = 0
    for is_long, pieces in groupby(_cut(chunks, longest), key=lambda piece: isinstance(piece, str)):
        if is_long:
            for spoken in _stream_long_lines(map("".join, pieces), renderer):
                done += spoken.endswith("\n")
                yield spoken
        else:
            batches, again = tee(map(list, pieces))
            sent = chain.from_iterable(again)
            try:
                for batch in mapper(batches):
                    done += len(list(islice(sent, len(batch))))
                    yield "\n".join(batch) + "\n"
            except MalformedSsml as error:
                number = done + next(n for n, line in enumerate(sent, 1) if _fails(renderer, line))
                cure = "for SSML on several lines, add --document"
                raise SaywhatError(f"line {number} of the input: {error}; {cure}") from error


def _fails(renderer: Renderer, line: str) -> bool:
    try:
        renderer([line])
    except MalformedSsml:
        return True
    return False


def _cut(chunks: Iterable[str], longest: int | None) -> Iterator[list[str] | str]:
    """Lists of whole lines, and for a line over `longest`, its pieces up to its newline."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    started: list[str] = []
    is_long = False
    for chunk in chunks:
        text = newlines.decode(chunk)
        if is_long:
            piece, newline, text = text.partition("\n")
            is_long = not newline
            yield piece + newline
        *lines, rest = text.split("\n")
        if lines:
            yield ["".join([*started, lines[0]]), *lines[1:]]
            started = []
        started.append(rest)
        if longest and not is_long and sum(map(len, started)) > longest:
            yield "".join(started)
            started, is_long = [], True
    if is_long:
        yield "\n"
    elif newlines.decode("", final=True) or any(started):
        yield ["".join(started)]


def _stream_long_lines(pieces: Iterable[str], renderer: Renderer) -> Iterator[str]:
    assert renderer.streaming
    streamer = spanless_streamer(renderer.streaming)
    for piece in pieces:
        yield streamer.feed(piece.removesuffix("\n"))
        if piece.endswith("\n"):
            yield streamer.flush() + "\n"


def normalize_document(chunks: Iterable[str], renderer: Renderer) -> Iterator[str]:
    """The input as one text, for Markdown and SSML."""
    if not renderer.streaming:
        yield renderer(["".join(chunks)])[0] + "\n"
        return
    spoken = "\n"
    for spoken in renderer.streaming.stream(chunks):
        yield spoken
    if not spoken.endswith("\n"):
        yield "\n"
