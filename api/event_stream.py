"""Server-Sent Events: the reply that a game's stream and a player's share."""

import socket
from collections.abc import Generator, Iterator
from contextlib import ExitStack

from flask import Response, request

from api import caller
from api.spec.components import Schema
from api.validation import Malformed
from service.stream import Frame

EVENT_STREAM = "text/event-stream"
SEND_BUFFER = 64 * 1024


def message_of(what: str, data: Schema) -> Schema:
    return {
        "description": f"Each message in the stream. Its `data` is a {what}, as JSON.",
        "type": "object",
        "properties": {
            "id": {"type": "string", "pattern": "^[0-9]+$"},
            "data": {"type": "string", "contentMediaType": "application/json", "contentSchema": data},
        },
        "required": ["id", "data"],
    }


def event_stream(batches: Generator[list[Frame]]) -> Response:
    houserules = caller.service()
    _drop_if_stalled(houserules.settings.stall_seconds)
    batches = houserules.players.while_valid(caller.bearer(), batches)
    response = Response(_messages(batches), content_type=EVENT_STREAM, headers={"X-Accel-Buffering": "no"})
    while_open = ExitStack()
    while_open.enter_context(houserules.limits.streams.place_for(caller.address()))
    houserules.metrics.add("streams_opened")
    while_open.callback(houserules.metrics.add, "streams_closed")
    while_open.callback(batches.close)
    response.call_on_close(while_open.close)
    return response


def last_event_id() -> int | None:
    text = request.headers.get("Last-Event-ID", "").strip()
    if text and not (text.isascii() and text.isdigit() and len(text) <= 16):
        raise Malformed({"Last-Event-ID": "Must be the `id` of a message."})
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
