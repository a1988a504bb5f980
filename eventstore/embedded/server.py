"""Runs Valkey in the data folder, syncing every write, on a socket that only its owner can reach."""

import logging
import os
import shutil
import tempfile
import time
from contextlib import suppress
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Self
from urllib.parse import quote

from eventstore import keys
from eventstore.embedded import repair, room
from eventstore.embedded.authorship import program_for
from eventstore.embedded.child import Child
from eventstore.embedded.folder import PRIVATE
from eventstore.errors import StoreError, Unavailable
from eventstore.router import Router

log = logging.getLogger(__name__)

LONGEST_SOCKET_PATH = 100
RESERVE_MEGABYTES = 128
RESTART_SECONDS = 2
TRIAL_SECONDS = 0.5
PRIVATE_AND_FORGETFUL = {"port": "0", "unixsocketperm": "600", "save": "", "logfile": os.devnull}
DURABLE = {
    "appendonly": "yes",
    "aof-load-truncated": "no",  # It would also drop all that follows a garbled length.
    "maxmemory-policy": "noeviction",
    "logfile": "valkey.log",
}
ACCEPTING = {"appendfsync": "always", "min-replicas-to-write": "0", "auto-aof-rewrite-percentage": "100"}
REFUSING = {
    "min-replicas-to-write": "1",  # It has no replica, so this refuses every client's write.
    "appendfsync": "everysec",  # It still logs each key that expires, and under `always` exits if it cannot.
    "auto-aof-rewrite-percentage": "0",  # Compacting the log takes room too.
}
NO_ROOM = "There is no room in %s, beyond the reserve of %d MB. Writes are refused."


def address_in(data: Path) -> str:
    """The URL of the store that is running in this data folder."""
    socket = data.absolute() / "store" / "socket"
    if _fits(socket) and socket.exists():
        return _url(socket)
    try:
        return (data / "store" / "address").read_text()
    except FileNotFoundError as error:
        raise StoreError(f"The data folder {data} is in use, but not by a store. Set REDIS_URL.") from error


def _fits(socket: Path) -> bool:
    return len(os.fsencode(socket)) <= LONGEST_SOCKET_PATH


def _url(socket: Path) -> str:
    return f"unix://{quote(str(socket))}"


class EmbeddedStore:
    """The server inherits `lock`: a second one cannot start in the folder while it lives, whoever dies."""

    def __init__(self, data: Path, lock: int, reserve_megabytes: int = RESERVE_MEGABYTES) -> None:
        self.folder = data.absolute() / "store"
        self.reserve_megabytes = reserve_megabytes
        self.child: Child | None = None
        self._lock = lock
        self._accepting: bool | None = None
        self._next_start = self._next_trial = 0.0
        self.folder.mkdir(mode=PRIVATE, exist_ok=True)
        self._socket = self.folder / "socket"
        if not _fits(self._socket):
            self._socket = Path(tempfile.mkdtemp(prefix="houserules-", dir="/tmp")) / "socket"
        self.url, self.queue_url = _url(self._socket), _url(self._socket.with_name("queue"))
        self._router, self._queue = Router(self.url), Router(self.queue_url)

    def __enter__(self) -> Self:
        try:
            self._start()
            # No role is running, so the choice of an archive that was never used need not wait to lapse.
            with suppress(Unavailable):
                self._router.call(0, "PEXPIRE", keys.ARCHIVE, 0, "XX")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        self._router.close()
        self._queue.close()
        if self.child:
            self.child.stop(patience=30)
        (self.folder / "address").unlink(missing_ok=True)
        if self._socket.parent != self.folder:
            shutil.rmtree(self._socket.parent, ignore_errors=True)

    def spawn_queue(self) -> Child:
        """A second server, at `queue_url`, that keeps nothing. A job is a dozen writes, none worth a sync."""
        return self._spawn(self._socket.with_name("queue"), {})

    def queue_answers(self) -> bool:
        with suppress(Unavailable):
            return bool(self._queue.call(0, "PING"))
        return False

    def tend(self) -> None:
        """Call often: it restarts a server that has died, however long that takes, and watches the disk."""
        if self.child and not self.child.running and time.monotonic() >= self._next_start:
            self.child.kill()
            log.error("The store stopped. Starting it again. Its log ends: %s", self._last_words())
            try:
                self._start()
            except (StoreError, OSError) as error:
                log.error("%s Trying again.", error)
                self._next_start = time.monotonic() + RESTART_SECONDS
        with suppress(Unavailable):
            self._keep_reserve()

    def _start(self) -> None:
        written = repair.last_file(self._files)
        if (written is None or repair.ends_in_a_whole_line(written)) and self._launch():
            return
        if written and (copy := repair.cut_unfinished_end(written, self.folder)):
            log.warning("Cut an unfinished write off the end of %s. It is kept in %s.", written, copy)
            if self._launch():
                return
        raise StoreError(f"The store does not start. Its log, {self._log}, ends:\n{self._last_words()}")

    def _launch(self) -> bool:
        """It takes no writes until there is known to be room, or a full disk would stop it again at once."""
        self.child = self._spawn(self._socket, DURABLE | REFUSING)
        self._accepting, self._next_trial = None, 0.0
        while self.child.running:
            with suppress(Unavailable):
                self._router.call(0, "PING")
                self._keep_reserve()
                self._leave_address()
                return True
            time.sleep(0.02)
        self.child.kill()
        return False

    def _spawn(self, socket: Path, options: dict[str, str]) -> Child:
        options = PRIVATE_AND_FORGETFUL | {"dir": str(self.folder), "unixsocket": str(socket)} | options
        arguments = [word for name, value in options.items() for word in (f"--{name}", value)]
        command = [str(self._program), *arguments]
        env = os.environ | {"LC_ALL": "C"}  # It exits on a locale that is not installed.
        with self._log.open("a") as log:
            # SIGXFSZ stays ignored, as in Python, so a limit on file size fails a write as a full disk does.
            return Child(
                command, pass_fds=[self._lock], env=env, stdout=log, stderr=log, restore_signals=False
            )

    @cached_property
    def _program(self) -> Path:
        return program_for(self._files).path(own_cache=self.folder.with_name("programs"))

    def _leave_address(self) -> None:
        """For a socket that is not in the folder. A full disk must not stop the store over it."""
        with suppress(OSError):
            (self.folder / "address").write_text(self.url)

    def _keep_reserve(self) -> None:
        """Valkey exits when a synced write finds the disk full, so it is made to refuse writes before that."""
        accepting = room.is_free(self.folder, self.reserve_megabytes) and (
            self._accepting or self._can_write()
        )
        if accepting == self._accepting:
            return
        self._router.call(0, "CONFIG", "SET", *chain(*(ACCEPTING if accepting else REFUSING).items()))
        if not accepting:
            log.error(NO_ROOM, self.folder, self.reserve_megabytes)
        elif self._accepting is not None:
            log.info("There is room in %s again. Writes are accepted.", self.folder)
        self._accepting = accepting

    def _can_write(self) -> bool:
        if time.monotonic() < self._next_trial:
            return False
        caught_up = b"aof_last_write_status:ok" in self._router.call(0, "INFO", "persistence")
        if caught_up and room.can_grow(self.folder, repair.last_file(self._files)):
            return True
        self._next_trial = time.monotonic() + TRIAL_SECONDS
        return False

    @property
    def _files(self) -> Path:
        return self.folder / "appendonlydir"

    @property
    def _log(self) -> Path:
        return self.folder / DURABLE["logfile"]

    def _last_words(self) -> str:
        return "\n".join(self._log.read_text(errors="replace").splitlines()[-3:])
