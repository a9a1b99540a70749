"""saywhat in a Pipecat pipeline: `Pipeline([..., llm, SaywhatProcessor(tts), tts, ...])`."""

from collections import deque

from saywhat._errors import needs_extra
from saywhat.normalization import Normalizer
from saywhat.normalization.normalizer import warmed
from saywhat.normalization.replies import Piece, Reply, say
from saywhat.normalization.streaming import Unit

with needs_extra("pipecat"):
    from pipecat.frames import frames
    from pipecat.processors.frame_processor import FrameDirection, FrameProcessor
    from pipecat.services.tts_service import TTSService
    from pipecat.utils.text.base_text_aggregator import TextType

__all__ = ["SaywhatProcessor"]

_UNSAID = "saywhat-unsaid"


class SaywhatProcessor(FrameProcessor):
    """Goes just before `tts`. Everything is loaded here, and not in a call.

    It sends on the written text, which is what reaches history and captions, and has the voice ask
    for each piece's reading just before it speaks.
    """

    def __init__(self, tts: TTSService, normalizer: Normalizer | None = None) -> None:
        super().__init__()
        self._normalizer = warmed(normalizer)
        # Pipecat takes these two settings only in a voice's constructor, and does not show them.
        self._by: Unit = "word" if tts._is_streaming_tokens else "sentence"
        tts._skip_text_types = [*tts._skip_text_types, _UNSAID]
        tts.add_text_transformer(self._reading_of)
        self._reply = Reply(self._normalizer, self._by)
        self._sent: deque[Piece] = deque()

    async def process_frame(self, frame: frames.Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        if isinstance(frame, frames.InterruptionFrame):
            self._reply = Reply(self._normalizer, self._by)
            self._sent.clear()
        elif direction is FrameDirection.UPSTREAM:
            pass
        elif isinstance(frame, frames.LLMTextFrame) and not frame.skip_tts:
            await self._send(self._reply.feed(frame.text))
            return
        elif isinstance(frame, frames.LLMFullResponseEndFrame | frames.EndFrame):
            reply, self._reply = self._reply, Reply(self._normalizer, self._by)
            await self._send(reply.flush(), is_final=True)
        elif isinstance(frame, frames.TTSSpeakFrame):
            self._sent.append(Piece(frame.text, say(self._normalizer, frame.text)))
        await self.push_frame(frame, direction)

    async def _send(self, pieces: list[Piece], *, is_final: bool = False) -> None:
        for number, (written, spoken) in enumerate(pieces, 1):
            sort: str = TextType.TOKEN
            if self._by == "sentence":
                # The history puts a space before a sentence, and a voice wants one after it.
                gap = "" if is_final and number == len(pieces) else " "
                written, spoken = written.removeprefix(" "), spoken.removeprefix(" ") + gap
                sort = TextType.SENTENCE
            if spoken.strip():
                self._sent.append(Piece(written, spoken))
            else:
                sort = _UNSAID  # A piece that is read as nothing would vanish from the history.
            if written.strip():
                await self.push_frame(frames.AggregatedTextFrame(written, sort, raw_text=written))

    async def _reading_of(self, text: str, _: str) -> str:
        """Text that did not come through here gets the reading of one call."""
        for place, piece in enumerate(self._sent):
            if piece.written.strip() == text.strip():
                for _stale in range(place + 1):
                    self._sent.popleft()
                return piece.spoken
        return say(self._normalizer, text)
