"""Prometheus metrics. Every process adds its own to the store, so any of them can serve the totals."""

import threading
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate

from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric

from eventstore import EventStore, Unavailable, keys
from service import clock
from service.health import Health

KEY = keys.TAGS[0] + b"metrics"
FLUSH_SECONDS = 2
BOUNDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 60)

COUNTERS = {
    "requests": ("Requests answered.", ("operation", "status")),
    "streams_opened": ("Live streams opened.", ()),
    "streams_closed": ("Live streams closed.", ()),
    "games_archived": ("Games moved from the store to the archive.", ()),
    "webhook_calls": ("Calls to webhooks.", ("outcome",)),
    "bot_moves": ("Moves made by bots, and by defaults where a bot failed.", ("outcome",)),
}
HISTOGRAMS = {
    "request_seconds": ("Time to answer a request, or to open a stream.", ("operation",)),
    "timer_lateness_seconds": ("Time from a deadline to its timeout.", ()),
}

Series = tuple[str, ...]
"""A metric's name, then its label values and, in a histogram, the bucket."""


class Metrics:
    def __init__(self, store: EventStore, health: Health) -> None:
        self._store = store
        self._health = health
        self._pending: defaultdict[Series, float] = defaultdict(float)
        self._lock = threading.Lock()
        self._timer: threading.Timer | None = None

    def add(self, *series: str, amount: float = 1) -> None:
        with self._lock:
            self._pending[series] += amount
            if self._timer is None:
                self._timer = threading.Timer(FLUSH_SECONDS, self.flush)
                self._timer.daemon = True
                self._timer.start()

    def observe(self, *series: str, seconds: float) -> None:
        self.add(*series, str(bisect_left(BOUNDS, seconds)))
        self.add(*series, "sum", amount=seconds)

    def flush(self) -> None:
        """What the store does not take is lost."""
        with self._lock:
            pending, self._pending = self._pending, defaultdict(float)
            if self._timer:
                self._timer.cancel()
            self._timer = None
        additions = [("HINCRBYFLOAT", KEY, " ".join(series), repr(n)) for series, n in pending.items()]
        if additions:
            with suppress(Unavailable):
                self._store.router.send(0, additions)

    def collect(self) -> Iterator[Metric]:
        up = GaugeMetricFamily("houserules_up", "Whether a part is working.", labels=["part"])
        for part, fault in self._health.faults().items():
            up.add_metric([part], fault is None)
        yield up
        self.flush()
        with suppress(Unavailable):
            overdue = self._store.deadlines.overdue(clock.now())
            yield GaugeMetricFamily("houserules_deadlines_overdue", "Due, and not yet taken up.", overdue)
            finished = self._store.finished.count()
            yield GaugeMetricFamily(
                "houserules_games_unarchived", "Finished, and still in the store.", finished
            )
            posted = self._store.outbox.count()
            yield GaugeMetricFamily("houserules_outbox_entries", "Not yet in players' lists.", posted)
            behind = self._store.calls.count()
            yield GaugeMetricFamily("houserules_webhooks_behind", "With notices to take.", behind)
            stored = self._store.router.call(0, "HGETALL", KEY)
            pairs = sorted(zip(stored[::2], stored[1::2], strict=True))
            totals = {tuple(series.decode().split(" ")): float(total) for series, total in pairs}
            yield from (_counter(name, totals) for name in COUNTERS)
            yield from (_histogram(name, totals) for name in HISTOGRAMS)


def _counter(name: str, totals: dict[Series, float]) -> Metric:
    text, labels = COUNTERS[name]
    family = CounterMetricFamily(f"houserules_{name}", text, labels=labels)
    for series in [series for series in totals if series[0] == name] if labels else [(name,)]:
        family.add_metric(series[1:], totals.get(series, 0))
    return family


def _histogram(name: str, totals: dict[Series, float]) -> Metric:
    text, labels = HISTOGRAMS[name]
    family = HistogramMetricFamily(f"houserules_{name}", text, labels=labels)
    every = dict.fromkeys(series[:-1] for series in totals if series[0] == name) if labels else [(name,)]
    for series in every:
        counts = accumulate(totals.get((*series, str(index)), 0) for index in range(len(BOUNDS) + 1))
        buckets = list(zip((*map(str, map(float, BOUNDS)), "+Inf"), counts, strict=True))
        family.add_metric(series[1:], buckets, totals.get((*series, "sum"), 0))
    return family
