"""The routes."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from functools import cache
from importlib.metadata import version

from fastapi import FastAPI, HTTPException, Request, Response, WebSocket
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from saywhat._errors import SaywhatError
from saywhat.normalization import Normalizer
from saywhat.normalization.documents.review.findings import SURE, left_as_written
from saywhat.normalization.markup.ssml import MalformedSsml
from saywhat.normalization.normalizer import warmed
from saywhat.puns import Pun, PunFinder
from saywhat.puns.finder import passage_of, with_threshold
from saywhat.server import answers, schemas, streams
from saywhat.server.guards import Guard
from saywhat.server.lanes import QUEUED_PUNS, SENTENCE, Lane, TextLanes
from saywhat.server.site import add_page

_JSON = "application/json"


def create_app(
    *, token: str | None = None, model: str | None = None, pun_model: str | None = None
) -> FastAPI:
    # The interactive documentation is off, since it loads its scripts from elsewhere.
    app = FastAPI(title="saywhat", version=version("saywhat"), docs_url=None, redoc_url=None)
    app.add_middleware(Guard, token=token)
    add_page(app)
    _add_normalization(app, warmed(Normalizer(model=model)))
    _add_puns(app, pun_model)

    @app.get("/health")
    async def health() -> dict[str, str]:
        """Answers once the normalizer is loaded."""
        return {"status": "ok"}

    @app.exception_handler(RequestValidationError)
    async def explain_invalid(request: Request, error: RequestValidationError) -> Response:
        return JSONResponse({"detail": schemas.describe(error.errors())}, 422)

    @app.exception_handler(SaywhatError)
    async def explain_refusal(request: Request, error: SaywhatError) -> Response:
        lacks_extra = isinstance(error.__cause__, ModuleNotFoundError)
        return JSONResponse({"detail": str(error)}, 501 if lacks_extra else 422)

    return app


def _add_normalization(app: FastAPI, default: Normalizer) -> None:
    lanes = TextLanes()

    def results(request: schemas.NormalizeRequest) -> Iterator[str]:
        answers.Forecast(request.lexicon).check("\n".join(request.all_texts))
        yield from answers.normalized(request.applied_to(default), request.all_texts)

    @app.post("/v1/normalize", response_model=schemas.Normalized | schemas.ManyNormalized)
    async def normalize(request: schemas.NormalizeRequest) -> Response:
        """Written text to spoken words. Offsets count Unicode code points."""
        steps = answers.body(results(request), request.texts is not None)
        # An option may have a model to load.
        is_quick = request.size < SENTENCE and not request.model_fields_set - {"text", "texts"}
        answer = lanes.run_here(steps) if is_quick else lanes.run(steps, request.size)
        try:
            return Response(await answer, media_type=_JSON)
        except MalformedSsml as error:
            raise HTTPException(
                422, f"{'text' if request.texts is None else 'texts'}: {error}"
            ) from error

    def doubted(request: schemas.NormalizeRequest) -> Iterator[str]:
        answers.Forecast(request.lexicon).check("\n".join(request.all_texts))
        normalizer = request.applied_to(default)
        for text in request.all_texts:
            spans = [one for one in left_as_written(normalizer, text) if one.confidence < SURE]
            yield json.dumps({"spans": list(map(asdict, spans))})

    # For the page alone, and free to change with it. It is under /v1 to be guarded.
    @app.post("/v1/page/doubts", include_in_schema=False)
    async def page_doubts(request: schemas.NormalizeRequest) -> Response:
        steps = answers.body(doubted(request), request.texts is not None)
        return Response(await lanes.run(steps, request.size), media_type=_JSON)

    def written(request: schemas.DenormalizeRequest) -> Iterator[str]:
        answers.Forecast(request.lexicon).check("\n".join(request.all_texts))
        yield from answers.denormalized(request.denormalizer(), request.all_texts)

    @app.post("/v1/denormalize", response_model=schemas.Denormalized | schemas.ManyDenormalized)
    async def denormalize(request: schemas.DenormalizeRequest) -> Response:
        """Spoken English to written English. Offsets count Unicode code points."""
        steps = answers.body(written(request), request.texts is not None)
        return Response(await lanes.run(steps, request.size), media_type=_JSON)

    @app.websocket("/v1/stream")
    async def stream(socket: WebSocket) -> None:
        await streams.converse(socket, default, lanes)


def _add_puns(app: FastAPI, model: str | None) -> None:
    lane = Lane(QUEUED_PUNS)

    @cache
    def finder(method: str) -> PunFinder:
        return PunFinder(method=method, model=model if method == "neural" else None)

    def find(request: schemas.PunRequest) -> Iterator[str]:
        texts, one = request.all_texts, with_threshold(finder(request.method), request.threshold)
        if request.document:
            for text in texts:
                yield _document_json(text, one.find_all(text, explain=request.explain))
        else:
            puns = map(one.explain, texts) if request.explain else one.pipe(texts)
            yield from map(_pun_json, texts, puns)

    @app.post("/v1/pun", response_model=schemas.FoundPun | schemas.PunsFound | schemas.ManyPuns)
    async def pun(request: schemas.PunRequest) -> Response:
        """The best candidate, or with `document` every pun. 501 where a resource is missing."""
        texts = request.all_texts
        if (
            sum(map(len, texts)) > schemas.MOST_PUN_CHARACTERS
            or len(texts) > schemas.MOST_PUN_TEXTS
        ):
            limits = (
                f"{schemas.MOST_PUN_CHARACTERS:,} characters or {schemas.MOST_PUN_TEXTS:,} texts"
            )
            raise HTTPException(413, f"text: over {limits}; send it in parts")
        steps = answers.body(find(request), request.texts is not None)
        try:
            return Response(await lane.run(steps), media_type=_JSON)
        except SaywhatError as error:
            raise HTTPException(501, str(error)) from error


def _pun_json(text: str, pun: Pun | None) -> str:
    if pun is None:
        return json.dumps(schemas.FoundPun(text="").model_dump() | {"text": text})
    return json.dumps({"text": text, **asdict(pun)})


def _document_json(text: str, puns: list[Pun]) -> str:
    found = [{"text": text[passage_of(pun)], **asdict(pun)} for pun in puns]
    return json.dumps({"text": text, "puns": found})
