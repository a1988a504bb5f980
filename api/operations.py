"""A blueprint on which one decorator routes an operation, loads its query and documents it."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import Any, NoReturn

import marshmallow
import msgspec
from flask import Response
from flask_smorest import Blueprint
from webargs.flaskparser import FlaskParser

from api.compression import compressed
from api.spec.components import Schema, name_of, ref
from api.spec.shared import SECURITY, parameter, refusal
from api.validation import Malformed

JSON = "application/json"

Handler = Callable[..., Response]
Shape = type[msgspec.Struct] | Schema


def reply(body: object, status: int = 200) -> Response:
    """`body` is a Struct, or JSON that is already encoded."""
    return Response(body if isinstance(body, bytes) else msgspec.json.encode(body), status, content_type=JSON)


def _compressing(handler: Handler) -> Handler:
    @wraps(handler)
    def view(**arguments: Any) -> Response:
        return compressed(handler(**arguments))

    return view


class _QueryParser(FlaskParser):
    def handle_error(self, error: marshmallow.ValidationError, *_: Any, **__: Any) -> NoReturn:
        raise Malformed(error.messages["query"] if isinstance(error.messages, dict) else {})


class Routes(Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = _QueryParser()

    def __init__(self, name: str, description: str, url_prefix: str = "/v1") -> None:
        super().__init__(name, __name__, url_prefix=url_prefix, description=description)
        self.shapes: list[type[msgspec.Struct]] = []

    def operation(
        self,
        route: str,
        *,
        gives: Shape | None,
        status: int = 200,
        media_type: str = JSON,
        takes: Shape | None = None,
        query: type[marshmallow.Schema] | None = None,
        access: str = "open",
        refusals: Sequence[int] = (),
        parameters: Sequence[str] = (),
        etag: bool = False,
        holds_no_secret: bool = False,
        more: Mapping[str, Any] | None = None,
    ) -> Callable[[Handler], Handler]:
        """`route` reads "POST /games". The handler's name and docstring go into the document.

        A GET's reply may be compressed. Any other's is not, unless it `holds_no_secret`.
        """
        method, _, rule = route.partition(" ")
        statuses = {*refusals, *((429, 503) if self.url_prefix else ())}
        statuses |= {401} if access != "open" else set()
        statuses |= {404} if "<" in rule else set()
        statuses |= {422} if query or method == "POST" else set()
        statuses |= {400, 413} if takes else set()
        success: Schema = {"description": "Done."}
        if gives:
            success["content"] = {media_type: {"schema": self.schema(gives)}}
        documented: dict[str, Any] = {
            "security": SECURITY[access],
            "responses": {str(status): success, **{str(each): refusal(each) for each in sorted(statuses)}},
        }
        if etag:
            success["headers"] = {"ETag": {"required": True, "schema": {"type": "string"}}}
            documented["responses"]["304"] = {"description": "The reply with that `ETag` still holds."}
        if takes:
            required = not isinstance(takes, type) or any(f.required for f in msgspec.structs.fields(takes))
            documented["requestBody"] = {
                "required": required,
                "content": {JSON: {"schema": self.schema(takes)}},
            }
        headers = [*parameters, *(["Idempotency-Key"] if method == "POST" else [])]
        headers += ["If-None-Match"] if etag else []
        in_path = re.findall(r"(\w+)>", rule)
        documented["x-parameters"] = [parameter(name) for name in (*in_path, *headers)]

        def register(handler: Handler) -> Handler:
            view = _compressing(handler) if method == "GET" or holds_no_secret else handler
            view = self.arguments(query, location="query", as_kwargs=True)(view) if query else view
            view = self.doc(operationId=handler.__name__, **documented)(view)
            view = self.doc(**more)(view) if more else view
            self.add_url_rule(rule, handler.__name__, view, methods=[method])
            return handler

        return register

    def schema(self, shape: Shape) -> Schema:
        if isinstance(shape, dict):
            return shape
        self.shapes.append(shape)
        return ref(name_of(shape))
