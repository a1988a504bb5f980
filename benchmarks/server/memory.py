"""What records weigh in the store, and whether a process grows with the number of games."""

import asyncio

from benchmarks.server import rig
from benchmarks.server.client import Connection, Game
from benchmarks.server.rig import Figures
from tests.support.processes import Server

WHOLE_GAMES = 8
FEW, MANY = 1_000, 10_000
CONNECTIONS = 4


def measure() -> Figures:
    with rig.houserules(processes=1) as server:
        return asyncio.run(_measure(server))


async def _measure(server: Server) -> Figures:
    connections = [await Connection.open(server.url) for _ in range(CONNECTIONS)]

    async def start(connection: Connection, games: int) -> None:
        for _ in range(games):
            await (await Game.create(connection)).move()

    async def finish(connection: Connection, games: int) -> int:
        records = 0
        for _ in range(games):
            game = await Game.create(connection, max_rounds=100)
            while game.view.status != "finished":
                await game.move()
            records += game.view.seq
        return records

    await asyncio.gather(*(start(each, FEW // CONNECTIONS) for each in connections))
    with_few, store_with_few = rig.api_megabytes(server), rig.store_bytes(server)
    await asyncio.gather(*(start(each, (MANY - FEW) // CONNECTIONS) for each in connections))
    with_many, store_with_many = rig.api_megabytes(server), rig.store_bytes(server)
    records = sum(await asyncio.gather(*(finish(each, WHOLE_GAMES // CONNECTIONS) for each in connections)))
    for connection in connections:
        connection.close()
    return {
        "bytes_per_record": (rig.store_bytes(server) - store_with_many) / records,
        "records_per_game": records / WHOLE_GAMES,
        "bytes_per_new_game": (store_with_many - store_with_few) / (MANY - FEW),
        f"process_mb_{FEW}": with_few,
        f"process_mb_{MANY}": with_many,
    }
