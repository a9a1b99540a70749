"""One WebSocket's conversation."""

import json

from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.websockets import WebSocket, WebSocketDisconnect

from saywhat._errors import SaywhatError
from saywhat.normalization import Normalizer
from saywhat.normalization.normalizer import spanless_streamer
from saywhat.server import answers, schemas
from saywhat.server.lanes import Steps, TextLanes

_BAD_MESSAGE = 1008
_CLOSE_CODES = {413: 1009, 503: 1013}


async def converse(socket: WebSocket, default: Normalizer, lanes: TextLanes) -> None:
    await socket.accept()
    conversation = _Conversation(default)
    try:
        try:
            while (frame := await socket.receive())["type"] == "websocket.receive":
                data = frame.get("text") or frame.get("bytes") or ""
                if answer := await lanes.run(conversation.answer(data), len(data)):
                    await socket.send_text(answer.decode())
        except ValidationError as error:
            await _refuse(socket, schemas.describe(error), _BAD_MESSAGE)
        except SaywhatError as error:
            await _refuse(socket, str(error), _BAD_MESSAGE)
        except HTTPException as error:
            await _refuse(socket, error.detail, _CLOSE_CODES[error.status_code])
    except WebSocketDisconnect:
        return


async def _refuse(socket: WebSocket, cause: str, code: int) -> None:
    await socket.send_json({"error": cause})
    await socket.close(code)


class _Conversation:
    def __init__(self, default: Normalizer) -> None:
        self._default = default
        self._streamer = spanless_streamer(default)
        self._forecast = answers.Forecast(None)
        self._is_midway = False

    def answer(self, data: str | bytes) -> Steps:
        message = schemas.StreamMessage.model_validate_json(data)
        if message.options:
            if self._is_midway:
                raise SaywhatError("options: send them before the text, or after a flush")
            self._streamer = spanless_streamer(message.options.applied_to(self._default))
            self._forecast = answers.Forecast(message.options.lexicon)
        self._is_midway = (self._is_midway or bool(message.text)) and not message.flush
        self._forecast.check(message.text)
        pieces = []
        for piece in answers.pieces_of(message.text):
            pieces.append(self._streamer.feed(piece))
            yield b""
        if message.flush:
            pieces.append(self._streamer.flush())
            self._forecast.restart()
        if (spoken := "".join(pieces)) or message.flush:
            answer = {"spoken": spoken, "done": message.flush}
            text = json.dumps(answer, ensure_ascii=False, separators=(",", ":"))
            yield from answers.body([text], are_many=False)
