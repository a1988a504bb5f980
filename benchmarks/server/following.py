"""What it costs to follow a game: the bytes for one reader, and the server's CPU for a crowd."""

import asyncio
import zlib
from typing import Self

from benchmarks.server import rig
from benchmarks.server.client import Connection, Game
from benchmarks.server.rig import Figures
from cli.hosting.http_server import allow_many_sockets
from tests.support.processes import Server

GAMES, RECORDS = 5, 288
CROWD, ARRIVING_MOVES, MOVES = 500, 50, 250
WAYS = {"whole": ("1", False), "gzipped": ("1", True), "patched": ("patch", False), "lean": ("patch", True)}


class Stream:
    """Counts the bytes of its body as they were sent."""

    def __init__(self, connection: Connection, gzip: bool) -> None:
        self.connection, self.bytes = connection, 0
        self._inflate = zlib.decompressobj(wbits=31).decompress if gzip else bytes

    @classmethod
    async def open(cls, url: str, path: str, view: str, gzip: bool, token: str | None = None) -> Self:
        connection = await Connection.open(url)
        head = [f"GET {path}&view={view} HTTP/1.1", "Host: localhost"]
        head += ["Accept-Encoding: gzip"] * gzip + [f"Authorization: Bearer {token}"] * bool(token)
        connection.writer.write("\r\n".join([*head, "", ""]).encode())
        assert (await connection.reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 200")
        return cls(connection, gzip)

    async def chunk(self) -> bytes:
        size = int(await self.connection.reader.readline(), 16)
        self.bytes += size
        return self._inflate((await self.connection.reader.readexactly(size + 2))[:-2])

    async def reach(self, seq: int) -> None:
        while b"id: %d\n" % seq not in await self.chunk():
            pass


def bytes_sent() -> Figures:
    """Each record is flushed by itself, but for a `late` reader. Ratios are to whole views without gzip."""
    with rig.houserules(processes=1) as server:
        games = [asyncio.run(_bytes_of_a_game(server.url)) for _ in range(GAMES)]
    figures: Figures = {}
    for who in ("spectator", "seat"):
        total = {way: sum(game[who, way] for game in games) for way in WAYS}
        ratios = [game[who, "whole"] / game[who, "lean"] for game in games]
        figures |= {f"{who}_{way}_kb": total[way] / GAMES / 1000 for way in WAYS}
        figures |= {f"{who}_ratio": total["whole"] / total["lean"]}
        figures |= {f"{who}_late_ratio": total["whole"] / sum(game[who, "late"] for game in games)}
        figures |= {f"{who}_least": min(ratios), f"{who}_most": max(ratios)}
    return figures


async def _bytes_of_a_game(url: str) -> dict[tuple[str, str], int]:
    game = await Game.create(await Connection.open(url))
    path, readers = f"{game.path}/stream?after=0", {"spectator": None, "seat": game.seat_tokens[0]}
    streams = {
        (who, way): await Stream.open(url, path, *WAYS[way], token)
        for who, token in readers.items()
        for way in WAYS
    }
    while game.view.seq < RECORDS and game.view.status != "finished":
        await _move(game, list(streams.values()))
    for who, token in readers.items():
        streams[who, "late"] = await Stream.open(url, path, *WAYS["lean"], token)
        await streams[who, "late"].reach(game.view.seq)
    for each in (game, *streams.values()):
        each.connection.close()
    return {name: stream.bytes for name, stream in streams.items()}


def spectators(way: str) -> Figures:
    allow_many_sockets()
    with rig.houserules(processes=1) as server:
        one, crowd = (asyncio.run(_cpu_of_a_move(server, count, way)) for count in (1, CROWD))
    return {"one_ms": 1000 * one, "crowd_ms": 1000 * crowd, "ratio": crowd / one}


async def _cpu_of_a_move(server: Server, count: int, way: str) -> float:
    """Of the whole server, with its store. The spectators arrive at different moves, as real ones would."""
    game, streams = await Game.create(await Connection.open(server.url)), []
    for move in range(ARRIVING_MOVES):
        path = f"{game.path}/stream?after={game.view.seq}"
        streams += [
            await Stream.open(server.url, path, *WAYS[way]) for _ in range(move, count, ARRIVING_MOVES)
        ]
        await _move(game, streams)
    processes = server.family()
    before, moves = rig.cpu_seconds(processes), 0
    while moves < MOVES and game.view.status != "finished":
        await _move(game, streams)
        moves += 1
    used = rig.cpu_seconds(processes) - before
    for each in (game, *streams):
        each.connection.close()
    return used / moves


async def _move(game: Game, streams: list[Stream]) -> None:
    await game.move()
    for stream in streams:
        await stream.reach(game.view.seq)
