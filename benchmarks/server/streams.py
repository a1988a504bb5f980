"""2,000 open streams on one API process: how soon a record reaches its readers, and what they weigh."""

import asyncio
import re
from itertools import cycle, islice
from time import perf_counter

from benchmarks.server import rig
from benchmarks.server.client import Connection, Game
from benchmarks.server.following import Stream
from benchmarks.server.rig import Figures
from cli.hosting.http_server import allow_many_sockets
from tests.support.processes import Server

GAMES, READERS_EACH = 500, 4
COMMANDS_PER_SECOND, SECONDS = 100, 20
SENDERS = 10
EVENT_ID = re.compile(rb"^id: ?(\d+)$", re.MULTILINE)


def measure(*, lean: bool = False) -> Figures:
    """A `lean` reader has a seat of its own, and asks for patches and gzip."""
    allow_many_sockets()
    with rig.houserules(processes=1) as server:
        return asyncio.run(_measure(server, lean))


async def _measure(server: Server, lean: bool) -> Figures:
    """The clock starts when the command is sent, which is before the append."""
    senders = [await Connection.open(server.url) for _ in range(SENDERS)]
    games = [await Game.create(sender) for sender in islice(cycle(senders), GAMES)]
    sent: dict[tuple[str, int], float] = {}
    delays: list[float] = []

    async def read(game: Game, stream: Stream) -> None:
        try:
            while True:
                if found := EVENT_ID.search(await stream.chunk()):
                    delays.append(perf_counter() - sent[game.id, int(found[1])])
        finally:
            stream.connection.close()

    async def send(offset: int, start: float) -> None:
        turns = range(offset, COMMANDS_PER_SECOND * SECONDS, SENDERS)
        for turn, game in zip(turns, cycle(games[offset::SENDERS])):
            await asyncio.sleep(start + turn / COMMANDS_PER_SECOND - perf_counter())
            sent[game.id, game.view.seq + 1] = perf_counter()
            await game.move()

    readers = [
        asyncio.create_task(read(game, await _stream(server.url, game, seat, lean)))
        for seat in range(READERS_EACH)
        for game in games
    ]
    await asyncio.gather(*(send(offset, perf_counter() + 1) for offset in range(SENDERS)))
    await asyncio.sleep(2)
    megabytes = rig.api_megabytes(server)
    for reader in readers:
        reader.cancel()
    for sender in senders:
        sender.close()
    assert len(delays) == len(sent) * READERS_EACH, "A reader missed a record."
    return rig.milliseconds(delays) | {"process_mb": megabytes}


async def _stream(url: str, game: Game, seat: int, lean: bool) -> Stream:
    path, token = f"{game.path}/stream?after={game.view.seq}", game.seat_tokens[seat] if lean else game.token
    return await Stream.open(url, path, "patch" if lean else "0", lean, token)
