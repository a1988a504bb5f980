"""Finding, opening and joining games."""

import re
from typing import Annotated, Any, Literal, get_args

import marshmallow
import msgspec
from flask import Response
from marshmallow import fields, validate
from msgspec import Meta

from api import caller
from api.bodies import json_body
from api.caller import service
from api.operations import Routes, reply
from api.validation import checked, load
from domain import registry
from domain.table.commands import Commitment, Create, Entropy, Join, Key, Name, SeatRequest
from domain.table.state import Status
from service import lobby
from service.creation import ID_LENGTH, Host, NewGame, labels_of
from service.rematch import Rematch
from service.seating import InviteCheck, Joined, NewInvite, NewToken

routes = Routes("lobby", "Finding, opening and joining games.")

CURSOR = re.compile(rf"[0-9a-f]+\.[a-z2-7]{{{ID_LENGTH}}}")
LONGEST_TAG = 40
Tag = Annotated[str, Meta(min_length=1, max_length=LONGEST_TAG)]
Title = Annotated[str, Meta(min_length=1, max_length=100, description="Shown to all who see the game.")]
Seat = Annotated[int, Meta(ge=0)]
Seats = Annotated[tuple[SeatRequest, ...], Meta(max_length=16)]


class Request(msgspec.Struct, forbid_unknown_fields=True):
    pass


class Labelled(Request, kw_only=True):
    title: Title | None = None
    tags: Annotated[tuple[Tag, ...], Meta(max_length=8, description="For finding it in your own list.")] = ()


class CreateGame(Labelled):
    """A new game. It starts when all seats are taken."""

    ruleset: str
    seats: Seats
    options: dict[str, Any] = {}
    scenario: dict[str, Any] | None = None
    version: Annotated[
        Annotated[int, Meta(ge=1)] | Literal["latest"] | None,
        Meta(description="The version of the rules. Without it, the game is of version 1."),
    ] = None


class JoinGame(Request):
    """A public game needs no invite."""

    name: Name
    invite: Annotated[str, Meta(max_length=100)] | None = None
    entropy: Entropy = ""
    commitment: Commitment = None
    key: Key = None


class ForkGame(Labelled):
    """Without `seats`, the fork has the same names and bots, and you hold all the people."""

    at: Annotated[int, Meta(ge=1, description="The record after which the new game carries on.")]
    seats: Seats | None = None


class AskRematch(Request):
    """All that a rematch needs is your token."""

    entropy: Entropy = ""
    commitment: Commitment = None
    key: Key = None


class CheckInvite(Request):
    """An invite is a secret, so it goes in a body."""

    invite: Annotated[str, Meta(min_length=1, max_length=200)]


class AskToken(Request):
    """A token that holds several seats can replace the token of just one `seat`. A host can name any."""

    seat: Seat | None = None


class AskInvite(Request):
    """Names a seat that is empty, or `vacant`."""

    seat: Seat


def cursor_field() -> fields.String:
    """An empty one asks for the first page."""

    def check(cursor: str) -> None:
        if cursor and not CURSOR.fullmatch(cursor):
            raise marshmallow.ValidationError("Must be the `next` of a page, exactly as it was given.")

    return fields.String(validate=check, metadata={"description": "A page's `next`."})


class LobbyQuery(marshmallow.Schema):
    ruleset = fields.String(validate=validate.OneOf(list(registry.RULESETS)))
    status = fields.String(validate=validate.OneOf(get_args(Status)))
    limit = fields.Integer(load_default=20, validate=validate.Range(1, 100))
    cursor = cursor_field()


@routes.operation("GET /games", gives=lobby.Lobby, query=LobbyQuery)
def list_games(
    limit: int, ruleset: str | None = None, status: str | None = None, cursor: str | None = None
) -> Response:
    """List public games, the newest first"""
    return reply(lobby.browse(service().store, ruleset, status, limit, cursor))


@routes.operation("POST /games", takes=CreateGame, gives=NewGame, status=201, access="host")
def create_game() -> Response:
    """Create a game

    A named seat is yours and comes with a token. A seat with `bot` is played by the server. An empty seat
    comes with an invite. A `scenario` sets up a position and scripts chance, and marks the game `scripted`.
    """
    host, body = caller.host(), json_body()
    asked = load(CreateGame, body)
    ruleset = registry.ruleset(asked.ruleset, asked.version)
    command = Create(ruleset.id, asked.seats, checked(asked.options, ruleset.options, within="options"))
    scenario = asked.scenario and checked(asked.scenario, ruleset.scenario, within="scenario")
    return _opened(
        service().creation.create(
            command, scenario, _host(host, asked), caller.attempt(body), ruleset.version
        )
    )


@routes.operation(
    "POST /games/<game_id>/join", takes=JoinGame, gives=Joined, access="guest", refusals=(403, 409)
)
def join_game(game_id: str) -> Response:
    """Take an empty seat"""
    body = json_body()
    asked = load(JoinGame, body)
    command, invite = (
        Join(asked.name, asked.entropy, asked.commitment, asked.key),
        asked.invite and asked.invite.strip(),
    )
    return reply(service().seating.join(game_id, command, invite, caller.attempt(body), caller.player()))


@routes.operation(
    "POST /games/<game_id>/invites", takes=AskInvite, gives=NewInvite, access="seat", refusals=(403, 409)
)
def create_invite(game_id: str) -> Response:
    """Get a new invite for an empty seat

    For when a guest has left, an invite has gone astray, or `replace_seat` has opened a seat to a guest.
    """
    body = json_body()
    return reply(
        service().seating.invite(game_id, caller.token(), load(AskInvite, body).seat, caller.attempt(body))
    )


@routes.operation("POST /games/<game_id>/invites/check", takes=CheckInvite, gives=InviteCheck)
def check_invite(game_id: str) -> Response:
    """See whether an invite still works, without using it"""
    return reply(service().seating.check_invite(game_id, load(CheckInvite, json_body()).invite))


@routes.operation(
    "POST /games/<game_id>/tokens", takes=AskToken, gives=NewToken, access="seat", refusals=(403, 409)
)
def replace_token(game_id: str) -> Response:
    """Replace a token that has leaked

    The old token stops working at once, and so do its tickets and open streams. From version 2, the arbiter or
    a creator who holds no seat can name a `seat` that has lost its token. The audit flags that as `reissued`.
    """
    body = json_body()
    seat = load(AskToken, body).seat
    return reply(service().seating.replace_token(game_id, caller.token(), seat, caller.attempt(body)))


@routes.operation(
    "POST /games/<game_id>/rematch",
    takes=AskRematch,
    gives=NewGame,
    status=201,
    access="seat",
    refusals=(403, 409),
)
def rematch(game_id: str) -> Response:
    """Play a finished game's table again

    Everyone who asks is given their old seat in the same new game, which starts when all have asked.
    """
    service().limits.creations.spend(caller.address())
    body = json_body()
    asked = load(AskRematch, body)
    own = SeatRequest(entropy=asked.entropy, commitment=asked.commitment, key=asked.key)
    return _opened(
        service().rematches.ask(game_id, caller.token(), own, caller.attempt(body), caller.player())
    )


@routes.operation("GET /games/<game_id>/rematch", gives=Rematch, access="reader")
def get_rematch(game_id: str) -> Response:
    """See whether anyone has asked for a rematch"""
    return reply(service().rematches.find(game_id, caller.credentials()))


@routes.operation(
    "POST /games/<game_id>/forks", takes=ForkGame, gives=NewGame, status=201, access="host", refusals=(409,)
)
def fork_game(game_id: str) -> Response:
    """Start a new game from a position of a finished one

    The fork has a fresh seed.
    """
    host, body = caller.host(), json_body()
    asked = load(ForkGame, body)
    return _opened(
        service().creation.fork(game_id, asked.at, asked.seats, _host(host, asked), caller.attempt(body))
    )


def _host(name: str, asked: Labelled) -> Host:
    return Host(name, caller.player(), labels_of(asked.title, asked.tags))


def _opened(game: NewGame) -> Response:
    response = reply(game, 201)
    response.headers["Location"] = f"/v1/games/{game.id}"
    return response
