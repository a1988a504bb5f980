"""Rates that all processes share, and the count of this process's open streams."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import ceil

from eventstore import EventStore, Unavailable
from service import clock
from service.errors import OverLimit
from service.settings import Rate, Settings

REPORTS_PER_LIMIT = 100
"""A count in the store is a synced write, so a process reports in batches of a hundredth of the limit."""


class RateLimit:
    """Counts in fixed windows. While the store is down, a process goes by its own count."""

    def __init__(self, store: EventStore, name: str, rate: Rate | None, what: str) -> None:
        self._store, self._name, self._rate, self._what = store, name, rate, what
        self._window = 0
        self._reported: Counter[str] = Counter()
        self._pending: Counter[str] = Counter()

    def spend(self, who: str) -> None:
        if self._rate is None:
            return
        now, length = clock.now(), self._rate.seconds * 1000
        if now // length != self._window:
            self._window, self._reported, self._pending = now // length, Counter(), Counter()
        if self._total(who, self._rate, now) > self._rate.count:
            wait = ceil((length - now % length) / 1000)
            raise OverLimit(
                f"Too many {self._what}: the limit is {self._rate}. Try again in {wait} s.",
                code="rate_limited",
                limit=self._name,
                retry_after=wait,
            )

    def _total(self, who: str, rate: Rate, now: int) -> int:
        reported, pending = self._reported, self._pending
        if reported[who] > rate.count:
            return reported[who]
        pending[who] += 1
        total = reported[who] + pending[who]
        if pending[who] >= rate.count // REPORTS_PER_LIMIT:
            batch = pending.pop(who, 0)
            with suppress(Unavailable):
                total = max(total, self._store.count(f"{self._name}:{who}", rate.seconds * 1000, now, batch))
            reported[who] = max(reported[who], total)
        return total


class OpenStreams:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._by_client: Counter[str] = Counter()
        self._total = 0
        self._lock = threading.Lock()

    @contextmanager
    def place_for(self, client: str) -> Iterator[None]:
        settings = self._settings
        with self._lock:
            if self._total >= settings.max_streams:
                raise _too_many("This process has", settings.max_streams, "max_streams")
            if settings.rate_limit and self._by_client[client] >= settings.max_streams_per_client:
                raise _too_many("Your address has", settings.max_streams_per_client, "max_streams_per_client")
            self._total += 1
            self._by_client[client] += 1
        try:
            yield
        finally:
            self._release(client)

    def _release(self, client: str) -> None:
        with self._lock:
            self._total -= 1
            self._by_client[client] -= 1
            if not self._by_client[client]:
                del self._by_client[client]


class Limits:
    """Turning `rate_limit` off lifts every limit that is counted for each client, and the bots' rate."""

    def __init__(self, store: EventStore, settings: Settings) -> None:
        on = settings.rate_limit
        self.requests = RateLimit(store, "rate_limit", on, "requests")
        self.creations = RateLimit(
            store, "create_limit", on and settings.create_limit, "games, players and audits"
        )
        self.chat = RateLimit(store, "chat_limit", on and settings.chat_limit, "messages")
        self.bot_rate = on and settings.bot_limit
        self.streams = OpenStreams(settings)


def _too_many(holder: str, most: int, limit: str) -> OverLimit:
    detail = f"{holder} {most} streams and long polls open, which is the limit."
    return OverLimit(detail, code="too_many_streams", limit=limit, retry_after=5)
