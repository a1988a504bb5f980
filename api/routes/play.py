"""Looking at a game, and acting in it."""

from functools import partial
from typing import Annotated, Any

import marshmallow
import msgspec
from flask import Response
from marshmallow import fields, validate
from msgspec import Meta
from msgspec.structs import replace

from api import caller
from api.bodies import json_body
from api.caching import is_known, keeper, tagged
from api.caller import service
from api.operations import Routes, reply
from api.spec.components import ref
from api.validation import Malformed, checked, converted, load
from domain.kernel import Preview, Ruleset
from domain.table.catalog import postable_commands
from domain.table.commands import Seq
from domain.table.signature import Signature
from domain.table.view import View
from service.erasing import Erasure
from service.playing import CommandResult, MinimalResult, Posted

routes = Routes("play", "Read your view, post one of the commands that it lists, and repeat.")


class Envelope(msgspec.Struct, forbid_unknown_fields=True):
    """The fields that any command may have."""

    prompt: Annotated[
        Annotated[str, Meta(max_length=40)] | None,
        Meta(description="The prompt that this answers. With it, a double click cannot act twice."),
    ] = None
    seat: Annotated[
        Annotated[int, Meta(ge=0)] | None, Meta(description="Which of your token's seats sends this.")
    ] = msgspec.field(default=None, name="as")
    salt: Annotated[
        Annotated[str, Meta(pattern="^[0-9a-f]{32}$")] | None,
        Meta(description="From version 2: a new random salt for its words, so that you know their digest."),
    ] = None
    signature: Signature | None = None


class AskErasure(msgspec.Struct, forbid_unknown_fields=True):
    """Names a record. If it has the words of several seats, `seat` narrows it to one's."""

    record: Seq
    seat: Annotated[int, Meta(ge=0)] | None = None


class ViewQuery(marshmallow.Schema):
    at = fields.Integer(
        validate=validate.Range(1), metadata={"description": "The view just after this record."}
    )


@routes.operation("GET /games/<game_id>", gives=View, query=ViewQuery, access="reader", etag=True)
def get_game(game_id: str, at: int | None = None) -> Response:
    """Get your view of a game

    Without a token, that is the spectator's view.
    """
    tag, finished, view = service().reading.view(game_id, caller.credentials(), at, is_known)
    return tagged(reply(view), keeper(finished), tag)


@routes.operation(
    "POST /games/<game_id>/commands",
    takes=ref("Command"),
    gives=CommandResult,
    access="seat",
    refusals=(403, 409),
    parameters=["Prefer"],
    holds_no_secret=True,
    # As a union, it would make every generated client check for a form that it never asked for.
    more={"responses": {"200": {"x-return-minimal": routes.schema(MinimalResult)}}},
)
def send_command(game_id: str) -> Response:
    """Send a command

    Any `command` that your view lists can be posted as it is. A refused command changes nothing.
    """
    body, minimal = json_body(), caller.prefers_minimal()
    read = partial(read_command, body)
    result = service().playing.execute(game_id, caller.token(), read, caller.attempt(body), minimal=minimal)
    response = reply(result)
    if minimal:
        response.headers.add("Preference-Applied", "return=minimal")
    return response


@routes.operation(
    "POST /games/<game_id>/previews", takes=ref("Command"), gives=Preview, access="seat", refusals=(403, 409)
)
def preview_command(game_id: str) -> Response:
    """See what a command would do

    For an undo, a dispute or an answer to a prompt. It is refused as the command would be, and changes nothing.
    """
    body = json_body()
    read = partial(read_command, body)
    return reply(service().reading.preview(game_id, caller.token(), read, caller.attempt(body)))


@routes.operation(
    "POST /games/<game_id>/erasures", takes=AskErasure, gives=Erasure, access="seat", refusals=(403, 409)
)
def erase_words(game_id: str) -> Response:
    """Erase the typed words in a record

    For their author or the game's creator, at any time, in a game of version 2 or later. It cannot be undone.
    Hashes, receipts and the audit still hold, and the audit flags the game `erased`.
    """
    body = json_body()
    asked, attempt = load(AskErasure, body), caller.attempt(body)
    return reply(service().erasing.erase(game_id, caller.token(), asked.record, asked.seat, attempt))


def read_command(body: dict[str, Any], ruleset: Ruleset) -> Posted:
    if "type" not in body:
        wrapped = "command" in body
        raise Malformed(
            {"type": "Missing." + " Post the option's `command` itself, not the option." * wrapped}
        )
    shape = postable_commands(ruleset).shape_of(body)
    command = checked(body, shape, Envelope)
    prompt, seat = command.pop("prompt", None), command.pop("as", None)
    salt = command.pop("salt", None)
    signature = None
    if signed := command.pop("signature", None):
        sent = {name: body[name] for name in command if name in body}
        signature = replace(converted(signed, Signature), prompt=prompt, command=sent, repeat=0)
    return Posted(converted(command, shape), prompt, seat, salt, signature)
