"""The parameters, refusals and kinds of access that operations share."""

from http import HTTPStatus
from typing import Any

from api.codes import CODES
from api.spec.components import Schema, ref

PROBLEM = "application/problem+json"

SCHEMES = {
    "token": {
        "type": "http",
        "scheme": "bearer",
        "description": "From creating or joining the game, or a player's.",
    },
    "player": {"type": "http", "scheme": "bearer", "description": "From creating a player."},
    "ticket": {
        "type": "apiKey",
        "in": "query",
        "name": "ticket",
        "description": "Read-only and short-lived.",
    },
    "api_key": {
        "type": "apiKey",
        "in": "header",
        "name": "X-API-Key",
        "description": "If the server has any.",
    },
}

SECURITY: dict[str, list[dict[str, list[str]]]] = {
    "open": [],
    "reader": [{}, {"token": []}, {"ticket": []}],
    "seat": [{"token": []}],
    "host": [{}, {"api_key": []}, {"player": []}, {"api_key": [], "player": []}],
    "guest": [{}, {"player": []}],
    "player": [{"player": []}],
}

PARAMETERS: dict[str, tuple[str, Schema, str]] = {
    "game_id": ("path", {"type": "string", "pattern": "^[A-Za-z0-9_-]{1,64}$"}, "The game's id."),
    "ruleset_id": ("path", {"type": "string", "examples": ["powers-monopoly"]}, "The ruleset's id."),
    "webhook_id": ("path", {"type": "string", "pattern": "^[a-z0-9]{1,64}$"}, "The webhook's id."),
    "seq": ("path", {"type": "integer", "minimum": 1}, "The record's number."),
    "Idempotency-Key": (
        "header",
        {"type": "string", "minLength": 1, "maxLength": 255},
        "For 24 hours, the same key and body gives the first result again. Use a UUID.",
    ),
    "If-None-Match": ("header", {"type": "string"}, "The `ETag` of a reply that you have."),
    "Prefer": (
        "header",
        {"type": "string"},
        "With `return=minimal` the reply is a `MinimalResult`, which has your prompts in place of the view.",
    ),
    "Last-Event-ID": (
        "header",
        {"type": "string", "pattern": "^[0-9]{1,16}$"},
        "The `id` of the last message that you have. It overrides `after`, and `EventSource` sends it by itself.",
    ),
}


def parameter(name: str) -> dict[str, Any]:
    place, schema, description = PARAMETERS[name]
    return {
        "name": name,
        "in": place,
        "required": place == "path",
        "description": description,
        "schema": schema,
    }


def refusal(status: int) -> Schema:
    return {"$ref": f"#/components/responses/Refused{status}"}


def refusals() -> dict[str, Schema]:
    return {f"Refused{status}": _refusal(status) for status in CODES}


def _refusal(status: int) -> Schema:
    codes = "\n".join(f"- `{code}`: {meaning}" for code, meaning in CODES[status].items())
    response: Schema = {"description": codes, "content": {PROBLEM: {"schema": ref("Problem")}}}
    if status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
        wait = {"description": "Seconds to wait.", "required": True, "schema": {"type": "integer"}}
        response["headers"] = {"Retry-After": wait}
    return response
