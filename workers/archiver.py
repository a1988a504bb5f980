"""Archives finished games, in RQ jobs on a queue and a thread of their own: no clock waits for a bucket."""

import logging
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from threading import Event
from typing import Any

import redis
from rq import Queue

from eventstore import ArchiveUnavailable, BadArchive, StoreError
from service import Service
from workers.jobs import run_until_empty

log = logging.getLogger(__name__)

QUEUE = "houserules-archive"
PAUSE_SECONDS = 1
PAUSES_BETWEEN_CHECKS = 5
AT_ONCE = 4
JOB_SECONDS: dict[str, Any] = {"job_timeout": 600, "ttl": 60, "result_ttl": 0, "failure_ttl": 600}

_running: ContextVar["Archiver"] = ContextVar("archiver")


class Archiver:
    def __init__(self, service: Service, jobs: Queue) -> None:
        self._archive, self._archiving = service.store.archive, service.archiving
        self._queue = Queue(QUEUE, jobs.connection, serializer=jobs.serializer)
        self._stopping = Event()
        self._troubles: dict[str, str] = {}

    def run(self, stopping: Event) -> None:
        self._stopping = stopping
        while not stopping.is_set():
            with self._reporting("check"):
                self._archive.verify()
            for _ in range(PAUSES_BETWEEN_CHECKS):
                if "check" in self._troubles or not self.step():
                    stopping.wait(PAUSE_SECONDS)

    def step(self) -> bool:
        """Archive some of the games that are due, and say whether there were any."""
        if self._stopping.is_set() or not self._archive.is_set:
            return False
        with suppress(StoreError, redis.RedisError):  # Health and the other threads tell of those outages.
            self._archiving.survey()
            if games := self._archiving.due():
                self._queue.enqueue(archive, games, description="archive", **JOB_SECONDS)
                _running.set(self)
                run_until_empty(self._queue)
                return True
        return False

    def archive(self, games: Sequence[str]) -> None:
        """After a failure, the rest come back when their leases end."""

        def one(game: str) -> None:
            if not self._stopping.is_set():
                self._archiving.archive(game)

        with self._reporting("write"), ThreadPoolExecutor(AT_ONCE, "archive") as threads:
            list(threads.map(one, games))

    @contextmanager
    def _reporting(self, stage: str) -> Iterator[None]:
        """Log the archive's failure once, and show it in health until the same stage succeeds."""
        with suppress(StoreError):
            try:
                yield
            except (ArchiveUnavailable, BadArchive) as error:
                if self._troubles.get(stage) != str(error):
                    log.error("Finished games stay in the store. %s", error.explained)
                self._troubles[stage] = str(error)
                self._archive.report_trouble(str(error))
            else:
                if self._troubles.pop(stage, None):
                    log.info("The archive can be used again.")
                    self._archive.clear_trouble()


def archive(games: Sequence[str]) -> None:
    """The job."""
    _running.get().archive(games)
