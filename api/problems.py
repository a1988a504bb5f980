"""Every error leaves as RFC 9457 `application/problem+json`."""

import logging
from contextlib import suppress
from http import HTTPStatus
from typing import Annotated, Any

import msgspec
from flask import Flask, Response, has_request_context, request
from gunicorn.http.errors import ParseException
from msgspec import Meta
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from api.caller import service
from api.codes import STATUS_OF
from api.validation import Malformed
from domain.kernel import Invalid, Phrase, Refusal
from domain.table.findings import Finding
from eventstore import ArchiveUnavailable, OutcomeUnknown, StoreError, Unavailable
from records.keys import KeyProblem
from records.words import has_stand_ins
from service import json_logging
from service.errors import OverLimit, TooLateToDispute
from service.health import NO_KEY

MEDIA_TYPE = "application/problem+json"
LONGEST_DETAIL = 2000

logger = logging.getLogger(__name__)


class Problem(msgspec.Struct, omit_defaults=True):
    """Why a request was refused. Nothing has changed, unless `code` is `outcome_unknown`."""

    title: str
    status: int
    code: str
    detail: Annotated[str, Meta(description="A sentence for people.")]
    request_id: Annotated[str | None, Meta(description="Finds the request in the server's log.")] = None
    rule: Annotated[str | None, Meta(description="The rule that forbids the command.")] = None
    record: Annotated[int | None, Meta(description="The record that the refusal is about.")] = None
    limit: Annotated[str | None, Meta(description="The published limit that was passed.")] = None
    errors: Annotated[dict[str, str] | None, Meta(description="What is wrong, by field.")] = None
    finding: Annotated[Finding | None, Meta(description="For a dispute about a finished game.")] = None
    reason_code: Annotated[
        str | None,
        Meta(description="What `detail` says, where `code` does not tell. `GET /phrases` lists them."),
    ] = None
    values: Annotated[dict[str, Any] | None, Meta(description="The values that its template names.")] = None


def problem(
    code: str, detail: str, *, status: int = 409, retry_after: int | None = None, **more: Any
) -> Response:
    status = STATUS_OF.get(code, status)
    detail = _fit_to_send(detail)
    body = Problem(HTTPStatus(status).phrase, status, code, detail, json_logging.request_id.get(), **more)
    response = Response(_with_words(msgspec.json.encode(body)), status, content_type=MEDIA_TYPE)
    if status == HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    if retry_after:
        response.headers["Retry-After"] = str(retry_after)
    return response


def _with_words(body: bytes) -> bytes:
    """The rules know names and other typed words only by their stand-ins."""
    if has_stand_ins(body) and has_request_context() and (game := (request.view_args or {}).get("game_id")):
        with suppress(Refusal, StoreError):
            return service().reading.put_back(game, body)
    return body


def register(app: Flask) -> None:
    app.register_error_handler(Refusal, _refusal)
    app.register_error_handler(OverLimit, _over_limit)
    app.register_error_handler(Malformed, _malformed)
    app.register_error_handler(Unavailable, _unavailable)
    app.register_error_handler(KeyProblem, _no_key)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(ParseException, _garbled_body)
    app.register_error_handler(Exception, _fault)


def _refusal(error: Refusal) -> Response:
    status = 422 if isinstance(error, Invalid) else 409
    finding = error.finding if isinstance(error, TooLateToDispute) else None
    return problem(
        error.code,
        error.detail,
        status=status,
        rule=error.rule,
        record=error.record,
        finding=finding,
        **_reason(error),
    )


def _reason(error: Refusal) -> dict[str, Any]:
    """Values may quote the request. They are left out where `detail` has to be cut short, or mended."""
    if not isinstance(error.words, Phrase):
        return {}
    values = error.words.plain_values() if _fit_to_send(error.detail) == error.detail else None
    return {"reason_code": error.words.code, "values": values}


def _fit_to_send(detail: str) -> str:
    return detail[:LONGEST_DETAIL].encode(errors="replace").decode()


def _over_limit(error: OverLimit) -> Response:
    return problem(error.code, error.detail, retry_after=error.retry_after, limit=error.limit)


def _malformed(error: Malformed) -> Response:
    return problem("invalid", str(error), errors=error.mistakes)


def _unavailable(error: Unavailable) -> Response:
    if isinstance(error, ArchiveUnavailable):
        logger.warning(error.explained)
    if isinstance(error, OutcomeUnknown):
        advice = "Send the request again with the same Idempotency-Key."
        return problem("outcome_unknown", f"{error} {advice}", retry_after=1)
    return problem("unavailable", f"{error} Nothing has changed.", retry_after=1)


def _no_key(error: KeyProblem) -> Response:
    logger.error(error)
    return _unavailable(Unavailable(NO_KEY))


def _http_error(error: HTTPException) -> Response:
    if isinstance(error, NotFound):
        return problem("not_found", "Nothing is at this path. The routes are listed at /docs.")
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = problem("method_not_allowed", f"This path takes {allowed}, not {request.method}.")
        response.headers["Allow"] = allowed
        return response
    return problem("malformed_request", error.description or error.name)


def _garbled_body(_: Exception) -> Response:
    """Gunicorn parses chunks only as the application reads them."""
    return problem("malformed_request", "The body's chunked encoding is broken.")


def _fault(error: Exception) -> Response:
    logger.error("A request failed.", exc_info=error)
    return problem("internal_error", "Something went wrong in the server. Its log says what.")
