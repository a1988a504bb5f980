"""Commands a second with 16 games at once: Houserules, a bare Flask route, and boardgame.io."""

import asyncio
import json
import os
import subprocess
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from time import perf_counter

import psutil

from benchmarks.server import rig
from benchmarks.server.client import Connection, Game
from benchmarks.server.rig import Figures
from cli.hosting import listening
from eventstore.embedded.child import Child
from eventstore.embedded.folder import owning
from eventstore.embedded.server import EmbeddedStore
from tests.support.node import NODE, node_modules

GAMES = 16
START_UP = 2
WARM_UP = 3
SECONDS = 10

Step = Callable[[], Awaitable[float | None]]
"""Does the next thing, and gives its duration if that was a command."""


def houserules(played: type[Game] = Game) -> Figures:
    async def player(connection: Connection, _: int) -> Step:
        game = await played.create(connection, max_rounds=100)

        async def step() -> float | None:
            nonlocal game
            if game.view.status == "finished":
                game = await played.create(connection, max_rounds=100)
                return None
            return await _timed(game.move())

        return step

    with rig.houserules() as server:
        return asyncio.run(_load(server.url, player, server.family))


def bare_flask() -> Figures:
    async def player(connection: Connection, number: int) -> Step:
        return lambda: _timed(connection.request(f"POST /game{number}", {"type": "roll", "prompt": "p31-0"}))

    with ExitStack() as stack:
        data = stack.enter_context(rig.scratch())
        store = stack.enter_context(EmbeddedStore(data, stack.enter_context(owning(data))))
        listener = stack.enter_context(listening.listen("127.0.0.1", 0))
        command = listening.http_server(listener, rig.PROCESSES, "benchmarks.server.floor")
        env = os.environ | {"REDIS_URL": store.url, "PYTHONPATH": str(Path(__file__).parents[2])}
        stack.callback(Child(command, env=env, pass_fds=[listener.fileno()]).stop)
        return asyncio.run(_load(listening.url_of(listener), player, lambda: psutil.Process().children(True)))


def boardgame_io(storage: str) -> Figures:
    node, folder = NODE.path(), Path(__file__).with_name("boardgameio")
    env = os.environ | {"NODE_ENV": "production", "NODE_PATH": str(node_modules(folder / "package.json"))}
    with rig.scratch() as data, ExitStack() as stack:
        host = Child([node, folder / "host.js", storage, data], env=env, stdout=subprocess.PIPE, text=True)
        stack.callback(host.stop)
        port = next(line.split()[1] for line in host.process.stdout or () if line.startswith("port "))
        load = [node, folder / "load.js", port, *map(str, (GAMES, WARM_UP, SECONDS))]
        return _figures(json.loads(subprocess.check_output(load, env=env, timeout=120)))


async def _load(
    url: str,
    player: Callable[[Connection, int], Awaitable[Step]],
    family: Callable[[], list[psutil.Process]],
) -> Figures:
    async def play(step: Step, seconds: float) -> list[float]:
        until, waits = perf_counter() + seconds, []
        while perf_counter() < until:
            if (wait := await step()) and perf_counter() < until:
                waits.append(wait)
        return waits

    async def play_all(seconds: float) -> list[float]:
        return [wait for waits in await asyncio.gather(*(play(s, seconds) for s in steps)) for wait in waits]

    await asyncio.sleep(START_UP)  # Or the first process to be ready would get every connection.
    connections = [await Connection.open(url) for _ in range(GAMES)]
    steps = await asyncio.gather(*(player(each, number) for number, each in enumerate(connections)))
    await play_all(WARM_UP)
    before = rig.cpu_seconds(family())
    waits = await play_all(SECONDS)
    spent = rig.cpu_seconds(family()) - before
    for connection in connections:
        connection.close()
    return _figures(waits) | {"server_cpu_ms": 1000 * spent / len(waits)}


async def _timed(action: Awaitable[object]) -> float:
    start = perf_counter()
    await action
    return perf_counter() - start


def _figures(waits: Sequence[float]) -> Figures:
    return {"per_second": len(waits) / SECONDS} | rig.milliseconds(waits)
