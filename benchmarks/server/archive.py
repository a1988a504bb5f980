"""What an archived game leaves in the store, and how long it takes to move one and to open one."""

import asyncio
from hashlib import sha256
from statistics import median
from time import perf_counter

import redis

from benchmarks.server import rig
from benchmarks.server.client import Connection, Game
from benchmarks.server.rig import Figures
from eventstore import keys
from eventstore.embedded.server import address_in
from tests.support.processes import Server
from tests.support.waiting import eventually

GAMES = 2_000
LONG_GAMES, LONG = 5, 1_500
"""The others are resigned at once: what a game leaves does not depend on its length."""


def measure() -> Figures:
    with rig.scratch() as data:
        with Server(data, **_settings(after=10**9)) as server:
            empty = _store_bytes(server)
            games = asyncio.run(_finished_games(server.url))
            exports = [_export(server, game) for game in games]
            before = _store_bytes(server)
        with Server(data, **_settings(after=0)) as server:
            start, workers = perf_counter(), [each for each in server.family() if "worker" in each.cmdline()]
            cpu = rig.cpu_seconds(workers)
            eventually(lambda: len(list(data.glob("archive/games/*/*"))) == GAMES, seconds=600)
            eventually(lambda: "houserules_games_unarchived 0.0" in server.http.get("/metrics").text)
            seconds, cpu = perf_counter() - start, rig.cpu_seconds(workers) - cpu
            _export(server, games[-1])  # A process's first request is slow whatever it asks for.
            openings = [_opening(server, game) for game in games[:LONG_GAMES]]
            changed = sum(
                _export(server, game) != export for game, export in zip(games, exports, strict=True)
            )
            after = _store_bytes(server)
        long = [next(data.glob(f"archive/games/*/{game.id}.*")).stat().st_size for game in games[:LONG_GAMES]]
    return {
        "bytes_per_game_before": (before - empty) / GAMES,
        "bytes_per_game": (after - empty) / GAMES,
        "exports_changed": changed,
        "open_ms": 1000 * median(openings),
        "slowest_open_ms": 1000 * max(openings),
        "archived_bytes_per_record": sum(long) / sum(game.view.seq for game in games[:LONG_GAMES]),
        "archived_per_second": GAMES / seconds,
        "worker_ms_per_game": 1000 * cpu / GAMES,
    }


def _settings(after: int) -> dict[str, str]:
    limits = {"HOUSERULES_RATE_LIMIT": "off", "HOUSERULES_CREATE_LIMIT": "off"}
    return limits | {"HOUSERULES_ARCHIVE_AFTER_SECONDS": str(after)}


async def _finished_games(url: str) -> list[Game]:
    """They are public, and so also keep a card in the lobby. The long ones come first."""
    connection = await Connection.open(url)
    games: list[Game] = []
    while len(games) < GAMES:
        length = LONG if len(games) < LONG_GAMES else 0
        game = await Game.create(connection, visibility="public")
        while game.view.seq < length:
            await game.move(eager=())
            if game.view.status == "finished":
                raise RuntimeError(f"A game played by defaults ended at record {game.view.seq}.")
        await game.resign()
        games.append(game)
    connection.close()
    return games


def _export(server: Server, game: Game) -> bytes:
    return sha256(server.http.get(f"{game.path}/export").raise_for_status().content).digest()


def _opening(server: Server, game: Game) -> float:
    """A view over HTTP, from a process that has never seen the game."""
    start = perf_counter()
    server.http.get(game.path).raise_for_status()
    return perf_counter() - start


def _store_bytes(server: Server) -> int:
    """All that the allocator has handed out, once the idempotency entries have been made to expire."""
    with redis.Redis.from_url(address_in(server.data)) as store:
        for key in store.scan_iter(keys.ALL_IDEMPOTENCY, count=1000):
            store.pexpire(key, 0)
        return int(store.info("memory")["used_memory"])
