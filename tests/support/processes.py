"""The `houserules` command, in processes of its own."""

import os
import re
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx
import psutil

from eventstore.embedded.child import Child
from tests.support.waiting import eventually

HOUSERULES = (sys.executable, "-m", "cli")


def environment(settings):
    """Whatever installation the developer's shell points at, tests stay away from it."""
    ours = re.compile("REDIS_URL|HOUSERULES_.*|AWS_.*")
    return {name: value for name, value in os.environ.items() if not ours.fullmatch(name)} | settings


def houserules(*arguments, **settings):
    """Run a command to its end."""
    command = [*HOUSERULES, *map(str, arguments)]
    return subprocess.run(command, env=environment(settings), capture_output=True, text=True, timeout=200)


def alive(processes):
    def is_alive(process):
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return [process for process in processes if is_alive(process)]


class Running:
    """A command that runs until it is stopped. `settings` are environment variables."""

    def __init__(self, *arguments, program=HOUSERULES, **settings):
        self._program = program
        self.arguments = list(map(str, arguments))
        self.settings = settings
        self._folder = tempfile.TemporaryDirectory()
        self._output = Path(self._folder.name, "output")
        self.start()

    def start(self):
        with self._output.open("a") as output:
            self._started_at = output.tell()
            command = [*self._program, *self.arguments]
            self.child = Child(command, env=environment(self.settings), stdout=output, stderr=output)

    @property
    def output(self):
        """All that it has printed, over all its starts."""
        return self._output.read_text()

    def address(self):
        """Wait for the address that it prints."""

        def printed():
            assert self.child.running, self.output
            return re.search(rb"is at (http://\S+)\s", self._output.read_bytes()[self._started_at :])

        return eventually(printed, seconds=120)[1].decode()

    def family(self):
        process = psutil.Process(self.child.process.pid)
        return [process, *process.children(recursive=True)]

    def interrupt(self):
        """Ctrl-C. Gives the exit status."""
        self.child.process.send_signal(signal.SIGINT)
        status = self.child.process.wait(60)
        self.child.kill()
        return status

    def close(self, patience=60):
        self.child.stop(patience)
        self._folder.cleanup()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()


class Server(Running):
    """`houserules serve` on a free loopback port, ready to use: `url`, and `http`, an httpx client for it."""

    def __init__(self, data, *arguments, processes=1, **settings):
        self.data = data
        super().__init__(
            "serve", "--port", 0, "--data", data, "--processes", processes, *arguments, **settings
        )

    def start(self):
        super().start()
        try:
            self.url = self.address()
        except BaseException:
            self.child.stop()
            raise
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)

    def close(self):
        self.http.close()
        super().close()
