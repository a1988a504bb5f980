"""The whole OpenAPI document: flask-smorest's paths, and the components that they refer to."""

import json
from typing import Any

from flask_smorest import Api

from api.codes import STATUS_OF
from api.problems import Problem
from api.routes import ROUTES
from api.spec.components import Components, ref
from api.spec.examples import add_examples
from api.spec.games import LOOSE_FIELDS, add_games
from api.spec.shared import SCHEMES, refusals
from domain import registry

INTRODUCTION = """\
A referee for board-game variants. Create a game, read your view, and post one of the commands that it lists:
a client needs no knowledge of the rules. Seats and squares count from 0, and records from 1.
Times are RFC 3339, in UTC.

Replies may gain fields, and unions may gain members. Ignore what you do not know."""

JSON_SCHEMA = {
    "description": "A JSON Schema (2020-12) for the fields that may be added or changed.",
    "type": "object",
    "properties": {
        "type": {"type": "string"},
        "properties": {"type": "object", "additionalProperties": ref("Json")},
        "required": {"type": "array", "items": {"type": "string"}},
    },
}


def document(api: Api) -> dict[str, Any]:
    outline: dict[str, Any] = json.loads(json.dumps(api.spec.to_dict()))
    return {
        "openapi": outline["openapi"],
        "info": outline["info"] | {"description": INTRODUCTION},
        "servers": [{"url": "/"}],
        "tags": outline["tags"],
        "paths": {path: _tidied(item) for path, item in outline["paths"].items()},
        "components": {"securitySchemes": SCHEMES, "responses": refusals(), "schemas": _schemas()},
    }


def _tidied(item: dict[str, Any]) -> dict[str, Any]:
    """Each operation lists its own parameters, and its own errors in place of flask-smorest's."""
    item.pop("parameters", None)
    for operation in item.values():
        operation["responses"].pop("default", None)
        operation["responses"] = dict(sorted(operation["responses"].items()))
        if parameters := operation.pop("x-parameters") + operation.pop("parameters", []):
            operation["parameters"] = parameters
    return item


def _schemas() -> dict[str, Any]:
    components = Components(LOOSE_FIELDS)
    components.add("Json", {"description": "Any JSON value."})
    components.add("JsonSchema", JSON_SCHEMA)
    add_games(components)
    for routes in ROUTES:
        for shape in routes.shapes:
            components.struct(shape)
    description = "A stable name for programs. Each response lists the meanings of its codes."
    code = components.add(
        "ErrorCode", {"description": description, "type": "string", "enum": list(STATUS_OF)}
    )
    components.resolve(components.struct(Problem))["properties"]["code"] = code
    add_examples(components, [ruleset.view for ruleset in registry.every_version()])
    return dict(sorted(components.schemas.items()))
