"""What happens around every request: its id, the rate limit, CORS, a log line and metrics."""

import logging
import re
from random import getrandbits
from time import perf_counter

from flask import Flask, Response, request

from api import caller
from service import Service, json_logging

REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")

EXPOSED = "Content-Disposition, ETag, Location, Preference-Applied, Retry-After, X-Request-Id"
PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, DELETE",
    "Access-Control-Allow-Headers": "Authorization, *",  # The wildcard does not cover Authorization.
    "Access-Control-Max-Age": "86400",
}

logger = logging.getLogger("api.requests")


def register(app: Flask, service: Service) -> None:
    origins = {origin.rstrip("/").lower() for origin in service.settings.cors_origins}

    @app.before_request
    def admit() -> None:
        environ = request.environ
        environ["houserules.started"] = perf_counter()
        given = environ.get("HTTP_X_REQUEST_ID")
        json_logging.request_id.set(
            given if given and REQUEST_ID.fullmatch(given) else f"{getrandbits(64):016x}"
        )
        # A browser hides a refused preflight from its page, which would never see Retry-After.
        if request.path.startswith("/v1/") and environ["REQUEST_METHOD"] != "OPTIONS":
            service.limits.requests.spend(caller.address())

    @app.after_request
    def finish(response: Response) -> Response:
        environ, headers = request.environ, response.headers
        headers.add("X-Request-Id", json_logging.request_id.get() or "")
        headers.add("X-Content-Type-Options", "nosniff")
        headers.setdefault("Cache-Control", "no-store")
        _allow_origin(response, origins, environ.get("HTTP_ORIGIN"))
        _report(service, response.status_code, perf_counter() - environ["houserules.started"])
        return response


def _allow_origin(response: Response, origins: set[str], origin: str | None) -> None:
    """There are no cookies, so a page on another site can do nothing that its own server could not."""
    if "*" not in origins:
        response.vary.add("Origin")
    if origin and ("*" in origins or origin.lower() in origins):
        response.headers["Access-Control-Allow-Origin"] = "*" if "*" in origins else origin
        response.headers["Access-Control-Expose-Headers"] = EXPOSED
        if request.method == "OPTIONS":
            response.headers.update(PREFLIGHT)


def _report(service: Service, status: int, seconds: float) -> None:
    """The route is logged by name. The URL is not, since a client can put anything in it."""
    operation = (request.endpoint or "unknown").rpartition(".")[2]
    service.metrics.add("requests", operation, str(status))
    service.metrics.observe("request_seconds", operation, seconds=seconds)
    level = logging.DEBUG if operation in ("get_health", "get_metrics") else logging.INFO
    if logger.isEnabledFor(level):
        facts = {
            "operation": operation,
            "game": (request.view_args or {}).get("game_id") if status < 400 or status == 409 else None,
            "status": status,
            "milliseconds": round(seconds * 1000, 1),
            "client": caller.address(),
        }
        logger.log(level, "request", extra={"facts": facts})
