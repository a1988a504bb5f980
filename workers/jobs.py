"""RQ's queues, and the job that looks at games whose time has come. Running it early, late or twice does no harm."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from functools import partial
from threading import Event
from typing import TypeVar

from redis import ConnectionPool, ReadOnlyError, Redis
from rq import Queue, SimpleWorker
from rq.serializers import JSONSerializer
from rq.timeouts import TimerDeathPenalty

from eventstore import Unavailable
from eventstore.address import address
from eventstore.node import DEFAULTS

T = TypeVar("T")

log = logging.getLogger(__name__)

LEASE = 5000
"""Milliseconds after which a game that nobody has dealt with is dispatched again."""
GAMES_PER_JOB = 50
AT_ONCE = 10

waker: ContextVar[Callable[[str], object]] = ContextVar("waker")
"""How the worker that runs the job wakes a game."""

in_hand = Event()
"""Set while this process runs a job."""


def queue_at(url: str) -> Queue:
    # Nothing is retried, but such an error closes its connection, and the next one finds the new primary.
    pool = ConnectionPool(**DEFAULTS | address(url), retry_on_error=[ReadOnlyError])
    return Queue("houserules", Redis(connection_pool=pool), serializer=JSONSerializer)


class ThreadWorker(SimpleWorker):
    """RQ's usual way to time a job out is a signal, which only the main thread can take."""

    death_penalty_class = TimerDeathPenalty


def run_until_empty(queue: Queue) -> None:
    """For a thread, which cannot install the signal handlers that `Worker.work` does."""
    worker = ThreadWorker(queue, connection=queue.connection, serializer=queue.serializer)
    worker.register_birth()  # type: ignore[no-untyped-call]
    try:
        while taken := worker.dequeue_job_and_maintain_ttl(timeout=None):
            worker.execute_job(*taken)
    finally:
        worker.register_death()  # type: ignore[no-untyped-call]


def enqueue(queue: Queue, games: Sequence[str]) -> None:
    batches = [games[start : start + GAMES_PER_JOB] for start in range(0, len(games), GAMES_PER_JOB)]
    if batches:
        queue.enqueue_many(
            Queue.prepare_data(
                wake, [batch], description="wake", timeout=60, ttl=60, result_ttl=0, failure_ttl=600
            )
            for batch in batches
        )


def wake(games: Sequence[str]) -> None:
    """Several at a time, so that their appends share a sync of the disk."""
    in_hand.set()
    try:
        with ThreadPoolExecutor(AT_ONCE, "wake") as threads:
            threads.map(partial(wake_one, waker.get()), games)
    finally:
        in_hand.clear()


def wake_one(wake_game: Callable[[str], T], game: str) -> T | None:
    """A game that fails holds up no other, and comes back when its lease ends."""
    try:
        return wake_game(game)
    except Unavailable as error:
        log.warning("A game has to wait: %s", error, extra={"facts": {"game": game}})
    except Exception:
        log.exception("Could not wake a game.", extra={"facts": {"game": game}})
    return None
