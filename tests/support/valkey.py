"""Real servers for tests."""

import shutil
import subprocess
import tempfile
from pathlib import Path

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from eventstore.embedded.child import Child
from eventstore.embedded.programs import VALKEY, Program
from tests.support.waiting import eventually, free_port

DURABLE = ("--appendonly", "yes", "--appendfsync", "always")
OLDEST_REDIS = Program(("redis-server",), 7, "redis-server", "7.0")


class Valkey:
    """On a Unix socket, or with `tcp` on a free loopback port. It keeps nothing unless `options` say so."""

    def __init__(self, *options, tcp=False, program=VALKEY):
        self.folder = Path(tempfile.mkdtemp(prefix="valkey-"))
        self.port = free_port() if tcp else 0
        socket = self.folder / "socket"
        self.url = f"redis://127.0.0.1:{self.port}" if tcp else f"unix://{socket}"
        self.client = redis.Redis.from_url(self.url, protocol=2, retry=Retry(NoBackoff(), 0))
        self._command = [program.path(), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self._command += ["--unixsocket", socket, "--dir", self.folder, "--logfile", "log", *options]
        self.start()

    def start(self):
        self.child = Child(self._command, stdout=subprocess.DEVNULL)
        eventually(self._answers, ignoring=redis.ConnectionError)

    def kill(self):
        self.child.kill()
        self.client.connection_pool.disconnect()

    def _answers(self):
        assert self.child.running, (self.folder / "log").read_text()
        return self.client.ping()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()
        shutil.rmtree(self.folder)
