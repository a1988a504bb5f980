"""Reading a body as people send it: any content type or none, with a BOM, even in UTF-16."""

import json
import shutil
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import IO, Any

import msgspec
from flask import request
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge

from api.caller import service
from api.validation import SAFE_INTEGER
from domain.kernel import Invalid
from service.errors import OverLimit

MAX_DEPTH = 16


def save_uploads(folder: Path, main: str, others: Sequence[str], most: int, limit: str) -> None:
    """Save the body as `main`. In a form, that is whichever file is not named as one of the `others`."""
    request.max_content_length = most + 1  # A chunked body is cut short at the limit, without a word.
    try:
        for name, source in _uploads(main, others).items():
            with (folder / name).open("wb") as file:
                shutil.copyfileobj(source, file)
                if file.tell() > most:
                    raise RequestEntityTooLarge
    except RequestEntityTooLarge:
        raise _too_large(most, limit) from None


def _uploads(main: str, others: Sequence[str]) -> dict[str, IO[bytes]]:
    if request.mimetype != "multipart/form-data":
        return {main: request.stream}
    request.max_form_memory_size = request.max_content_length
    parts = [(name, file.stream) for name, file in request.files.items(multi=True)]
    parts += [(name, BytesIO(text.encode())) for name, text in request.form.items(multi=True)]
    uploads = {name if name in others else main: stream for name, stream in parts}
    if main not in uploads or len(uploads) < len(parts):
        optional = ", ".join(f"`{name}`" for name in others)
        raise Invalid(f"The form must have one `{main}` file, and may also have {optional}.")
    return uploads


def json_body() -> dict[str, Any]:
    """An empty body counts as `{}`."""
    most = service().settings.max_body_bytes
    if (request.content_length or 0) > most or len(data := _read(most + 1)) > most:
        raise _too_large(most, "max_body_bytes")
    if len(data) < (promised := request.content_length or 0):
        raise ClientDisconnected(
            f"The body ended after {len(data)} of the {promised} bytes in Content-Length."
        )
    try:
        body = _decoded(data) if data.strip() else {}
    except RecursionError:
        raise _too_deep() from None
    if not isinstance(body, dict):
        raise Invalid("The body must be a JSON object.", code="bad_json")
    _check_values(body, 1)
    return body


def _read(most: int) -> bytes:
    try:
        return request.stream.read(most)
    except OSError as error:
        raise ClientDisconnected from error


def _decoded(data: bytes) -> Any:
    try:
        return msgspec.json.decode(data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        detail = f"The body is not UTF-8: byte {error.start} is {error.object[error.start]:#x}."
    except ValueError as error:
        detail = f"The body is not JSON: {str(error).removeprefix('JSON is malformed: ')}."
    if request.content_encoding:
        detail += " Send it uncompressed: Content-Encoding is not read."
    raise Invalid(detail, code="bad_json")


def _check_values(container: dict[str, Any] | list[Any], depth: int) -> None:
    if depth > MAX_DEPTH:
        raise _too_deep()
    for value in container.values() if isinstance(container, dict) else container:
        if isinstance(value, dict | list):
            _check_values(value, depth + 1)
        elif isinstance(value, int | float) and abs(value) > SAFE_INTEGER:
            raise Invalid(f"A number in the body is too large: the most is {SAFE_INTEGER}.")


def _too_large(most: int, limit: str) -> OverLimit:
    return OverLimit(f"The body is over the limit of {most} bytes.", code="body_too_large", limit=limit)


def _too_deep() -> OverLimit:
    return OverLimit(f"The body is nested over {MAX_DEPTH} levels deep.", code="too_deep", limit="max_depth")
