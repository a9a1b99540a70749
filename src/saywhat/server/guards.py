"""What a request must get past: the token, the size limit, and a bounded queue."""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

LARGEST_BODY = 1 << 20
MOST_OPEN_REQUESTS = 512

T = TypeVar("T")


def _too_large() -> HTTPException:
    return HTTPException(413, "body: over 1 MB; send it in parts", {"Connection": "close"})


def _busy() -> HTTPException:
    return HTTPException(503, "the queue is full; try again", {"Retry-After": "1"})


class Guard:
    """Middleware for `/v1`, which refuses before any of the body is read."""

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self._app = app
        self._token = token
        self._open = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not scope.get("path", "").startswith("/v1"):
            await self._app(scope, receive, send)
        elif refusal := self._refusal(HTTPConnection(scope)):
            response = JSONResponse(
                {"detail": refusal.detail}, refusal.status_code, refusal.headers
            )
            await (response if scope["type"] == "http" else WebSocketClose())(scope, receive, send)
        else:
            self._open += 1
            try:
                await self._app(scope, _limited(receive), send)
            finally:
                self._open -= 1

    def _refusal(self, request: HTTPConnection) -> HTTPException | None:
        if self._token and not secrets.compare_digest(_token_of(request), self._token.encode()):
            return HTTPException(
                401, "send Authorization: Bearer TOKEN", {"WWW-Authenticate": "Bearer"}
            )
        if int(request.headers.get("content-length", 0)) > LARGEST_BODY:
            return _too_large()
        return _busy() if self._open >= MOST_OPEN_REQUESTS else None


def _token_of(request: HTTPConnection) -> bytes:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return token.strip().encode("latin-1")
    # A browser cannot set a header on a WebSocket.
    return (
        request.query_params.get("token", "").encode() if request.scope["type"] != "http" else b""
    )


def _limited(receive: Receive) -> Receive:
    """For a chunked body, which declares no length."""
    size = 0

    async def limited() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > LARGEST_BODY:
            raise _too_large()
        return message

    return limited


class Lane:
    """One thread for one sort of slow work, so that no sort holds up another or the event loop."""

    def __init__(self, capacity: int) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._free = capacity

    async def run(self, work: Callable[[], T]) -> T:
        if not self._free:
            raise _busy()
        self._free -= 1
        try:
            return await asyncio.wrap_future(self._thread.submit(work))
        finally:
            self._free += 1
