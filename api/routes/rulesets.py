"""What can be played."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Annotated, Any

import marshmallow
import msgspec
from flask import Response
from marshmallow import fields
from msgspec import Meta

from api import caller
from api.caching import ANYONE, ITS_READER, tagged
from api.caller import service
from api.operations import Routes, reply
from domain import registry
from domain.kernel import Invalid, Ruleset
from domain.table.questions import prompt_kinds
from domain.table.version_limits import options_as_json
from service.errors import NotFound
from service.phrase_book import PhraseBook, phrase_book

routes = Routes("rulesets", "The games that this server hosts, and all that is needed to draw them.")


class RulesetSummary(msgspec.Struct):
    """One version of a game that can be played here."""

    id: str
    version: int
    name: str
    summary: str
    min_seats: int
    max_seats: int
    versions: Annotated[list[int], Meta(description="Every version of these rules, the oldest first.")]


class Rulesets(msgspec.Struct):
    """Every game that can be played here."""

    rulesets: list[RulesetSummary]


class RulesetDetail(RulesetSummary):
    """A game's settings and questions, with its board, cards and texts."""

    options: Annotated[Any, Meta(description="The defaults.")]
    options_schema: dict[str, Any]
    prompt_kinds: Annotated[Mapping[str, str], Meta(description="What each `kind` of prompt asks.")]
    standing_answers: Annotated[
        Mapping[str, Sequence[str]],
        Meta(
            description="For each kind of prompt that can be answered in advance, the command types allowed."
        ),
    ]
    standing_wordings: Annotated[
        Mapping[str, str], Meta(description="Standing answers in words, by `kind` and `answer`: `zap pass`.")
    ]


class RulesetQuery(marshmallow.Schema):
    version = fields.String(
        metadata={"description": "A number, or `latest`. Without it, version 1 is described."}
    )


@routes.operation("GET /rulesets", gives=Rulesets, etag=True)
def list_rulesets() -> Response:
    """List the rulesets"""
    return tagged(reply(Rulesets([_summary(ruleset) for ruleset in registry.rulesets()])), ANYONE)


@routes.operation("GET /rulesets/<ruleset_id>", gives=RulesetDetail, query=RulesetQuery, etag=True)
def get_ruleset(ruleset_id: str, version: str | None = None) -> Response:
    """Get a ruleset's options, board, cards and texts"""
    try:
        ruleset = registry.ruleset(ruleset_id, registry.version_named(version))
    except Invalid as unknown:
        raise NotFound(unknown.words, code="no_such_ruleset") from unknown
    return tagged(reply(_described(ruleset)), ANYONE)


@routes.operation("GET /phrases", gives=PhraseBook, etag=True)
def list_phrases() -> Response:
    """List the codes of options, questions and refusals

    Each has its English as a template, from which to write another language's.
    """
    return tagged(reply(phrase_book()), ANYONE)


@routes.operation("GET /games/<game_id>/materials", gives=RulesetDetail, access="reader", etag=True)
def get_materials(game_id: str) -> Response:
    """Get a game's own board, cards and texts

    The reply is that for the game's ruleset and version, on the board that the game is played on.
    """
    ruleset, options = service().reading.rules(game_id, caller.credentials())
    return tagged(reply(_with_materials(ruleset, ruleset.describe_game(options))), ITS_READER)


def _summary(ruleset: Ruleset) -> RulesetSummary:
    seats, versions = ruleset.seats, sorted(registry.versions(ruleset.id))
    return RulesetSummary(
        ruleset.id, ruleset.version, ruleset.name, ruleset.summary, seats[0], seats[-1], versions
    )


@cache
def _described(ruleset: Ruleset) -> bytes:
    return _with_materials(ruleset, ruleset.describe())


def _with_materials(ruleset: Ruleset, materials: msgspec.Struct) -> bytes:
    return msgspec.json.encode(msgspec.to_builtins(materials) | msgspec.to_builtins(_detail(ruleset)))


@cache
def _detail(ruleset: Ruleset) -> RulesetDetail:
    defaults = options_as_json(ruleset, ruleset.options())
    return RulesetDetail(
        **msgspec.structs.asdict(_summary(ruleset)),
        options=defaults,
        options_schema=_options_schema(ruleset, defaults),
        prompt_kinds=prompt_kinds(ruleset),
        standing_answers=ruleset.standing_answers,
        standing_wordings=ruleset.standing_wordings,
    )


def _options_schema(ruleset: Ruleset, names: Iterable[str]) -> dict[str, Any]:
    definitions = msgspec.json.schema(ruleset.options)["$defs"]
    schema: dict[str, Any] = definitions.pop(ruleset.options.__name__)
    schema["properties"] = {name: schema["properties"][name] for name in names}
    return schema | {"$defs": definitions} if definitions else schema
