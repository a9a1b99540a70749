"""saywhat in a LiveKit agent: `AgentSession(..., tts_text_transforms=[text_transform()])`."""

from collections.abc import AsyncIterable, AsyncIterator, Callable

from saywhat.normalization import Normalizer
from saywhat.normalization.normalizer import warmed
from saywhat.normalization.replies import Reply

__all__ = ["text_transform"]


def text_transform(
    normalizer: Normalizer | None = None,
) -> Callable[[AsyncIterable[str]], AsyncIterable[str]]:
    """It takes the place of LiveKit's own filters. Everything is loaded here, and not in a call."""
    ready = warmed(normalizer)

    async def transform(chunks: AsyncIterable[str]) -> AsyncIterator[str]:
        reply = Reply(ready, "word")  # An interruption drops the generator, and this with it.
        async for chunk in chunks:
            if spoken := "".join(piece.spoken for piece in reply.feed(chunk)):
                yield spoken
        if spoken := "".join(piece.spoken for piece in reply.flush()):
            yield spoken

    return transform
