"""What every route costs an API process in CPU, for games of a usual size and of ten times that."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from itertools import pairwise
from time import process_time
from typing import Any
from unittest.mock import patch

import click
import httpx

from benchmarks.server import rig
from benchmarks.server.rig import Figures
from benchmarks.server.shapes import SHAPES, Shape
from cli.hosting.preload import warm_up
from eventstore.embedded.folder import owning
from eventstore.embedded.server import EmbeddedStore
from service import clock
from tests.api.support import Process

TRIES = 3
WHOLE_LOG = ("export", "stream", "audits")
"""These give or take the whole log. What counts is how long they keep the process to themselves."""

Cost = tuple[float, float]
"""Milliseconds of CPU: in all, and in the longest stretch without giving way to other requests."""


def measure(shapes: Mapping[str, Shape] = SHAPES) -> Figures:
    warm_up()
    with rig.scratch() as data, owning(data) as lock, EmbeddedStore(data, lock) as store:
        api = Process(store.url, data, rate_limit=None, cached_games=1)
        with closing(api.service):
            meter = Meter(api)
            rows = [row for name, shape in shapes.items() for row in _rows(meter, name, shape)]
    if shapes == SHAPES:
        for route in sorted(meter.routes_left):
            click.echo(f"Not measured: {route}")
    return {
        "requests": len(rows),
        "routes_not_measured": len(meter.routes_left),
        "worst_ratio": max(tenfold[0] / usual[0] for _, usual, tenfold in rows),
        "costliest_ms": max((cost[0] for name, _, cost in rows if not _is_whole_log(name)), default=0),
        "longest_hold_ms": max((cost[1] for name, _, cost in rows if _is_whole_log(name)), default=0),
    }


def _is_whole_log(request: str) -> bool:
    return any(word in request for word in WHOLE_LOG)


def _rows(meter: "Meter", name: str, shape: Shape) -> Iterator[tuple[str, Cost, Cost]]:
    usual, tenfold = (dict(meter.costs(shape, size)) for size in (shape.usual, 10 * shape.usual))
    click.echo(f"{name}: {shape.usual} and {10 * shape.usual}")
    for request in usual:
        small, (large, hold) = usual[request][0], tenfold[request]
        held = f"  longest hold {hold:.0f} ms" if _is_whole_log(request) else ""
        click.echo(f"  {request:28}{small:8.1f} ms{large:9.1f} ms{large / small:6.1f}x{held}")
        yield request, usual[request], tenfold[request]


class Meter:
    """Before each request the process forgets its tables, so the cost includes loading the game."""

    def __init__(self, api: Process) -> None:
        self._api, self._other = api, api.open()
        self._routes = api.app.url_map.bind("")
        self.routes_left = {
            rule.endpoint for rule in api.app.url_map.iter_rules() if rule.rule.startswith("/v1/")
        }

    def costs(self, shape: Shape, size: int) -> Iterator[tuple[str, Cost]]:
        """A request that changes nothing is tried several times, and the least is kept."""
        for name, send, repeatable in shape.requests(self._api, size):
            yield name, min(self._cost(name, send) for _ in range(TRIES if repeatable else 1))

    def _cost(self, name: str, send: Callable[[], httpx.Response]) -> Cost:
        self._other.view()
        moments = [process_time()]
        with patch.object(clock, "give_way", lambda: moments.append(process_time())):
            response = send()
        moments.append(process_time())
        if response.is_success == name.startswith("refused"):
            raise RuntimeError(f"{name}: {response.status_code} {response.text[:300]}")
        sent: Any = response.request
        self.routes_left.discard(self._routes.match(sent.url.path, sent.method)[0])
        return 1000 * (moments[-1] - moments[0]), 1000 * max(b - a for a, b in pairwise(moments))
