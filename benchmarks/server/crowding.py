"""How soon a person's bot opponent answers, while 200 endless games of bots are running."""

from time import perf_counter
from typing import Any

from benchmarks.server import rig
from benchmarks.server.rig import Figures
from tests.api.support import Client, Game, ok
from tests.support.processes import Server

ENDLESS = 200
ANSWERS = 100


def measure(rate_limit: str) -> Figures:
    """With `rate_limit` off the bots have no `bot_limit`, and take all the time that the worker has."""
    with (
        rig.scratch() as data,
        Server(data, processes=rig.PROCESSES, HOUSERULES_RATE_LIMIT=rate_limit) as server,
        Client(base_url=server.url, timeout=70) as client,
    ):
        endless = [client.open("politricks", [{"bot": "random"}], {"debt": 10**9}) for _ in range(ENDLESS)]
        before, begun = _seqs(endless), perf_counter()
        waits: list[float] = []
        while len(waits) < ANSWERS:
            waits += _waits_in(client.open(seats=[{"name": "Ann"}, {"bot": "standard"}], max_rounds=25))
        after = _seqs(endless)
        return rig.milliseconds(waits) | {
            "bot_records_per_second": (sum(after) - sum(before)) / (perf_counter() - begun),
            "bot_games_that_moved": sum(then < now for then, now in zip(before, after, strict=True)),
        }


def _seqs(games: list[Game]) -> list[int]:
    return [game.view()["seq"] for game in games]


def _waits_in(game: Game) -> list[float]:
    """From sending each command that leaves the bot to move, until a long poll has the bot's record."""
    waits, view = [], game.view(0)
    while view["status"] != "finished":
        if prompt := _own_prompt(view):
            sent = perf_counter()
            view = ok(game.post("/commands", 0, prompt["default"]))["game"]
            if view["status"] == "finished" or _own_prompt(view):
                continue
            assert ok(game.get("/records", after=view["seq"], wait=60))["records"], "the bot never answered"
            waits.append(perf_counter() - sent)
        else:
            game.get("/records", after=view["seq"], wait=60)
        view = game.view(0)
    return waits


def _own_prompt(view: dict[str, Any]) -> dict[str, Any] | None:
    return next((each for each in view["prompts"] if each["seat"] == 0), None)
