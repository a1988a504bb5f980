"""One identity across games: its list, its stream, its exports and its webhooks."""

from collections.abc import Iterator
from itertools import chain
from typing import Annotated, get_args

import marshmallow
from flask import Response, request
from marshmallow import fields, validate
from msgspec import Meta

from api import caller
from api.bodies import json_body
from api.caller import service
from api.event_stream import EVENT_STREAM, event_stream, last_event_id, message_of
from api.operations import Routes, reply
from api.routes.lobby import LONGEST_TAG, Request, cursor_field
from api.spec.components import ref
from api.validation import SAFE_INTEGER, load
from domain.table.commands import Name
from domain.table.state import Status
from records import bundle
from service import clock
from service.notifying import Notice
from service.player_games import Departure, Filter, GamesOf, PlayerGames
from service.players import NewPlayer, Player
from service.webhooks import NewWebhook, Webhooks, WebhooksOf

routes = Routes("players", "One identity across games, and notices of whose move it is.")
routes.shapes += [Departure, Notice]

CHANGE = message_of("`PlayerGame` or a `Departure`", {"anyOf": [ref("PlayerGame"), ref("Departure")]})
ANY_BYTES = "application/octet-stream"
"""Some generators of clients know no other binary type."""
ZIP = {"type": "string", "format": "binary", "description": "One export for each game, named by its id."}


class CreatePlayer(Request):
    """The name need not be unique."""

    name: Name


class CreateWebhook(Request):
    """The `url` must be under one of the origins that the server's operator has listed."""

    url: Annotated[str, Meta(max_length=2000)]


class FilterQuery(marshmallow.Schema):
    status = fields.String(validate=validate.OneOf(get_args(Status)))
    tag = fields.String(
        validate=validate.Length(1, LONGEST_TAG), metadata={"description": "One that you gave the game."}
    )


class GamesQuery(FilterQuery):
    waiting = fields.Boolean(metadata={"description": "Whether the game waits for you."})
    limit = fields.Integer(load_default=50, validate=validate.Range(1, 100))
    cursor = cursor_field()


class ChangesQuery(marshmallow.Schema):
    after = fields.Integer(
        load_default=0,
        validate=validate.Range(0, SAFE_INTEGER),
        metadata={"description": "The `id` of the last message that you have, or a list's `seq`."},
    )


@routes.operation("POST /players", takes=CreatePlayer, gives=NewPlayer, status=201, access="host")
def create_player() -> Response:
    """Create a player

    Send its token as the bearer when you create, join or fork a game, and the seats that you take are linked
    to the player. The token then works wherever theirs do. Nobody needs a player to play.
    """
    host, body = caller.host(), json_body()
    return reply(service().players.create(load(CreatePlayer, body).name, host, caller.attempt(body)), 201)


@routes.operation("GET /me", gives=Player, access="player")
def get_player() -> Response:
    """See whose token this is"""
    return reply(caller.me().shown())


@routes.operation("DELETE /me", gives=None, status=204, access="player")
def delete_player() -> Response:
    """Delete the player, with its list and its webhooks

    Its games carry on, and so do their seats' own tokens.
    """
    service().players.delete(caller.me())
    return Response(status=204)


@routes.operation("POST /me/tokens", gives=NewPlayer, access="player")
def replace_player_token() -> Response:
    """Replace the player's token

    The old token stops working at once, in every game, and its open streams end.
    """
    return reply(service().players.replace_token(caller.bearer(), caller.attempt()))


@routes.operation("GET /me/games", gives=PlayerGames, query=GamesQuery, access="player")
def list_my_games(
    limit: int,
    waiting: bool | None = None,
    status: Status | None = None,
    tag: str | None = None,
    cursor: str | None = None,
) -> Response:
    """List the games that you sit in or created, the newest first"""
    return reply(GamesOf(service().store, caller.me().id).page(Filter(waiting, status, tag), limit, cursor))


@routes.operation(
    "GET /me/stream",
    gives=CHANGE,
    media_type=EVENT_STREAM,
    query=ChangesQuery,
    access="player",
    parameters=["Last-Event-ID"],
)
def stream_my_games(after: int) -> Response:
    """Follow all of your games with Server-Sent Events

    Each message is a game as it now stands. A reader that resumes gets each game that has changed since,
    once. Comments are heartbeats.
    """
    houserules, games = service(), GamesOf(service().store, caller.me().id)
    return event_stream(games.follow(last_event_id() or after, houserules.settings.heartbeat_seconds))


@routes.operation(
    "GET /me/exports",
    gives=ZIP,
    media_type=bundle.MEDIA_TYPE,
    query=FilterQuery,
    access="player",
    more={"responses": {"200": {"content": {ANY_BYTES: {"schema": ZIP}}}}},
)
def export_my_games(status: Status | None = None, tag: str | None = None) -> Response:
    """Export your games, as one zip

    `houserules audit` reads it as it is. A game that is not finished holds what you may see.
    """
    houserules, me = service(), caller.me()
    houserules.limits.creations.spend(caller.address())
    games = GamesOf(houserules.store, me.id).all(Filter(None, status, tag))

    def files() -> Iterator[tuple[str, Iterator[bytes]]]:
        for game in games:
            yield f"{game.id}.jsonl", houserules.reading.export(game.id, me.credentials_in(game.id))
            clock.give_way()

    chunks = bundle.zipped(files())
    first = next(chunks)  # While a failure can still be a reply of its own.
    media_type = request.accept_mimetypes.best_match([bundle.MEDIA_TYPE, ANY_BYTES], bundle.MEDIA_TYPE)
    headers = {"Content-Disposition": 'attachment; filename="games.zip"'}
    return Response(chain([first], chunks), content_type=media_type, headers=headers)


@routes.operation(
    "POST /webhooks", takes=CreateWebhook, gives=NewWebhook, status=201, access="player", refusals=(409,)
)
def create_webhook() -> Response:
    """Be told when it is your move, a vote needs you, or a game ends

    Each call is a `Notice`, signed as the Standard Webhooks specification describes, and is repeated until the
    receiver answers 2xx or it no longer matters.
    """
    houserules, me, body = service(), caller.me(), json_body()
    houserules.limits.creations.spend(caller.address())
    url, origins = load(CreateWebhook, body).url.strip(), houserules.settings.webhook_origins
    return reply(WebhooksOf(houserules.store, me).add(url, origins, caller.attempt(body)), 201)


@routes.operation("GET /webhooks", gives=Webhooks, access="player")
def list_webhooks() -> Response:
    """List your webhooks, each with its last failure"""
    return reply(WebhooksOf(service().store, caller.me()).list())


@routes.operation("DELETE /webhooks/<webhook_id>", gives=None, status=204, access="player")
def delete_webhook(webhook_id: str) -> Response:
    """Delete a webhook, and the notices that it has yet to take"""
    WebhooksOf(service().store, caller.me()).delete(webhook_id)
    return Response(status=204)
