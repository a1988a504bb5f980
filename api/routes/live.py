"""Following a game: the stream, its tickets, and long polling."""

from typing import Any

import marshmallow
from flask import Response
from marshmallow import fields, validate

from api import caller
from api.caching import keeper, tagged
from api.caller import service
from api.event_stream import EVENT_STREAM, event_stream, last_event_id, message_of
from api.operations import Routes, reply
from api.spec.components import ref
from service.reading import Records, Ticket
from service.stream import Follower, Views

routes = Routes("live", "Following a game as it is played.")

LAST_SEQ = 2**32 - 2

MESSAGE = message_of("`StreamMessage`", ref("StreamMessage"))


class AfterQuery(marshmallow.Schema):
    after = fields.Integer(
        load_default=0,
        validate=validate.Range(0, LAST_SEQ),
        metadata={"description": "The last record that you have."},
    )


class RecordsQuery(AfterQuery):
    limit = fields.Integer(
        load_default=100, validate=validate.Range(1), metadata={"description": "A page holds at most 1000."}
    )
    wait = fields.Integer(
        load_default=0,
        validate=validate.Range(0, 60),
        metadata={"description": "If there is no record yet, wait up to this many seconds for one."},
    )


class ViewsField(fields.Field[Views]):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Views:
        if value == "patch":
            return "patch"
        return bool(fields.Boolean(error_messages={"invalid": "Must be 1, 0 or `patch`."}).deserialize(value))


class StreamQuery(AfterQuery):
    view = ViewsField(
        load_default=False,
        metadata={
            "description": "True adds your view to each record, as `game`. With `patch`, only the first has "
            "`game`, and each later one has a `patch` to the view before.",
            "anyOf": [{"type": "boolean"}, {"type": "string", "enum": ["patch"]}],
        },
    )


@routes.operation(
    "GET /games/<game_id>/records", gives=Records, query=RecordsQuery, access="reader", etag=True
)
def list_records(game_id: str, after: int, limit: int, wait: int) -> Response:
    """Read records, or wait for the next"""
    reading, credentials = service().reading, caller.credentials()
    if wait:
        with service().limits.streams.place_for(caller.address()):
            page = reading.await_records(game_id, credentials, after, limit, wait)
    else:
        page = reading.records(game_id, credentials, after, limit)
    return tagged(reply(page.json), keeper(page.finished))


@routes.operation(
    "GET /games/<game_id>/stream",
    gives=MESSAGE,
    media_type=EVENT_STREAM,
    query=StreamQuery,
    access="reader",
    parameters=["Last-Event-ID"],
    more={"responses": {"204": {"description": "The game is finished, and you have all of its records."}}},
)
def stream_records(game_id: str, after: int, view: Views) -> Response:
    """Follow a game with Server-Sent Events

    There is one message for each record, with no gap or repeat: its `id` is the record's `seq`, and its
    `data` a `StreamMessage`. Comments are heartbeats. The stream ends with the game. A reader that stalls is
    dropped, and can resume.
    """
    houserules = service()
    follower = Follower(houserules.tables, game_id, caller.credentials(), last_event_id() or after, view)
    if follower.at_the_end:
        return Response(status=204)
    return event_stream(follower.follow(houserules.store, houserules.settings.heartbeat_seconds))


@routes.operation("POST /games/<game_id>/tickets", gives=Ticket, access="seat")
def create_ticket(game_id: str) -> Response:
    """Get a short-lived, read-only ticket

    A browser's `EventSource` cannot send headers, and a token must stay out of URLs.
    """
    return reply(service().reading.ticket(game_id, caller.token(), caller.attempt()))
