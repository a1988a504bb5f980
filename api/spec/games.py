"""The schemas that depend on the rulesets: commands, events, views and all that holds one of them."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from api.routes.lobby import CreateGame
from api.routes.play import Envelope
from api.routes.rulesets import RulesetDetail
from api.spec.components import Components, Schema, constant, nullable, one_of, pascal, ref
from api.spec.prompts import add_prompts
from domain import registry
from domain.kernel import Command, Event, Ruleset, Secret
from domain.kernel.commands import fixed_fields
from domain.table.catalog import all_events, postable_commands, stored_commands
from domain.table.state import Origin
from domain.table.view import View
from records.present import RecordView
from service.patches import PatchOperation

LOOSE_FIELDS = {
    "command": ref("Command"),
    "default": ref("Command"),
    "events": ref("Event"),
    "game": ref("View"),
    "values": {"type": "object", "additionalProperties": ref("Json")},
    "options": ref("Options"),
    "options_schema": ref("JsonSchema"),
    "schema": ref("JsonSchema"),
    "scenario": ref("Scenario"),
    "statistics": ref("Statistics"),
    "correction": ref("Correction"),
    "before": nullable(ref("GameState")),
    "after": ref("GameState"),
}

SALT = {
    "type": "string",
    "description": "Only on a secret. With it, you can check the digest that others see.",
}
TEXT = {"type": "string", "description": "The event as a sentence."}


class Hidden(msgspec.Struct):
    """A part of a record that you may not see until the game is finished."""

    type: Literal["secret"]
    digest: str


class HiddenEvent(Hidden):
    """An event that you may not see until the game is finished."""

    rule: str
    text: str


class RecordedDraw(msgspec.Struct):
    """One use of chance: candidate number `value` was picked `among` so many, for `what`."""

    what: str
    among: int
    value: int
    scripted: bool


class RecordedMove(msgspec.Struct):
    """One input to the rules. `prompt` is the index of the open prompt that it answers."""

    seat: int | None
    prompt: int | None
    command: Any


class Inputs(msgspec.Struct):
    """All that is needed to decide a record again."""

    counter: Annotated[int, Meta(description="How many fair values the game had drawn before.")]
    draws: list[RecordedDraw]
    moves: list[RecordedMove]
    salt: str


def add_games(components: Components) -> None:
    rulesets = registry.every_version()
    _add_commands(components, rulesets)
    _add_events(components, rulesets)
    _add_records(components)
    add_prompts(components, rulesets)
    for name, part, description in (
        ("Options", "options", "A game's settings. Which there are depends on its ruleset."),
        ("Scenario", "scenario", "A position and a script for chance. Every field is optional."),
        ("Correction", "correction", "A change of position that a dispute proposes."),
        ("Statistics", "statistics", "What a ruleset counts for a game's summary."),
        ("GameState", "view", "A position, as you may see it."),
    ):
        components.add(name, _any_rulesets(components, rulesets, part, description))
    _for_each_ruleset(components, View, "ruleset", "Game", _view)
    _for_each_ruleset(components, CreateGame, "ruleset", "Request", _creation)
    _for_each_ruleset(components, RulesetDetail, "id", "Ruleset", _detail)
    _add_origin(components, rulesets)


def _any_rulesets(components: Components, rulesets: list[Ruleset], part: str, description: str) -> Schema:
    shapes = dict.fromkeys(shape for ruleset in rulesets if (shape := getattr(ruleset, part)))
    return {"description": description, "anyOf": [*map(components.struct, shapes)]}


def _add_commands(components: Components, rulesets: list[Ruleset]) -> None:
    postable = dict.fromkeys(shape for ruleset in rulesets for shape in postable_commands(ruleset))
    stored = dict.fromkeys(shape for ruleset in rulesets for shape in stored_commands(ruleset))
    envelope = components.body(Envelope)["properties"]
    components.add("PromptId", envelope["prompt"])
    components.add("ActingSeat", envelope["as"])
    components.add("CommandSalt", envelope["salt"])
    components.add("CommandSignature", envelope["signature"])
    for shape in stored:
        schema = components.resolve(components.struct(shape))
        del schema["additionalProperties"]  # In a record, a secret command also has a salt.
        schema["required"] = list(dict.fromkeys([*schema["required"], *fixed_fields(shape)]))
        if shape in postable:
            schema["properties"] |= {"prompt": ref("PromptId"), "as": ref("ActingSeat")}
            schema["properties"] |= {"salt": ref("CommandSalt"), "signature": ref("CommandSignature")}
    components.add(
        "Command", one_of("type", _by_tag(components, postable, "Command"), "What a seat can post.")
    )
    recorded = _by_tag(components, stored, "Command") | {"secret": components.struct(Hidden)}
    description = "What a record was made for. A secret command that you may see also has a `salt`."
    components.add("RecordedCommand", one_of("type", recorded, description))


def _add_events(components: Components, rulesets: list[Ruleset]) -> None:
    shapes = dict.fromkeys(shape for ruleset in rulesets for shape in all_events(ruleset))
    for shape in shapes:
        schema = components.resolve(components.struct(shape))
        schema["properties"] |= {"text": TEXT} | ({"salt": SALT} if issubclass(shape, Secret) else {})
        schema["required"].append("text")
    events = _by_tag(components, shapes, "Event") | {"secret": components.struct(HiddenEvent)}
    description = "A fact, with the `rule` that caused it. New types may be added: show their `text`."
    components.add("Event", one_of("type", events, description))


def _by_tag(components: Components, shapes: Iterable[type[Command | Event]], kind: str) -> dict[str, Schema]:
    """Where shapes share a tag, across games or as each power's `use`, the tag stands for any of them."""
    groups: dict[str, list[Schema]] = defaultdict(list)
    for shape in shapes:
        groups[str(shape.__struct_config__.tag)].append(components.struct(shape))

    def any_of(tag: str, members: list[Schema]) -> Schema:
        members.sort(key=lambda member: -len(components.resolve(member)["required"]))
        description = f"`{tag}`, whose fields depend on the game or the power."
        # openapi-typescript maps a discriminator only to an object, and narrows one by `oneOf` but not by `anyOf`.
        union = {"description": description, "type": "object", "oneOf": [{"anyOf": members}]}
        return components.add(pascal("any", tag, kind), union)

    return {tag: any_of(tag, group) if group[1:] else group[0] for tag, group in sorted(groups.items())}


def _add_records(components: Components) -> None:
    components.resolve(components.struct(RecordedMove))["properties"]["command"] = ref("RecordedCommand")
    record = components.resolve(components.struct(RecordView))
    inputs = {"oneOf": [components.struct(Hidden), components.struct(Inputs)]}
    record["properties"] |= {"command": ref("RecordedCommand"), "inputs": inputs}
    description = (
        "The `data` of a message in the stream: a record and, if asked for, your view just after it."
    )
    patch = {
        "description": "With `view=patch`, in place of `game`: what has changed since the message before.",
        "type": "array",
        "items": components.struct(PatchOperation),
    }
    message = {
        **record,
        "description": description,
        "properties": record["properties"] | {"game": ref("View"), "patch": patch},
    }
    components.add("StreamMessage", message)


def _add_origin(components: Components, rulesets: list[Ruleset]) -> None:
    states = _any_rulesets(components, rulesets, "state", "A position with all of its secrets.")
    fields = components.resolve(components.struct(Origin))["properties"]
    fields["state"] = nullable(components.add("StoredState", states))
    move = {"anyOf": [{"type": ["integer", "null"]}, ref("RecordedCommand")]}
    fields["moves"]["description"] = "Each is a `RecordedMove`, as `[seat, prompt, command]`."
    fields["moves"]["items"]["items"] = move


def _for_each_ruleset(
    components: Components,
    shape: type[Any],
    field: str,
    suffix: str,
    variant: Callable[[Components, Ruleset], Schema],
) -> None:
    """Turn the Struct's component into a union with one member for each ruleset, for all of its versions."""
    general = components.resolve(components.struct(shape))
    members = {}
    for ruleset in registry.rulesets("latest"):
        schema = variant(components, ruleset)
        schema["properties"][field] = constant(ruleset.id)
        members[ruleset.id] = components.add(pascal(ruleset.id, suffix), schema)
    union = one_of(field, members, general["description"])
    general.clear()
    general.update(union)


def _view(components: Components, ruleset: Ruleset) -> Schema:
    return components.body(
        View, options=components.struct(ruleset.options), state=components.struct(ruleset.view)
    )


def _creation(components: Components, ruleset: Ruleset) -> Schema:
    scenario = nullable(components.struct(ruleset.scenario))
    schema = components.body(CreateGame, options=components.struct(ruleset.options), scenario=scenario)
    schema["properties"]["seats"] |= {"minItems": ruleset.seats[0], "maxItems": ruleset.seats[-1]}
    return schema


def _detail(components: Components, ruleset: Ruleset) -> Schema:
    schema = components.body(RulesetDetail, options=components.struct(ruleset.options))
    materials = components.body(ruleset.materials)
    schema["description"] = f"{schema['description']} {materials.get('description', '')}".strip()
    schema["properties"] = schema["properties"] | materials["properties"] | schema["properties"]
    schema["required"] = list(dict.fromkeys(schema["required"] + materials["required"]))
    return schema
