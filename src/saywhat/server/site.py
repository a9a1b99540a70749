"""Serving the page: its files, and what it must know of this service."""

from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from saywhat.normalization.documents.review.findings import SURE
from saywhat.normalization.markup.lexicon import LONGEST_ENTRY
from saywhat.normalization.styles import LOCALES
from saywhat.server.guards import LARGEST_BODY

_FOLDER = Path(__file__).with_name("page")
_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "connect-src 'self'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",  # No string can be set as HTML.
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",  # Else a browser may mix the modules of two releases.
}


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(_HEADERS)
        return response


def add_page(app: FastAPI) -> None:
    @app.get("/", include_in_schema=False)
    async def page() -> Response:
        return FileResponse(_FOLDER / "index.html", headers=_HEADERS)

    @app.get("/page/settings.json", include_in_schema=False)
    async def settings() -> dict[str, object]:
        english = [tag for tag in LOCALES if tag.startswith("en-")]
        return {
            "locales": {"normalize": LOCALES, "denormalize": english, "pun": english},
            "sure": SURE,
            "largestBody": LARGEST_BODY,
            "longestEntry": LONGEST_ENTRY,
        }

    app.mount("/page", _Files(directory=_FOLDER))
