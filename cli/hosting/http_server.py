"""Gunicorn, as `python -m cli.hosting.http_server MODULE SOCKET PROCESSES`.

It has a fresh interpreter so that gevent can patch each worker before redis or ssl is imported. The module
gives `app`, and `end_streams`, which is called when the worker is told to stop.
"""

import resource
import sys
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any

from gunicorn.app.base import BaseApplication

from cli.hosting.connection_balancing import Loads
from cli.hosting.http_worker import IDLE_SECONDS, Worker

CONNECTIONS = 10_000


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
            "sendfile": False,  # It would overtake a reply's head.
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


def allow_many_sockets() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = CONNECTIONS + 240
    with suppress(ValueError, OSError):
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


if __name__ == "__main__":
    allow_many_sockets()
    Server(*sys.argv[1:]).run()
