"""The dispatcher's other two lanes: the outbox, and the webhooks that have notices."""

import logging
from collections import defaultdict
from contextlib import suppress
from contextvars import ContextVar
from functools import partial
from hashlib import sha256
from threading import Semaphore, Thread
from typing import Any

import redis
from rq import Queue

from eventstore import EventStore, StoreError
from service import outbox
from service.notifying import Notifying
from workers import jobs
from workers.dispatcher import GAMES_PER_PARTITION, DeadlineWatcher, Heart

log = logging.getLogger(__name__)

PAUSE = 25
"""Milliseconds between passes, in which a busy game's records gather into one letter."""
QUEUE = "houserules-webhooks"
THREADS_PER_LINE = 16
CALL_LEASE = 20_000
JOB_SECONDS: dict[str, Any] = {"job_timeout": 60, "ttl": 10, "result_ttl": 0, "failure_ttl": 600}

_notifying: ContextVar[Notifying] = ContextVar("notifying")


class OutboxWatcher(DeadlineWatcher):
    def __init__(self, store: EventStore) -> None:
        super().__init__(store.outbox)
        self._store = store
        self._heart = Heart(store, "outbox")
        self._passed = 0

    def _deal_with(self, due: list[int], now: int) -> int | None:
        if 0 <= now - self._passed < PAUSE:
            return self._passed + PAUSE
        self._passed = now
        outbox.deliver(self._store, self._lease(due, now, GAMES_PER_PARTITION), now + self.lease)
        return None

    def _sweep(self, now: int) -> None:
        super()._sweep(now)
        self._heart.beat(now)


class CallWatcher(DeadlineWatcher):
    """Each line has an RQ queue and threads of its own, so a receiver that hangs holds up only its own line."""

    lease = CALL_LEASE

    def __init__(self, store: EventStore, notifying: Notifying, jobs: Queue) -> None:
        super().__init__(store.calls)
        self._notifying = notifying
        self._jobs = jobs
        self._threads: dict[str, Semaphore] = defaultdict(partial(Semaphore, THREADS_PER_LINE))
        self._passed = 0

    def _deal_with(self, due: list[int], now: int) -> int | None:
        if 0 <= now - self._passed < PAUSE:
            return self._passed + PAUSE
        self._passed = now
        for name in self._lease(due, now, 1):
            player, webhook = name.split()
            line = sha256(self._notifying.line_for(player, webhook).encode()).hexdigest()[:12]
            queue = Queue(f"{QUEUE}-{line}", self._jobs.connection, serializer=self._jobs.serializer)
            queue.enqueue(take_turn, player, webhook, description="webhook", **JOB_SECONDS)
            if self._threads[line].acquire(blocking=False):
                Thread(
                    target=self._work, args=(queue, self._threads[line]), name="webhooks", daemon=True
                ).start()
        return None

    def _work(self, queue: Queue, threads: Semaphore) -> None:
        _notifying.set(self._notifying)
        try:
            with suppress(redis.RedisError):  # The job comes round again when its lease ends.
                jobs.run_until_empty(queue)
        finally:
            threads.release()


def take_turn(player: str, webhook: str) -> None:
    """The job."""
    try:
        _notifying.get().take_turn(player, webhook)
    except StoreError as error:
        log.warning("A webhook has to wait: %s", error)
