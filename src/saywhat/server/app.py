"""The routes."""

import json
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

from fastapi import FastAPI, HTTPException, Request, Response, WebSocket
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import ValidationError
from starlette.exceptions import HTTPException as Refusal
from starlette.websockets import WebSocketDisconnect

from saywhat._errors import SaywhatError
from saywhat.normalization import Normalizer
from saywhat.normalization.bulk.views import Renderer, View
from saywhat.normalization.markup.ssml import MalformedSsml
from saywhat.puns import Pun, PunFinder
from saywhat.server import schemas
from saywhat.server.guards import Guard, Lane

LONG_TEXT = 2000
"""In characters. Anything shorter is done sooner than it could be handed to a thread."""
QUEUED_LONG_TEXTS = 32
QUEUED_PUNS = 16

_PAGE = Path(__file__).with_name("page")
_OWN_FILES_ONLY = {"Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'"}

T = TypeVar("T")


def create_app(
    *, token: str | None = None, model: str | None = None, pun_model: str | None = None
) -> FastAPI:
    # The interactive documentation is off, since it loads its scripts from elsewhere.
    app = FastAPI(title="saywhat", version=version("saywhat"), docs_url=None, redoc_url=None)
    app.add_middleware(Guard, token=token)
    app.mount("/page", StaticFiles(directory=_PAGE))
    _add_normalization(app, Normalizer(model=model))
    _add_puns(app, pun_model)

    @app.get("/health")
    async def health() -> dict[str, str]:
        """Answers once the normalizer is loaded."""
        return {"status": "ok"}

    @app.get("/", include_in_schema=False)
    async def page() -> Response:
        return FileResponse(_PAGE / "index.html", headers=_OWN_FILES_ONLY)

    @app.exception_handler(RequestValidationError)
    async def explain_invalid(request: Request, error: RequestValidationError) -> Response:
        return JSONResponse({"detail": schemas.describe(error.errors())}, 422)

    return app


def _add_normalization(app: FastAPI, default: Normalizer) -> None:
    lane = Lane(QUEUED_LONG_TEXTS)

    async def do(work: Callable[[], T], size: int) -> T:
        return work() if size < LONG_TEXT else await lane.run(work)

    @app.post("/v1/normalize", response_model=schemas.Normalized | schemas.ManyNormalized)
    async def normalize(request: schemas.NormalizeRequest) -> Response:
        """Written English to spoken English. Offsets count Unicode code points."""

        def work() -> list[str]:
            return Renderer(request.applied_to(default), View.JSON)(request.all_texts)

        try:
            return _answer(await do(work, request.size), request.texts is not None)
        except MalformedSsml as error:
            raise HTTPException(
                422, f"{'text' if request.texts is None else 'texts'}: {error}"
            ) from error

    @app.websocket("/v1/stream")
    async def stream(socket: WebSocket) -> None:
        await socket.accept()
        streamer, is_midway = default.streamer(), False
        try:
            while (frame := await socket.receive())["type"] == "websocket.receive":
                data = frame.get("text") or frame.get("bytes") or ""
                message = schemas.StreamMessage.model_validate_json(data)
                if message.options and is_midway:
                    raise SaywhatError("options: send them before the text, or after a flush")
                if message.options:
                    streamer = (
                        await do(partial(message.options.applied_to, default), len(data))
                    ).streamer()
                spoken = await do(partial(streamer.feed, message.text), len(message.text))
                is_midway = (is_midway or bool(message.text)) and not message.flush
                if message.flush:
                    spoken += streamer.flush()
                if spoken or message.flush:
                    await socket.send_json({"spoken": spoken, "done": message.flush})
        except (ValidationError, SaywhatError, Refusal) as error:
            cause = schemas.describe(error) if isinstance(error, ValidationError) else str(error)
            await socket.send_json({"error": cause})
            await socket.close(1013 if isinstance(error, Refusal) else 1008)
        except WebSocketDisconnect:
            return


def _add_puns(app: FastAPI, model: str | None) -> None:
    lane = Lane(QUEUED_PUNS)

    @cache
    def finder(method: str) -> PunFinder:
        return PunFinder(method=method, model=model if method == "neural" else None)

    def find(request: schemas.PunRequest) -> list[str]:
        texts, one = request.all_texts, finder(request.method)
        puns = map(one.explain, texts) if request.explain else one.pipe(texts)
        return [
            _pun_json(text, pun, request.threshold) for text, pun in zip(texts, puns, strict=True)
        ]

    @app.post("/v1/pun", response_model=schemas.FoundPun | schemas.ManyPuns)
    async def pun(request: schemas.PunRequest) -> Response:
        """The best candidate for a pun. 501 where the extra or a language resource is missing."""
        texts = request.all_texts
        if (
            sum(map(len, texts)) > schemas.MOST_PUN_CHARACTERS
            or len(texts) > schemas.MOST_PUN_TEXTS
        ):
            limits = (
                f"{schemas.MOST_PUN_CHARACTERS:,} characters or {schemas.MOST_PUN_TEXTS:,} texts"
            )
            raise HTTPException(413, f"text: over {limits}; send it in parts")
        try:
            return _answer(await lane.run(partial(find, request)), request.texts is not None)
        except SaywhatError as error:
            raise HTTPException(501, str(error)) from error


def _pun_json(text: str, pun: Pun | None, threshold: float | None) -> str:
    if pun is None:
        return schemas.FoundPun(text=text).model_dump_json()
    if threshold is not None and pun.probability is not None:
        pun = replace(pun, is_pun=pun.probability >= threshold)
    return json.dumps({"text": text, **asdict(pun)})


def _answer(results: list[str], are_many: bool) -> Response:
    body = f'{{"results": [{", ".join(results)}]}}' if are_many else results[0]
    # JSON's own escape for half a surrogate pair is the one that Python writes.
    return Response(body.encode(errors="backslashreplace"), media_type="application/json")
