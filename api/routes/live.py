"""Following a game: the stream, its tickets, and long polling."""

import socket
from collections.abc import Iterator
from contextlib import ExitStack

import marshmallow
from flask import Response, request
from marshmallow import fields, validate

from api import caller
from api.caller import service
from api.operations import Routes, reply
from api.spec.components import ref
from api.validation import Malformed
from service.reading import Records, Ticket
from service.stream import Follower, Frame

routes = Routes("live", "Following a game as it is played.")

EVENT_STREAM = "text/event-stream"
LAST_SEQ = 2**32 - 2
SEND_BUFFER = 64 * 1024

MESSAGE = {
    "description": "Each message in the stream. Its `data` is a `StreamMessage`, as JSON.",
    "type": "object",
    "properties": {
        "id": {"type": "string", "pattern": "^[0-9]+$"},
        "data": {
            "type": "string",
            "contentMediaType": "application/json",
            "contentSchema": ref("StreamMessage"),
        },
    },
    "required": ["id", "data"],
}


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


class StreamQuery(AfterQuery):
    view = fields.Boolean(
        load_default=False, metadata={"description": "Add your view to each record, as `game`."}
    )


@routes.operation("GET /games/<game_id>/records", gives=Records, query=RecordsQuery, access="reader")
def list_records(game_id: str, after: int, limit: int, wait: int) -> Response:
    """Read records, or wait for the next"""
    reading, credentials = service().reading, caller.credentials()
    if not wait:
        return reply(reading.records(game_id, credentials, after, limit))
    with service().limits.streams.place_for(caller.address()):
        return reply(reading.await_records(game_id, credentials, after, limit, wait))


@routes.operation(
    "GET /games/<game_id>/stream",
    gives=MESSAGE,
    media_type=EVENT_STREAM,
    query=StreamQuery,
    access="reader",
    parameters=["Last-Event-ID"],
    more={"responses": {"204": {"description": "The game is finished, and you have all of its records."}}},
)
def stream_records(game_id: str, after: int, view: bool) -> Response:
    """Follow a game with Server-Sent Events

    There is one message for each record, with no gap or repeat: its `id` is the record's `seq`, and its
    `data` a `StreamMessage`. Comments are heartbeats. The stream ends with the game. A reader that stalls is
    dropped, and can resume.
    """
    houserules = service()
    follower = Follower(houserules.tables, game_id, caller.credentials(), _last_event_id() or after, view)
    if follower.at_the_end:
        return Response(status=204)
    _drop_if_stalled(houserules.settings.stall_seconds)
    batches = follower.follow(houserules.store, houserules.settings.heartbeat_seconds)
    response = Response(_messages(batches), content_type=EVENT_STREAM, headers={"X-Accel-Buffering": "no"})
    while_open = ExitStack()
    while_open.enter_context(houserules.limits.streams.place_for(caller.address()))
    houserules.metrics.add("streams_opened")
    while_open.callback(houserules.metrics.add, "streams_closed")
    while_open.callback(batches.close)
    response.call_on_close(while_open.close)
    return response


@routes.operation("POST /games/<game_id>/tickets", gives=Ticket, access="seat")
def create_ticket(game_id: str) -> Response:
    """Get a short-lived, read-only ticket

    A browser's `EventSource` cannot send headers, and a token must stay out of URLs.
    """
    return reply(service().reading.ticket(game_id, caller.token(), caller.attempt()))


def _last_event_id() -> int | None:
    text = request.headers.get("Last-Event-ID", "").strip()
    if text and not (text.isascii() and text.isdigit() and len(text) <= 10):
        raise Malformed({"Last-Event-ID": "Must be the number of a record."})
    return int(text) if text else None


def _drop_if_stalled(seconds: float) -> None:
    """Once a small buffer is full, a write that cannot finish in time ends the stream."""
    if connection := request.environ.get("gunicorn.socket"):
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
        connection.settimeout(seconds)


def _messages(batches: Iterator[list[Frame]]) -> Iterator[bytes]:
    yield b"retry: 1000\n\n"
    for frames in batches:
        yield b"".join(b"id: %d\ndata: %b\n\n" % frame for frame in frames) or b": heartbeat\n\n"
