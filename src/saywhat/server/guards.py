"""What a request must get past: the token, the limits, and a client that still waits."""

import asyncio
import secrets

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LARGEST_BODY = 1 << 20
MOST_OPEN_REQUESTS = 512
SILENCE_SECONDS = 60

_STARTS_A_TURN = 4
_SMALL_BODY = 2048
_PAUSE_SECONDS_A_BYTE = 0.05 / LARGEST_BODY


def _too_large() -> HTTPException:
    return HTTPException(413, "body: over 1 MB; send it in parts", {"Connection": "close"})


def busy() -> HTTPException:
    return HTTPException(503, "the queue is full; try again", {"Retry-After": "1"})


class Guard:
    """Middleware for `/v1`, which refuses before any of the body is read."""

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self._app = app
        self._token = token
        self._open = 0
        self._starting = asyncio.Semaphore(_STARTS_A_TURN)
        self._parsing = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not scope.get("path", "").startswith("/v1"):
            await self._app(scope, receive, send)
        elif refusal := self._refusal(HTTPConnection(scope)):
            response = JSONResponse(
                {"detail": refusal.detail}, refusal.status_code, refusal.headers
            )
            await response(scope, receive, send)
        else:
            self._open += 1
            try:
                async with self._starting:
                    await asyncio.sleep(0)  # Hundreds at once would make one long turn of the loop.
                await self._serve(scope, receive, send)
            finally:
                self._open -= 1

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Reads a little ahead, to drop the work as soon as its client hangs up."""
        inbox: asyncio.Queue[Message] = asyncio.Queue(2)

        async def listen() -> None:
            while not (message := await receive())["type"].endswith(".disconnect"):
                await inbox.put(message)

        async def answer() -> None:
            is_http = scope["type"] == "http"
            await self._app(scope, self._body(inbox.get) if is_http else inbox.get, send)

        tasks = [asyncio.create_task(answer()), asyncio.create_task(listen())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
        for task in done:
            task.result()

    def _body(self, receive: Receive) -> Receive:
        size = 0

        async def checked() -> Message:
            nonlocal size
            try:
                async with asyncio.timeout(SILENCE_SECONDS):
                    message = await receive()
            except TimeoutError as error:
                cause = f"body: nothing came for {SILENCE_SECONDS} s; send it again"
                raise HTTPException(408, cause, {"Connection": "close"}) from error
            size += len(message.get("body", b""))
            if size > LARGEST_BODY:  # A chunked body declares no length.
                raise _too_large()
            if size > _SMALL_BODY and not message.get("more_body"):
                # It is parsed on the event loop, which must get a turn between two large ones.
                async with self._parsing:
                    await asyncio.sleep(0.001 + size * _PAUSE_SECONDS_A_BYTE)
            return message

        return checked

    def _refusal(self, request: HTTPConnection) -> HTTPException | None:
        if self._token and not secrets.compare_digest(_token_of(request), self._token.encode()):
            return HTTPException(
                401, "send Authorization: Bearer TOKEN", {"WWW-Authenticate": "Bearer"}
            )
        if int(request.headers.get("content-length", 0)) > LARGEST_BODY:
            return _too_large()
        return busy() if self._open >= MOST_OPEN_REQUESTS else None


def _token_of(request: HTTPConnection) -> bytes:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return token.strip().encode("latin-1")
    # A browser cannot set a header on a WebSocket.
    return (
        request.query_params.get("token", "").encode() if request.scope["type"] != "http" else b""
    )
