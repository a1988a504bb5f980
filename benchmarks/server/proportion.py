"""What every route costs an API process in CPU, for games of a usual size and of ten times that."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from functools import partial
from itertools import pairwise
from statistics import mean
from time import process_time
from typing import Any
from unittest.mock import patch

import click

from benchmarks.server import rig
from benchmarks.server.rig import Figures
from benchmarks.server.shapes import RECEIVER, SHAPES, Request, Shape
from cli.hosting.preload import warm_up
from eventstore.archive import objects
from eventstore.embedded.folder import owning
from eventstore.embedded.server import EmbeddedStore
from service import clock, summaries
from service.sharing import Shared
from tests.api.support import Process, ok

TRIES = 3
WHOLE_LOG = ("export", "stream", "summary", "audits")
"""These give or take the whole log. What counts is how long they keep the process to themselves."""

Cost = tuple[float, float]
"""Milliseconds of CPU: in all, and in the longest stretch without giving way to other requests."""


def measure(shapes: Mapping[str, Shape] = SHAPES) -> Figures:
    """Each size has a server of its own, and they take turns, since the machine's speed drifts."""
    warm_up()
    with _meter() as small, _meter() as large:
        rows = [row for name, shape in shapes.items() for row in _rows(small, large, name, shape)]
    if shapes == SHAPES:
        for route in sorted(large.routes_left):
            click.echo(f"Not measured: {route}")
    return {
        "requests": len(rows),
        "routes_not_measured": len(large.routes_left),
        "worst_ratio": max(tenfold[0] / usual[0] for _, usual, tenfold in rows),
        "costliest_ms": max((cost[0] for name, _, cost in rows if not _is_whole_log(name)), default=0),
        "longest_hold_ms": max((cost[1] for name, _, cost in rows if _is_whole_log(name)), default=0),
    }


def _is_whole_log(request: str) -> bool:
    return any(word in request for word in WHOLE_LOG)


def _rows(small: "Meter", large: "Meter", name: str, shape: Shape) -> Iterator[tuple[str, Cost, Cost]]:
    click.echo(f"{name}: {shape.usual} and {10 * shape.usual}")
    requests = shape.requests(small.api, shape.usual), shape.requests(large.api, 10 * shape.usual)
    for usual, tenfold in zip(*requests, strict=True):
        costs = _costs(partial(small.cost, usual), partial(large.cost, tenfold), usual)
        (less, _), (more, hold) = costs
        held = f"  longest hold {hold:.0f} ms" if _is_whole_log(usual.name) else ""
        click.echo(f"  {usual.name:28}{less:8.1f} ms{more:9.1f} ms{more / less:6.1f}x{held}")
        yield usual.name, *costs


def _costs(usual: Callable[[], Cost], tenfold: Callable[[], Cost], request: Request) -> tuple[Cost, Cost]:
    """Of several tries the least is kept. A whole log takes too long to miss the noise, so it is averaged."""
    if not request.repeatable:
        return usual(), tenfold()
    if not _is_whole_log(request.name):
        less, more = zip(*((usual(), tenfold()) for _ in range(TRIES)), strict=True)
        return min(less), min(more)
    before, large, after = [usual() for _ in range(TRIES)], tenfold(), [usual() for _ in range(TRIES)]
    totals, holds = zip(*before, *after, strict=True)
    return (mean(totals), max(holds)), large


@contextmanager
def _meter() -> Iterator["Meter"]:
    with rig.scratch() as data, owning(data) as lock, EmbeddedStore(data, lock) as store:
        archive = {"archive_url": str(data / "archive"), "archive_after_seconds": 0}
        api = Process(
            store.url, data, rate_limit=None, cached_games=1, webhook_origins=(RECEIVER,), **archive
        )
        with (
            closing(api.service),
            patch.object(objects, "CACHED_BYTES", 0),
            patch.object(summaries, "KEPT", 1),
        ):
            yield Meter(api)


class Meter:
    """Before each request the process forgets its games and replies, so the cost includes loading one."""

    def __init__(self, api: Process) -> None:
        self.api, self._other = api, api.finished_game()
        api.service.store.archive.verify()
        api.service.archiving.archive(self._other.id)
        self._routes = api.app.url_map.bind("")
        self.routes_left = {
            rule.endpoint for rule in api.app.url_map.iter_rules() if rule.rule.startswith("/v1/")
        }

    def cost(self, request: Request) -> Cost:
        name, send, _ = request
        ok(self._other.get("/summary"))
        self.api.service.tables.shared = Shared()
        moments = [process_time()]
        with patch.object(clock, "give_way", lambda: moments.append(process_time())):
            response = send()
        moments.append(process_time())
        if response.is_success == name.startswith("refused"):
            raise RuntimeError(f"{name}: {response.status_code} {response.text[:300]}")
        sent: Any = response.request
        self.routes_left.discard(self._routes.match(sent.url.path, sent.method)[0])
        return 1000 * (moments[-1] - moments[0]), 1000 * max(b - a for a, b in pairwise(moments))
