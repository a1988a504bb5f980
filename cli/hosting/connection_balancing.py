"""Shares connections between the API's processes. Left to the kernel, a burst of them all go to one."""

import mmap
import socket
from collections.abc import Callable, Iterable
from typing import Any

import gevent
from gevent.pool import Pool
from gevent.server import StreamServer

HESITATION_SECONDS = 0.002
TOLERATED_RATIO = 1.25
ABSENT = 2**31 - 1


class Loads:
    """How many connections each process has, in memory that forks share."""

    def __init__(self, processes: int) -> None:
        self._counts = memoryview(mmap.mmap(-1, 4 * processes)).cast("i")
        for place in range(processes):
            self.vacate(place)

    def free_place(self, taken: Iterable[int]) -> int:
        """While an old process overlaps with its successor there is none, and they share one."""
        return min(set(range(len(self._counts))).difference(taken), default=0)

    def report(self, place: int, connections: int) -> None:
        self._counts[place] = connections

    def vacate(self, place: int) -> None:
        self.report(place, ABSENT)

    def is_well_above_another(self, place: int) -> bool:
        return self._counts[place] > TOLERATED_RATIO * min(self._counts)


class BalancedServer(StreamServer):  # type: ignore[misc]
    """Gives a process with fewer connections a moment to accept first. It never waits for one that is stuck."""

    def __init__(
        self, listener: socket.socket, handle: Callable[..., None], pool: Pool, loads: Loads, place: int
    ) -> None:
        super().__init__(listener, handle=handle, spawn=pool)
        self.max_accept = 1
        self._loads, self._place = loads, place
        self._connections = 0
        self._count(0)

    def do_read(self) -> Any:
        if self._loads.is_well_above_another(self._place):
            self.stop_accepting()
            gevent.spawn_later(HESITATION_SECONDS, self._take_a_turn)
            return None
        return self._accept()

    def _accept(self) -> Any:
        if accepted := super().do_read():
            self._count(1)
        return accepted

    def do_close(self, *connection: object) -> None:
        self._count(-1)
        super().do_close(*connection)

    def _take_a_turn(self) -> None:
        if self.started:
            self.start_accepting()
            if not self.full() and (accepted := self._accept()):
                self.do_handle(*accepted)

    def _count(self, change: int) -> None:
        self._connections += change
        self._loads.report(self._place, self._connections)
