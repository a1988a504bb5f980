"""A schema for each kind of prompt, with the `facts` that come with it."""

from typing import Annotated

import msgspec
from msgspec import Meta

from api.spec.components import Components, Schema, constant, one_of, pascal
from domain.kernel import Ruleset
from domain.table.questions import PROMPT_KINDS
from domain.table.view import PromptView

SCALAR = {"type": ["integer", "string", "boolean", "null"]}
ANY_FACTS = {
    "description": "The public values in `text`, named as in commands: `seat`, `square`, `amount` and so on.",
    "type": "object",
    "additionalProperties": {"anyOf": [SCALAR, {"type": "array", "items": SCALAR}]},
}


class VoteFacts(msgspec.Struct, omit_defaults=True):
    """What going back would do. The first four list records. There are none for a pause or a correction."""

    undoes: list[int] = []
    restores: Annotated[list[int], Meta(description="Undone before, and brought back.")] = []
    chance: Annotated[list[int], Meta(description="Their dice or cards have been seen.")] = []
    secrets: Annotated[list[int], Meta(description="Secrets were chosen or shown in them.")] = []
    abridged: Annotated[bool, Meta(description="It goes so far back that the lists are cut short.")] = False
    corrections_lost: Annotated[int, Meta(description="Agreed corrections, made or waiting.")] = 0
    corrections_regained: int = 0
    back_in: Annotated[list[int], Meta(description="Seats that would be in the game again.")] = []
    out_again: Annotated[list[int], Meta(description="Seats that would be out of it again.")] = []


def prompt_name(kind: str) -> str:
    return pascal(kind, "prompt")


def add_prompts(components: Components, rulesets: list[Ruleset]) -> None:
    kinds = {kind: text for ruleset in reversed(rulesets) for kind, text in ruleset.prompt_kinds.items()}
    shapes = {kind: shape for ruleset in rulesets for kind, shape in ruleset.prompt_facts.items()}
    shapes["vote"] = VoteFacts
    general = components.resolve(components.struct(PromptView))
    common = components.add("PromptFields", _without(general, "kind", "facts"))
    any_facts = components.add("Facts", ANY_FACTS)
    members = {}
    for kind, text in sorted((kinds | PROMPT_KINDS).items()):
        facts = (
            components.add(pascal(kind, "facts"), components.body(shapes[kind]))
            if kind in shapes
            else any_facts
        )
        own = {"type": "object", "properties": {"kind": constant(kind), "facts": facts}}
        schema = {"description": text, "allOf": [common, own | {"required": ["kind", "facts"]}]}
        members[kind] = components.add(prompt_name(kind), schema)
    components.schemas["PromptView"] = one_of("kind", members, general["description"])


def _without(schema: Schema, *fields: str) -> Schema:
    return schema | {
        "properties": {name: each for name, each in schema["properties"].items() if name not in fields},
        "required": [name for name in schema["required"] if name not in fields],
    }
