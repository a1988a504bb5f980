"""A worker process: RQ's loop, beside threads for deadlines, bots, the outbox and the archive. It sits out outages."""

import logging
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any

import redis
from rq import Queue, SimpleWorker

from eventstore import EventStore, StoreError
from service import Service
from workers import jobs
from workers.archiver import Archiver
from workers.background import Background
from workers.dispatcher import BEAT, DeadlineWatcher, Dispatcher
from workers.outbox import CallWatcher, OutboxWatcher

log = logging.getLogger(__name__)

RETRY_SECONDS = 0.5

Pulse = Callable[[], None]
"""Tells a supervisor that the loop is turning, whether or not the store and the queue answer."""


class Worker(SimpleWorker):
    """It does not fork for each job, so the tables that it has loaded stay warm."""

    max_connection_wait_time = 1.0

    def __init__(self, queue: Queue, store: EventStore, stopping: threading.Event, pulse: Pulse) -> None:
        # RQ waits for a job for 15 seconds less than `worker_ttl`, and beats between waits.
        ttl = 15 + BEAT // 1000
        # To prepare, RQ reads CLIENT INFO, which redis-py before 8.2.1 cannot do if a socket's path has a space.
        super().__init__(
            queue,
            connection=queue.connection,
            serializer=queue.serializer,
            worker_ttl=ttl,
            prepare_for_work=False,
        )
        self.hostname, self.pid = socket.gethostname(), os.getpid()
        self._store = store
        self._stopping = stopping
        self._pulse = pulse
        self._next_beat = 0.0

    def heartbeat(self, *args: Any, **kwargs: Any) -> None:
        self._pulse()
        super().heartbeat(*args, **kwargs)
        if time.monotonic() >= self._next_beat:
            with suppress(StoreError):
                self._store.beat("worker")
                self._next_beat = time.monotonic() + BEAT / 1000

    def request_stop(self, signum: int, frame: FrameType | None) -> None:
        self._stopping.set()
        super().request_stop(signum, frame)  # type: ignore[no-untyped-call]

    def subscribe(self) -> None:
        """RQ's remote control is of no use here, and its thread would outlive a failed start."""


def work(service: Service, queue: Queue, pulse: Pulse = lambda: None) -> None:
    """Until SIGTERM or SIGINT, after which the job in hand is finished."""
    store, stopping = service.store, threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stopping.set())

    def wake(game: str) -> None:
        pulse()
        service.wake(game)

    jobs.waker.set(wake)
    _start("dispatcher", lambda: Dispatcher(store, queue), stopping)
    _start("archiver", lambda: Archiver(service, queue), stopping)
    _start("outbox", lambda: OutboxWatcher(store), stopping)
    _start("calls", lambda: CallWatcher(store, service.notifying, queue), stopping)
    bots = _start("bots", lambda: Background(store, service.autoplay.wake, service.limits.bot_rate), stopping)
    complaint = None
    while not stopping.is_set():
        pulse()
        try:
            # RQ gives up on a store that is full or read-only. Each new worker has a new name.
            Worker(queue, store, stopping, pulse).work(logging_level="WARNING")
            complaint = None
        except redis.RedisError as error:
            if type(error) is not complaint:
                log.warning("The job queue is not available: %s", error)
            complaint = type(error)
        stopping.wait(RETRY_SECONDS)
    bots.join(RETRY_SECONDS)


def _start(
    name: str, watcher: Callable[[], DeadlineWatcher | Archiver], stopping: threading.Event
) -> threading.Thread:
    def keep_running() -> None:
        while not stopping.is_set():
            try:
                watcher().run(stopping)
            except Exception:
                log.exception("The %s thread failed. Starting it again.", name)
                stopping.wait(RETRY_SECONDS)

    thread = threading.Thread(target=keep_running, name=name, daemon=True)
    thread.start()
    return thread
