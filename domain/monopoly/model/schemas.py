"""JSON Schemas for the fields of open-ended options."""

import json
from functools import cache, lru_cache
from typing import Any

import msgspec

from domain.monopoly.model.board import HOTEL

Schema = dict[str, Any]

IN_VERSION_1 = "x-in-version-1"


def narrower_in_version_1(**keywords: Any) -> msgspec.Meta:
    """Marks a field that version 2 has widened, with the schema's keywords as they were."""
    return msgspec.Meta(extra_json_schema={IN_VERSION_1: keywords})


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


@cache
def first_schema_of(shape: Any) -> Schema:
    """The schema of a type as version 1 takes it: without what came later, and with its limits of then."""

    def is_first(node: Schema) -> bool:
        return "x-since-version" not in node and set(node.get("required", ())) <= set(
            node.get("properties", ())
        )

    def narrowed(node: Schema) -> Schema:
        if "anyOf" in node:
            node["anyOf"] = list(filter(is_first, node["anyOf"]))
        if "properties" in node:
            node["properties"] = {name: each for name, each in node["properties"].items() if is_first(each)}
        node.update(node.pop(IN_VERSION_1, {}))
        return node

    whole: Schema = json.loads(json.dumps(schema_of(shape)), object_hook=narrowed)
    return whole
