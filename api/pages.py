"""What a browser opens: the web table, the reference and the OpenAPI document."""

from functools import cache
from importlib.resources import files

import msgspec
from flask import Flask, Response, send_from_directory
from flask_smorest import Api
from werkzeug.routing import PathConverter

from api.caching import ANYONE, tagged
from api.compression import compressed
from api.operations import reply
from api.spec import reference
from api.spec.document import document

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)

MEDIA_TYPES = {
    "css": "text/css",
    "html": "text/html",
    "ico": "image/x-icon",
    "js": "text/javascript",
    "json": "application/json",
    "md": "text/markdown",
    "png": "image/png",
    "svg": "image/svg+xml",
    "webmanifest": "application/manifest+json",
    "woff2": "font/woff2",
}


class _Asset(PathConverter):
    regex = rf"(?!v1/)[\w-][\w./-]*\.(?:{'|'.join(MEDIA_TYPES)})"


def register(app: Flask, api: Api) -> None:
    """The document takes every ruleset and a moment to build, so it waits until it is asked for."""
    app.url_map.converters["asset"] = _Asset

    @cache
    def specification() -> bytes:
        return msgspec.json.encode(document(api))

    @cache
    def reference_page() -> str:
        return reference.render(msgspec.json.decode(specification()))

    @app.get("/openapi.json")
    def openapi() -> Response:
        return _published(reply(specification()))

    @app.get("/docs")
    def docs() -> Response:
        return _guarded(Response(reference_page(), mimetype="text/html"))

    @app.get("/docs/reference.css")
    def docs_style() -> Response:
        return _file("api.spec", "reference.css")

    @app.get("/")
    @app.get("/<asset:name>")
    def web_table(name: str = "index.html") -> Response:
        return _file("web", name)


def _file(package: str, name: str) -> Response:
    media_type = MEDIA_TYPES[name.rpartition(".")[2]]
    with send_from_directory(str(files(package)), name, conditional=False) as file:
        return _guarded(Response(b"".join(file.iter_encoded()), mimetype=media_type))


def _published(response: Response) -> Response:
    """The tag is of the content, so it is the same on every machine, whenever its files were installed."""
    return compressed(tagged(response, ANYONE))


def _guarded(response: Response) -> Response:
    response = _published(response)
    response.headers["Content-Security-Policy"] = POLICY
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
