"""JSON Schemas for the fields of open-ended options."""

import json
from functools import cache, lru_cache
from typing import Any

import msgspec

from domain.monopoly.model.board import HOTEL

Schema = dict[str, Any]


def fields(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


def whole_number(low: int, high: int) -> Schema:
    return {"type": "integer", "minimum": low, "maximum": high}


def some_of(values: list[Any], most: int | None = None) -> Schema:
    """A list of these values. Without `most`, each may appear only once."""
    limit = {"uniqueItems": True} if most is None else {"maxItems": most}
    return {"type": "array", "items": {"enum": values}, "minItems": 1, **limit}


@lru_cache(maxsize=1024)
def buildings_among(streets: tuple[int, ...]) -> Schema:
    """A command's `squares`, with one entry for each building."""
    return fields(squares=some_of(list(streets), HOTEL * len(streets)))


@cache
def schema_of(shape: Any) -> Schema:
    """The schema of a type, with every reference written out so that it can be nested anywhere."""
    (schema,), parts = msgspec.json.schema_components([shape], ref_template="{name}")

    def written_out(node: Schema) -> Schema:
        node.pop("discriminator", None)
        return (
            {**json.loads(json.dumps(parts[node.pop("$ref")]), object_hook=written_out), **node}
            if "$ref" in node
            else node
        )

    whole: Schema = json.loads(json.dumps(schema), object_hook=written_out)
    return whole
