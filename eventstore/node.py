"""One Redis server, spoken to over redis-py's connections.

Its client classes retry silently and pick connections for themselves. An append has to know whether it
was sent, and WAIT only counts on the connection that wrote.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any

import hiredis
import redis
from redis.backoff import NoBackoff
from redis.connection import AbstractConnection, Connection
from redis.retry import Retry

from eventstore import diagnosis
from eventstore.errors import OutcomeUnknown, Unavailable
from eventstore.gathering import Gathering

Request = tuple[bytes | str | int, ...]

CONNECTIONS = 32
TIMEOUT_SECONDS = 5
TRUST_SECONDS = 0.05
"""A connection that answered so recently is used without a check, which costs as much as a request."""
DEFAULTS: dict[str, Any] = {
    "protocol": 2,
    "socket_timeout": TIMEOUT_SECONDS,
    "socket_connect_timeout": 2,
    "retry": Retry(NoBackoff(), 0),
}


class Node:
    def __init__(self, options: dict[str, Any]) -> None:
        self.options = options
        self.generation = 0
        """Connections of an earlier one may lead to a server that the address no longer does."""
        self.writes = Gathering(self.exchange)
        self._idle: list[tuple[AbstractConnection, float]] = []
        self._turns: SimpleQueue[None] = SimpleQueue()  # A semaphore, at a tenth of the cost.
        for _ in range(CONNECTIONS):
            self._turns.put(None)

    def connect(self, **overrides: Any) -> AbstractConnection:
        options = DEFAULTS | self.options | overrides
        connection: AbstractConnection = options.pop("connection_class", Connection)(**options)
        try:
            connection.connect()
        except (redis.RedisError, OSError) as error:
            raise Unavailable(diagnosis.of_connecting(error)) from error
        return connection

    def exchange(self, requests: Sequence[Request]) -> list[Any]:
        """Send the requests in one go, on one connection. A refused one has its error for a reply."""
        packed = b"".join(map(hiredis.pack_command, requests))  # type: ignore[arg-type]
        try:
            self._turns.get(timeout=TIMEOUT_SECONDS)
        except Empty:
            raise Unavailable("The store is too busy.") from None
        try:
            generation, connection = self.generation, self._live_connection()
            try:
                connection.send_packed_command([packed], check_health=False)
                replies = [_reply(connection) for _ in requests]
            except (redis.RedisError, OSError) as error:
                connection.disconnect()
                self.close()  # The idle ones may still be trusted, and are as likely to be dead.
                raise OutcomeUnknown("The store did not answer.") from error
            if generation == self.generation:
                self._idle.append((connection, monotonic()))
            else:
                connection.disconnect()
            return replies
        finally:
            self._turns.put(None)

    def reconnect(self) -> None:
        """Give up every connection, those in use too, so that the address is followed afresh."""
        self.generation += 1
        self.close()

    def close(self) -> None:
        for connection, _ in self._take_idle():
            connection.disconnect()

    def _live_connection(self) -> AbstractConnection:
        """Finding a dead connection before sending keeps the outcome of a write known."""
        for connection, answered in self._take_idle():
            with suppress(redis.RedisError, OSError):
                if monotonic() - answered < TRUST_SECONDS or not connection.can_read():
                    return connection
            connection.disconnect()
        return self.connect()

    def _take_idle(self) -> Iterator[tuple[AbstractConnection, float]]:
        """The most recently used first."""
        with suppress(IndexError):
            while True:
                yield self._idle.pop()


def _reply(connection: AbstractConnection) -> Any:
    try:
        return connection.read_response()
    except (redis.ResponseError, redis.BusyLoadingError) as refusal:
        return refusal
