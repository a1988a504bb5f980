"""What a long log costs: the same work near record 150 and near record 15,000, and folding all of it."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from time import perf_counter

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from benchmarks.server import rig
from benchmarks.server.client import Connection, Game
from benchmarks.server.rig import Figures
from cli.hosting.preload import warm_up
from domain.table.history import SNAPSHOT_EVERY
from domain.table.table import Table
from service import Service
from service.game_log import Log
from service.live import LiveGame

SHALLOW, DEEP = 150, 15_000
FOLDS = 7
HANDS = [["clone", "tram"], ["trasher", "visa"], ["speedster", "plant"], ["depositor", "terrorist"]]
"""Both games are dealt the same powers, so that they differ only in length."""


def measure() -> Figures:
    warm_up()  # The collector is set as in a server, for the peer too.
    with rig.houserules() as server, rig.service_in(server.data) as service:
        return asyncio.run(_measure(server.url, service))


async def _measure(url: str, service: Service) -> Figures:
    """Each figure is the median over one whole cycle of snapshots, with the two games taking turns."""
    connection = await Connection.open(url)
    games = {depth: await _played_to(connection, depth - SNAPSHOT_EVERY // 2) for depth in (DEEP, SHALLOW)}
    samples: dict[str, list[float]] = defaultdict(list)
    for _ in range(SNAPSHOT_EVERY):
        for depth, game in games.items():
            with _timing(samples[f"command_{depth}_ms"]):
                await game.move(eager=())
            with _timing(samples[f"cold_load_{depth}_ms"]):
                LiveGame.load(service.store, game.id, service.settings.max_records)
            with _timing(samples[f"at_{depth}_ms"]):
                await connection.request(f"GET {game.path}?at={game.view.seq - 1}", token=game.token)
    connection.close()
    figures = {name: 1000 * median(times) for name, times in sorted(samples.items())}
    return figures | _folding(service, games[DEEP])


async def _played_to(connection: Connection, seq: int) -> Game:
    """With defaults nobody buys anything, so a game nearly always goes on for ever."""
    for _ in range(5):
        game = await Game.create(connection, {"players": [{"powers": hand} for hand in HANDS]})
        while game.view.seq < seq and game.view.status != "finished":
            await game.move(eager=())
        if game.view.status != "finished":
            return game
    raise RuntimeError(f"No game lasted {seq} records.")


class WithoutSnapshots(Log):
    def snapshot(self, at_most: int) -> None:
        return None


class Purse(Aggregate):
    def __init__(self) -> None:
        self.cash = 1500

    @event("Paid")
    def pay(self, seat: int, amount: int) -> None:
        self.cash += amount


def _folding(service: Service, game: Game) -> Figures:
    """From the store to a state, with no snapshot. The peer gets as many events, all of a simple kind."""
    log = WithoutSnapshots(service.store, game.id)
    events = sum(len(record.events) for record in log.records(1, game.view.seq))
    ours: list[float] = []
    theirs: list[float] = []
    with rig.scratch() as folder:
        peer = Application(
            env={"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": f"{folder}/db"}
        )
        purse = Purse()
        for number in range(events - 1):
            purse.pay(number % 4, 50)
        peer.save(purse)
        key = purse.id
        del purse
        for _ in range(FOLDS):
            with _timing(ours):
                Table.restore(log, game.view.seq)
            with _timing(theirs):
                peer.repository.get(key)
        peer.close()
    return {
        "events": events,
        "events_per_second": events / median(ours),
        "eventsourcing_per_second": events / median(theirs),
    }


@contextmanager
def _timing(samples: list[float]) -> Iterator[None]:
    start = perf_counter()
    yield
    samples.append(perf_counter() - start)
