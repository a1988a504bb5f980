"""Keeps the roles of `houserules serve` running."""

import logging
import time
from collections.abc import Callable
from typing import Self

from eventstore.embedded.child import Child

log = logging.getLogger(__name__)

STEADY_SECONDS = 10
LONGEST_PAUSE_SECONDS = 5
SILENCE_SECONDS = 20
"""Four of a worker's beats, and less than it takes for health to miss it."""
STARTING_SECONDS = 60


class Role:
    """A child that is started again when it dies: at once, or after a pause if it keeps dying.

    One that goes too long without `shows_life` is stopped or hung, and is killed.
    """

    def __init__(
        self, name: str, spawn: Callable[[], Child], shows_life: Callable[[], bool] = lambda: True
    ) -> None:
        self.name = name
        self._spawn = spawn
        self._shows_life = shows_life
        self._pause = 0.0
        self._restart_at: float | None = None
        self._start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.child.stop()

    def tend(self) -> None:
        if self.child.running and not self._is_hung():
            return
        now = time.monotonic()
        if self._restart_at is None:
            what = "is not responding" if self.child.running else f"stopped (status {self._status})"
            self.child.kill()
            log.error("The %s %s. Starting it again.", self.name, what)
            if now - self._started > STEADY_SECONDS:
                self._pause = 0
            self._restart_at = now + self._pause
            self._pause = min(2 * self._pause + 0.25, LONGEST_PAUSE_SECONDS)
        if now >= self._restart_at:
            try:
                self._start()
            except OSError as error:  # The machine may be short of memory or processes for a while.
                log.error("The %s cannot be started: %s. Trying again.", self.name, error.strerror)
                self._restart_at = now + LONGEST_PAUSE_SECONDS

    @property
    def _status(self) -> int:
        return self.child.process.returncode

    def _is_hung(self) -> bool:
        if self._shows_life():
            self._hung_at = time.monotonic() + SILENCE_SECONDS
        return time.monotonic() > self._hung_at

    def _start(self) -> None:
        self._shows_life()  # What is left of the last child's signs is not this one's.
        self.child = self._spawn()
        self._started, self._restart_at = time.monotonic(), None
        self._hung_at = self._started + STARTING_SECONDS
