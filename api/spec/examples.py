"""Examples. Most were recorded from real games. A shape with no recording gets one made up from its schema."""

from contextlib import suppress
from importlib.resources import files
from typing import Any

import msgspec

from api.spec.components import Components, Schema
from domain.kernel import Command, Event
from domain.table.view import PromptView
from records.present import SOMETHING_SECRET

RECORDED = files(__package__) / "examples.json"
"""By component. `python -m tests.api.record_examples` writes it."""

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")

BY_FIELD: dict[str, Any] = {
    "amount": 60,
    "commitment": "5f" * 32,
    "key": "3b" * 32,
    "name": "Ann",
    "option": "a",
    "power": "clone",
    "reason": "nobody came back",
    "record": 41,
    "seat": 0,
    "square": 3,
    "value": "c4" * 32,
}
BY_TYPE = {"boolean": True, "integer": 1, "number": 1, "null": None, "string": "text"}

_SEATS = [{"name": "Ann"}, {"name": "Bot", "bot": "standard"}, {}]

WRITTEN: dict[str, Any] = {
    "CreateGame": {"ruleset": "powers-monopoly", "seats": _SEATS, "options": {"turn_seconds": 60}},
    "JoinGame": {"name": "Cy", "invite": "4ypsaxle", "entropy": "any text"},
    "SeatRequest": _SEATS[1],
    "NewGame": {
        "id": "dmmblmxlejjbsyl62ak6qccj",
        "seats": [
            {"seat": 0, "name": "Ann", "bot": None, "token": "nuenfkg6"},
            {"seat": 1, "name": "Bot", "bot": "standard"},
            {"seat": 2, "name": None, "bot": None, "invite": "4ypsaxle"},
        ],
        "token": "gkqsz57k",
    },
    "HiddenEvent": {"type": "secret", "digest": "5f" * 32, "rule": "secret", "text": SOMETHING_SECRET},
    "Problem": {
        "title": "Conflict",
        "status": 409,
        "code": "prompt_closed",
        "detail": "Prompt p31-0 was closed by record 32.",
        "request_id": "c4960789a7f9e0ca",
        "record": 32,
    },
}


def add_examples(components: Components, states: list[type[Any]]) -> None:
    recorded = msgspec.json.decode(RECORDED.read_bytes())
    examples = dict(WRITTEN)
    for shape, name in components.names.items():
        if issubclass(shape, Command | Event) or shape in states:
            examples[name] = _as_sent(shape, recorded.get(name)) or _invented(components, shape)
    for kind, target in components.schemas["PromptView"]["discriminator"]["mapping"].items():
        name = target.rpartition("/")[2]
        examples[name] = recorded.get(name) or _plain_prompt(kind, components.schemas[name]["description"])
    for name, example in examples.items():
        components.schemas[name]["examples"] = [example]


def _as_sent(shape: type[Any], raw: Any) -> dict[str, Any] | None:
    """In today's shape and words, or None if it no longer fits."""
    with suppress(Exception):  # Made-up values can be of the right types, and still make no sense to `tell`.
        value = msgspec.convert(raw, shape)
        sent: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(value))
        return sent | {"text": value.tell(NAMES)} if isinstance(value, Event) else sent
    return None


def _invented(components: Components, shape: type[Any]) -> Any:
    example = _made_up(components, components.struct(shape), "", depth=0)
    if not issubclass(shape, Event):
        return example
    _, package, *rest = shape.__module__.split(".")
    example |= {
        "rule": rest[1] if rest[0] == "powers" else package,
        "text": str(shape.__doc__).split("\n")[0],
    }
    return _as_sent(shape, example) or example


def _plain_prompt(kind: str, text: str) -> Any:
    return msgspec.to_builtins(
        PromptView("p31-0", 0, kind, None, None, text, "verbatim", {"text": text}, {}, None)
    )


def _made_up(components: Components, schema: Schema, field: str, depth: int) -> Any:
    if "$ref" in schema:
        return _made_up(components, components.resolve(schema), field, depth)
    if members := schema.get("anyOf") or schema.get("oneOf"):
        return _made_up(components, members[0], field, depth)
    if "const" in schema or "enum" in schema:
        return schema["const"] if "const" in schema else schema["enum"][0]
    kind = schema.get("type", "null")
    kind = kind if isinstance(kind, str) else kind[0]
    if kind == "object":
        names = schema.get("required", ())
        return {name: _made_up(components, schema["properties"][name], name, depth + 1) for name in names}
    if kind == "array":
        count = max(schema.get("minItems", 0), depth < 4)
        return [_made_up(components, schema["items"], field.removesuffix("s"), depth + 1)] * count
    plain, apt = BY_TYPE[kind], BY_FIELD.get(field)
    value: Any = apt if type(apt) is type(plain) else plain
    if kind == "integer":
        return min(max(value, schema.get("minimum", value)), schema.get("maximum", value))
    return value
