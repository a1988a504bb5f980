"""One of the API's processes: a gunicorn worker, on gevent."""

import errno
import json
import logging
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from itertools import takewhile
from time import monotonic
from typing import Any

import gevent
from gevent.event import Event
from gevent.pool import Pool
from gunicorn.http import errors
from gunicorn.workers.ggevent import GeventWorker

from cli.hosting.connection_balancing import BalancedServer

IDLE_SECONDS = 75
"""Longer than a proxy keeps its idle connections, so that it hangs up first."""
STALL_SECONDS = 60
"""For each read of a request's body, and each write of its reply."""

STATUS_OF = {
    errors.LimitRequestLine: HTTPStatus.REQUEST_URI_TOO_LONG,
    errors.ExpectationFailed: HTTPStatus.EXPECTATION_FAILED,
    errors.LimitRequestHeaders: HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE,
    errors.UnsupportedTransferCoding: HTTPStatus.NOT_IMPLEMENTED,
}
"""Any other request that cannot be parsed gets 400."""

logger = logging.getLogger("api.requests")


class Worker(GeventWorker):  # type: ignore[misc]
    """Stops as soon as its requests are answered, where gunicorn's waits for streams and idle clients too."""

    place: int
    """Where it reports its load."""

    def init_process(self) -> None:
        self._idle_since: dict[gevent.Greenlet, float] = {}
        self._told_to_stop = Event()
        super().init_process()

    def handle_exit(self, sig: int, frame: object) -> None:
        super().handle_exit(sig, frame)
        gevent.get_hub().loop.run_callback_threadsafe(self._told_to_stop.set)

    @contextmanager
    def timeout_ctx(self) -> Iterator[None]:
        """Gunicorn enters this while a connection waits for its next request."""
        connection = gevent.getcurrent()
        self._idle_since[connection] = monotonic()
        try:
            yield
        finally:
            del self._idle_since[connection]

    def handle_request(self, listener: object, request: object, client: socket.socket, peer: object) -> None:
        client.settimeout(STALL_SECONDS)
        try:
            with HeadWithBody(client) as thrifty:
                super().handle_request(listener, request, thrifty, peer)
        except TimeoutError:
            raise StopIteration from None  # Gunicorn's word for hanging up without a complaint.
        client.settimeout(None)

    def handle_error(
        self, request: object, client: socket.socket, peer: object, error: BaseException
    ) -> None:
        """For a request that never reaches the application. Gunicorn's own reply is HTML."""
        if isinstance(error, errors.ParseException):
            status = STATUS_OF.get(type(error), HTTPStatus.BAD_REQUEST)
            logger.warning("A request was not proper HTTP.", extra={"facts": {"fault": type(error).__name__}})
            reply = _problem(status, "malformed_request", str(error) or status.phrase)
        else:
            logger.error("A request failed.", exc_info=error)
            reply = _problem(HTTPStatus.INTERNAL_SERVER_ERROR, "internal_error", "The server's log says why.")
        client.setblocking(False)
        with suppress(OSError):
            client.sendall(reply)

    def run(self) -> None:
        (listener,) = self.sockets
        listener.setblocking(True)
        connections = Pool(self.worker_connections)
        server = BalancedServer(
            listener, partial(self.handle, listener), connections, self.app.loads, self.place
        )
        server.start()
        in_the_loop = gevent.get_hub().loop.run_callback
        while self.alive:
            self.notify()
            in_the_loop(self._hang_up_on_idle, IDLE_SECONDS)
            self._told_to_stop.wait(1)
        server.close()
        self.app.module().end_streams()
        with gevent.Timeout(self.cfg.graceful_timeout, False):
            while not connections.join(timeout=0.05):
                in_the_loop(self._hang_up_on_idle, 0)

    def _hang_up_on_idle(self, seconds: float) -> None:
        since, limit = self._idle_since, monotonic() - seconds
        for connection in list(takewhile(lambda each: since[each] <= limit, since)):
            if connection in since:
                connection.throw(OSError(errno.ECONNRESET, "The connection is idle."))


class HeadWithBody:
    """A client's socket that sends a reply's head with what follows. A packet costs both ends more than its bytes."""

    def __init__(self, client: socket.socket) -> None:
        self._client = client
        self._head: bytes | None = None

    def __enter__(self) -> "HeadWithBody":
        return self

    def __exit__(self, *error: object) -> None:
        if self._head:
            self._client.sendall(self._head)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)

    def sendall(self, data: bytes) -> None:
        if self._head is None and data.endswith(b"\r\n\r\n") and not data.startswith(b"HTTP/1.1 1"):
            self._head = data
        else:
            head, self._head = self._head or b"", b""
            self._client.sendall(head + data)


def _problem(status: HTTPStatus, code: str, detail: str) -> bytes:
    body = json.dumps({"title": status.phrase, "status": status, "code": code, "detail": detail})
    head = f"HTTP/1.1 {status} {status.phrase}\r\nConnection: close\r\nContent-Type: application/problem+json"
    return f"{head}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
