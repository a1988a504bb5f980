"""Turns deadlines into jobs. Any number of dispatchers may run: a lease gives each game to one of them."""

import logging
import time
from abc import ABC, abstractmethod
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Event

import redis
from rq import Queue

from eventstore import EventStore, StoreError
from eventstore.deadlines import Deadlines, Schedule
from service.game_clock import SKEW
from workers import jobs

log = logging.getLogger(__name__)

SWEEP = 500
"""Milliseconds between looks at every partition. Deadlines that are set closer than that are announced."""
BEAT = 5000
BACKLOG_PAUSE = 5
GAMES_PER_PARTITION = 20


def clock() -> int:
    return time.time_ns() // 1_000_000


class Heart:
    """Tells health that a role is running."""

    def __init__(self, store: EventStore, role: str) -> None:
        self._store, self._role = store, role
        self._beaten = 0

    def beat(self, now: int) -> None:
        if not 0 <= now - self._beaten < BEAT:
            with suppress(StoreError):  # One primary that is down must not hold up the others' games.
                self._store.beat(self._role)
                self._beaten = now


class DeadlineWatcher(ABC):
    """Knows when each partition of one lane is next due."""

    lease = jobs.LEASE

    def __init__(self, deadlines: Deadlines) -> None:
        self._deadlines = deadlines
        self._schedule: Schedule = {}
        self._announced: SimpleQueue[tuple[int, int]] = SimpleQueue()
        self._swept = 0
        self._review_at: int | None = None

    def run(self, stopping: Event) -> None:
        failing = False
        with self._deadlines.announced_to(lambda *deadline: self._announced.put(deadline)):
            while not stopping.is_set():
                try:
                    self._listen(self.step(clock()))
                    failing = False
                except (StoreError, redis.RedisError) as error:
                    if not failing:
                        log.warning("Deadlines are held up: %s", error)
                    failing = True
                    stopping.wait(SWEEP / 1000)

    def step(self, now: int) -> int:
        """Deal with what is due, and give the time to come back."""
        if not 0 <= now - self._swept < SWEEP:
            self._sweep(now)
        due = [partition for partition, deadline in self._schedule.items() if deadline <= now]
        put_off_until = self._deal_with(due, now) if due else None
        return put_off_until or min([self._swept + SWEEP, *self._schedule.values()])

    @abstractmethod
    def _deal_with(self, due: list[int], now: int) -> int | None:
        """Lease games from these partitions, or give the time until which they must wait."""

    def _sweep(self, now: int) -> None:
        if now < self._swept - SKEW:
            log.warning("The clock went back %d s. Every game is looked at.", (self._swept - now) // 1000)
            self._review_at = now + SWEEP  # By then, the last deadline set by the old clock is written.
        self._swept = now
        if self._review_at is not None and now >= self._review_at:
            self._deadlines.bring_forward(now)
            self._review_at = None
        self._schedule = self._deadlines.schedule()

    def _lease(self, partitions: list[int], now: int, most_from_each: int) -> list[str]:
        for partition in partitions:
            del self._schedule[partition]
        games, upcoming = self._deadlines.lease(partitions, now, now + self.lease, most_from_each)
        self._schedule.update(upcoming)
        return games

    def _listen(self, until: int) -> None:
        """Wait for that time or for an announcement, and note all that have come."""
        seconds = min(max(until - clock(), 0), SWEEP) / 1000
        with suppress(Empty):
            while True:
                partition, deadline = self._announced.get(timeout=seconds)
                self._schedule[partition] = min(deadline, self._schedule.get(partition, deadline))
                seconds = 0


class Dispatcher(DeadlineWatcher):
    def __init__(self, store: EventStore, queue: Queue) -> None:
        super().__init__(store.deadlines)
        self._queue = queue
        self._heart = Heart(store, "dispatcher")

    def _deal_with(self, due: list[int], now: int) -> int | None:
        # While workers are behind, games are better off here: they gather into fewer, fuller jobs.
        if self._queue.count:
            return now + BACKLOG_PAUSE
        jobs.enqueue(self._queue, self._lease(due, now, GAMES_PER_PARTITION))
        return None

    def _sweep(self, now: int) -> None:
        super()._sweep(now)
        self._heart.beat(now)
