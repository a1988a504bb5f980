"""Archives finished games, in RQ jobs on a queue and a thread of their own: no clock waits for a bucket."""

import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import ContextVar
from threading import Event

import redis
from rq import Queue, SimpleWorker
from rq.timeouts import TimerDeathPenalty

from eventstore import ArchiveUnavailable, BadArchive, StoreError
from service import Service

log = logging.getLogger(__name__)

QUEUE = "houserules-archive"
PAUSE_SECONDS = 1
PAUSES_BETWEEN_CHECKS = 5
AT_ONCE = 4

_running: ContextVar["Archiver"] = ContextVar("archiver")


class ThreadWorker(SimpleWorker):
    """RQ's usual way to time a job out is a signal, which only the main thread can take."""

    death_penalty_class = TimerDeathPenalty


class Archiver:
    def __init__(self, service: Service, jobs: Queue) -> None:
        self._archive, self._archiving = service.store.archive, service.archiving
        self._queue = Queue(QUEUE, jobs.connection, serializer=jobs.serializer)
        self._stopping = Event()
        self._trouble: str | None = None

    def run(self, stopping: Event) -> None:
        self._stopping = stopping
        while not self._stopping.is_set():
            try:
                self._archive.verify()
                for _ in range(PAUSES_BETWEEN_CHECKS):
                    if self._stopping.is_set() or not self.step():
                        self._stopping.wait(PAUSE_SECONDS)
                continue
            except (ArchiveUnavailable, BadArchive) as error:
                self._report(error)
            except (StoreError, redis.RedisError) as error:
                log.debug("Archiving is held up: %s", error)
            self._stopping.wait(PAUSE_SECONDS)

    def step(self) -> bool:
        """Archive some of the games that are due, and say whether there were any."""
        if not self._archive.is_set:
            return False
        self._archiving.survey()
        if games := self._archiving.due():
            self._queue.enqueue(
                archive, games, description="archive", job_timeout=600, ttl=60, result_ttl=0, failure_ttl=600
            )
            self._run_jobs()
        return bool(games)

    def archive(self, games: Sequence[str]) -> None:
        """After a failure, the rest come back when their leases end."""

        def one(game: str) -> None:
            if not self._stopping.is_set():
                self._archiving.archive(game)

        try:
            with ThreadPoolExecutor(AT_ONCE, "archive") as threads:
                list(threads.map(one, games))
            if self._trouble:
                log.info("Games are being archived again.")
                self._trouble = None
                self._archive.clear_trouble()
        except (ArchiveUnavailable, BadArchive) as error:
            self._report(error)
        except StoreError as error:
            log.debug("Archiving is held up: %s", error)

    def _run_jobs(self) -> None:
        """`Worker.work` installs signal handlers, which a thread cannot."""
        _running.set(self)
        worker = ThreadWorker(
            self._queue, connection=self._queue.connection, serializer=self._queue.serializer
        )
        worker.log_result_lifespan = worker.log_job_description = False
        worker.register_birth()  # type: ignore[no-untyped-call]
        try:
            while taken := worker.dequeue_job_and_maintain_ttl(timeout=None):
                worker.execute_job(*taken)
        finally:
            worker.register_death()  # type: ignore[no-untyped-call]

    def _report(self, error: ArchiveUnavailable | BadArchive) -> None:
        if self._trouble != str(error):
            log.error("Finished games stay in the store. %s", error.explained)
        self._trouble = str(error)
        with suppress(StoreError):
            self._archive.report_trouble(self._trouble)


def archive(games: Sequence[str]) -> None:
    """The job."""
    _running.get().archive(games)
