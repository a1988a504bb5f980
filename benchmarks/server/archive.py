"""What an archived game leaves in the store, and how long it takes to move one and to open one."""

import asyncio
from contextlib import closing
from hashlib import sha256
from statistics import median
from time import perf_counter, process_time

import redis

from benchmarks.server import rig
from benchmarks.server.client import Connection, Game
from benchmarks.server.rig import Figures
from eventstore import keys
from eventstore.embedded.server import address_in
from service import Service
from service.settings import Settings
from tests.support.processes import Server
from tests.support.waiting import eventually

GAMES = 2_000
LONG_GAMES, LONG = 5, 1_500
"""The others are resigned at once: what a game leaves does not depend on its length."""


def measure() -> Figures:
    with rig.scratch() as data:
        with Server(data, **_settings(after=10**9)) as server:
            empty = rig.store_bytes(server)
            games = asyncio.run(_finished_games(server.url))
            exports = [_export(server, game) for game in games]
            with_entries = rig.store_bytes(server)
            entries = _expire_idempotency_entries(server)
            before = rig.store_bytes(server)
            moves = [_moving(server, game) for game in games[:LONG_GAMES]]
        with Server(data, **_settings(after=0)) as server:
            eventually(lambda: len(list(data.glob("archive/games/*/*"))) == GAMES, seconds=600)
            eventually(lambda: "houserules_games_unarchived 0.0" in server.http.get("/metrics").text)
            _export(server, games[-1])  # A process's first request is slow whatever it asks for.
            openings = [_opening(server, game) for game in games[:LONG_GAMES]]
            changed = sum(
                _export(server, game) != export for game, export in zip(games, exports, strict=True)
            )
            after = rig.store_bytes(server)
            _drop_the_lobby(server)
            unlisted = rig.store_bytes(server)
        long = [next(data.glob(f"archive/games/*/{game.id}.*")).stat().st_size for game in games[:LONG_GAMES]]
    return {
        "bytes_per_idempotency_entry": (with_entries - before) / entries,
        "bytes_per_game_before": (before - empty) / GAMES,
        "bytes_per_game": (after - empty) / GAMES,
        "bytes_per_unlisted_game": (unlisted - empty) / GAMES,
        "exports_changed": changed,
        "open_ms": 1000 * median(openings),
        "slowest_open_ms": 1000 * max(openings),
        "archived_bytes_per_record": sum(long) / sum(game.view.seq for game in games[:LONG_GAMES]),
        "move_cpu_ms": 1000 * median(moves),
    }


def _settings(after: int) -> dict[str, str]:
    limits = {"HOUSERULES_RATE_LIMIT": "off", "HOUSERULES_CREATE_LIMIT": "off"}
    return limits | {"HOUSERULES_ARCHIVE_AFTER_SECONDS": str(after)}


async def _finished_games(url: str) -> list[Game]:
    """They are public, and so also keep a card in the lobby. The long ones come first."""
    connection = await Connection.open(url)
    long: list[Game] = []
    short: list[Game] = []
    while len(long) + len(short) < GAMES:
        length = LONG if len(long) < LONG_GAMES else 0
        game = await Game.create(connection, visibility="public")
        while game.view.seq < length and game.view.status != "finished":
            await game.move(eager=())
        await game.resign()
        (long if game.view.seq >= LONG else short).append(game)
    connection.close()
    return long + short


def _export(server: Server, game: Game) -> bytes:
    return sha256(server.http.get(f"{game.path}/export").raise_for_status().content).digest()


def _moving(server: Server, game: Game) -> float:
    """A worker's part, done in this process."""
    archive = str(server.data / "archive")
    settings = Settings(redis_url=address_in(server.data), archive_url=archive, archive_after_seconds=0)
    with closing(Service(settings)) as service:
        start = process_time()
        service.archiving.archive(game.id)
        return process_time() - start


def _opening(server: Server, game: Game) -> float:
    """A view over HTTP, from a process that has never seen the game."""
    start = perf_counter()
    server.http.get(game.path).raise_for_status()
    return perf_counter() - start


def _expire_idempotency_entries(server: Server) -> int:
    with redis.Redis.from_url(address_in(server.data)) as store:
        return sum(store.pexpire(key, 0) for key in store.scan_iter(keys.ALL_IDEMPOTENCY, count=1000))


def _drop_the_lobby(server: Server) -> None:
    with redis.Redis.from_url(address_in(server.data)) as store:
        store.delete(*(key(each) for each in keys.PARTITIONS for key in (keys.shelves, keys.listings)))
