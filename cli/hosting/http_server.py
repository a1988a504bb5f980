"""Gunicorn, as `python -m cli.hosting.http_server MODULE SOCKET PROCESSES`.

It has a fresh interpreter so that gevent can patch each worker before redis or ssl is imported. The module
gives `app`, and `end_streams`, which is called when the worker is told to stop.
"""

import errno
import json
import resource
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from importlib import import_module
from itertools import takewhile
from time import monotonic, time
from typing import Any

import gevent
import gunicorn.util
from gevent.event import Event
from gevent.pool import Pool
from gunicorn.app.base import BaseApplication
from gunicorn.http import wsgi
from gunicorn.workers.ggevent import GeventWorker

from cli.hosting.connection_balancing import BalancedServer, Loads

CONNECTIONS = 10_000
IDLE_SECONDS = 75
"""Longer than a proxy keeps its idle connections, so that it hangs up first."""
STALL_SECONDS = 60
"""For each read of a request's body, and each write of its reply."""


class Worker(GeventWorker):  # type: ignore[misc]
    """Stops as soon as its requests are answered, where gunicorn's waits for streams and idle clients too."""

    place: int
    """Where it reports its load."""

    def init_process(self) -> None:
        self._idle_since: dict[gevent.Greenlet, float] = {}
        self._told_to_stop = Event()
        # A request reads some thirty settings, each through two calls unless it is an attribute.
        self.cfg.__dict__.update({name: getattr(self.cfg, name) for name in self.cfg.settings})
        super().init_process()

    def handle_exit(self, sig: int, frame: object) -> None:
        self.alive = False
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
            super().handle_request(listener, request, client, peer)
        except TimeoutError:
            raise StopIteration from None  # Gunicorn's word for hanging up without a complaint.
        client.settimeout(None)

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


class Gathered(list[bytes]):
    sendall = list.append


class OneWrite(wsgi.Response):  # type: ignore[misc]
    """Sends the head with the body. A second packet costs both ends as much as the first."""

    sock: socket.socket | Gathered

    def write(self, data: bytes) -> None:
        client, parts = self.sock, Gathered()
        self.sock = parts
        try:
            super().write(data)
        finally:
            self.sock = client
        client.sendall(b"".join(parts))


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, module: str, listener: str, processes: str) -> None:
        self.module = partial(import_module, module)
        self.loads = Loads(int(processes))
        self._options = {
            "bind": f"fd://{listener}",
            "workers": int(processes),
            "worker_class": Worker,
            "worker_connections": CONNECTIONS,
            "keepalive": IDLE_SECONDS,
            "graceful_timeout": 8,
            "loglevel": "warning",
            "control_socket_disable": True,
            "pre_fork": self._give_a_place,
            "child_exit": lambda _, worker: self.loads.vacate(worker.place),
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        return self.module().app

    def _give_a_place(self, arbiter: Any, worker: Worker) -> None:
        worker.place = self.loads.free_place(each.place for each in arbiter.WORKERS.values())


def write_problem(client: socket.socket, status: int, reason: str, message: str) -> None:
    """For requests too malformed to reach the application. Gunicorn's own reply is HTML."""
    code = "internal_error" if status == 500 else "malformed_request"
    body = json.dumps({"title": reason, "status": status, "code": code, "detail": message or reason})
    head = f"HTTP/1.1 {status} {reason}\r\nConnection: close\r\nContent-Type: application/problem+json"
    gunicorn.util.write_nonblock(client, f"{head}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())


def allow_many_sockets() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = CONNECTIONS + 240
    with suppress(ValueError, OSError):
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


if __name__ == "__main__":
    gunicorn.util.write_error = write_problem
    date_of_second = lru_cache(maxsize=1)(gunicorn.util.http_date)
    gunicorn.util.http_date = lambda: date_of_second(int(time()))
    wsgi.Response = OneWrite
    allow_many_sockets()
    Server(*sys.argv[1:]).run()
