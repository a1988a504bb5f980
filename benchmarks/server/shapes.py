"""The ways in which a game or a request can be large, and the requests that are measured for each."""

from collections.abc import Callable, Iterator
from functools import partial
from secrets import token_hex
from typing import Any, NamedTuple

import httpx

from service import clock
from tests.api.support import Game, Process, bearer, ok
from tests.costs import logs
from tests.players.support import empty_outbox

RECEIVER = "http://127.0.0.1:9"
"""Of webhooks. No worker runs, so it is never called."""


class Request(NamedTuple):
    name: str
    send: Callable[[], httpx.Response]
    repeatable: bool = True


class Shape(NamedTuple):
    usual: int
    requests: Callable[[Process, int], Iterator[Request]]


def _long_game(commands: Callable[[int], Any]) -> Callable[[Process, int], Iterator[Request]]:
    def requests(api: Process, size: int) -> Iterator[Request]:
        game = logs.written(api, commands(size))
        last = game.view()["seq"]
        yield from _reads(game, last)
        yield from _commands(game, last)
        _end(api, game)
        yield from _afterwards(api, game, last)

    return requests


def _end(api: Process, game: Game) -> None:
    with api.service.tables.read(game.id) as live:
        live.commit(live.table.abandon("the benchmark is over", clock.now()))


def _reads(game: Game, last: int) -> Iterator[Request]:
    yield Request("view", partial(game.get, "", 0))
    yield Request("view at", partial(game.get, "", 0, at=last - 1))
    yield Request("records, first page", partial(game.get, "/records", 0, limit=1000))
    yield Request(
        "records, last page", partial(game.get, "/records", 0, after=max(0, last - 1000), limit=1000)
    )
    yield Request("finding", partial(game.get, f"/records/{last}/finding"))
    yield Request("materials", partial(game.get, "/materials"))
    yield Request("ticket", partial(game.post, "/tickets", 0))
    yield Request("check an invite", partial(game.post, "/invites/check", None, {"invite": "none"}))
    yield Request("preview of an undo", partial(game.post, "/previews", 0, {"type": "undo", "to": 1}))


def _commands(game: Game, last: int) -> Iterator[Request]:
    def command(name: str, seat: int | str, type: str, **fields: Any) -> Request:
        return Request(name, partial(game.attempt, seat, type, **fields), repeatable=False)

    yield command("chat", 0, "chat", text="Hello")
    yield Request("refused: a closed prompt", partial(game.attempt, 0, "roll", prompt="p1-1"))
    yield command("dispute", 0, "dispute", record=last, reason="That looks wrong")
    if game.view()["vote"]:
        yield Request("view of the dispute", game.get)
        game.send(1, "vote", approve=False)
    yield command("undo to record 1", 0, "undo", to=1)
    yield Request("view of the vote", game.get)
    yield command("vote", 1, "vote", approve=True)
    yield command("undo that undo", game.token, "undo", to=last)
    yield Request("new token", partial(game.post, "/tokens", 0), repeatable=False)


def _afterwards(api: Process, game: Game, last: int) -> Iterator[Request]:
    yield Request("fork", partial(game.post, "/forks", None, {"at": last}))
    yield Request("rematch", partial(game.post, "/rematch", game.token))
    yield Request("find the rematch", partial(game.get, "/rematch"))
    yield Request("export", partial(game.get, "/export"))
    yield Request("summary", partial(game.get, "/summary"))
    yield Request("stream with views", partial(_stream, api, f"{game.url}/stream?view=1", game.token, last))
    api.service.archiving.archive(game.id)
    yield Request("archived: view", partial(game.get, "", 1))


def _stream(api: Process, path: str, token: str, messages: int) -> httpx.Response:
    with api.stream("GET", path, headers=bearer(token)) as response:
        for chunk in response.iter_bytes():
            if (messages := messages - chunk.count(b"\ndata: ")) <= 0:
                break
    return response


def _archived(api: Process, size: int) -> Iterator[Request]:
    """The larger is as long as `max_records` lets a game be."""
    game = logs.written(api, logs.hands_raised(size - 2))
    _end(api, game)
    api.service.archiving.archive(game.id)
    yield Request("view", partial(game.get, "", 0))
    yield Request("view at", partial(game.get, "", 0, at=size // 2))
    yield Request("records", partial(game.get, "/records", 0, after=size // 2, limit=1000))


def _words(api: Process, size: int) -> Iterator[Request]:
    game = api.open(version=2, seats=8)
    for number in range(size):
        game.send(number % 8, "chat", text=f"Message {number}")
    yield Request("erase", partial(game.post, "/erasures", game.token, {"record": 2}), repeatable=False)
    yield Request("records", partial(game.get, "/records", 0, limit=1000))
    _end(api, game)
    yield Request("export", partial(game.get, "/export"))
    api.service.archiving.archive(game.id)
    yield Request("archived: erase", partial(game.post, "/erasures", game.token, {"record": 3}), False)


def _legs(api: Process, size: int) -> Iterator[Request]:
    legs = [
        {"from": giver, "to": taker, "cash": 1} for giver in range(8) for taker in range(8) if giver != taker
    ]
    game = api.open(seats=8, scenario={"first": 0})
    yield Request("offer", partial(game.attempt, 0, "offer_trade", transfers=legs[:size]), repeatable=False)
    yield Request("view", partial(game.get, "", game.token))


def _draws(api: Process, size: int) -> Iterator[Request]:
    """With every pawn at Start, nobody can move until a 1, a 2 or a Sorry! card comes."""
    game = api.open("sorry-democrat", 4, {"cards": ["3", "4", "5", "7", "8"] * 20})
    yield Request("draw", partial(game.attempt, 0, "draw", count=size), repeatable=False)


def _bodies(api: Process, size: int) -> Iterator[Request]:
    def create(**fields: Any) -> Callable[[], httpx.Response]:
        body = {"ruleset": "monopoly", "seats": [{"name": "Ann"}, {"name": "Bob"}]} | fields
        return partial(api.post, "/v1/games", json=body)

    game, unknown = api.open(), {f"{number:x}": 0 for number in range(size // 5)}
    yield Request("refused: seats", create(seats=[0] * size))
    yield Request("refused: legs", partial(game.attempt, 0, "offer_trade", transfers=[{}] * (size * 2 // 3)))
    yield Request("refused: unknown fields", create(options=unknown))
    yield Request("refused: wrong dice", create(scenario={"dice": [7] * (size * 10 // 32)}))
    yield Request("create with dice", create(scenario={"dice": [6] * (size * 10 // 32)}))


def _games(api: Process, size: int) -> Iterator[Request]:
    *_, game = (api.open(seats=[{"name": "Ann"}, {}], visibility="public") for _ in range(size))
    yield Request("lobby", partial(api.get, "/v1/games?limit=100"))
    yield Request("invite", partial(game.post, "/invites", 0, {"seat": 1}))
    yield Request("join", partial(game.post, "/join", None, {"name": "Bob"}), repeatable=False)
    for path in ("/v1/rulesets", "/v1/rulesets/powers-monopoly", "/v1/keys"):
        yield Request(path, partial(api.get, path))


def _own_games(api: Process, size: int) -> Iterator[Request]:
    token = ok(api.post("/v1/players", json={"name": "Ann"}))["token"]
    own = bearer(token)
    for _ in range(size):
        api.open(headers=own)
    empty_outbox(api)
    yield Request("new player", partial(api.post, "/v1/players", json={"name": "Bob"}))
    for path in ("/me", "/me/games", "/me/games?waiting=true", "/me/games?tag=none", "/webhooks", "/phrases"):
        yield Request(path, partial(api.get, f"/v1{path}", headers=own))
    yield Request("/me/exports", partial(api.get, "/v1/me/exports", headers=own), repeatable=False)
    yield Request("/me/stream", partial(_stream, api, "/v1/me/stream", token, size))
    yield Request("new webhook", partial(api.post, "/v1/webhooks", json={"url": RECEIVER}, headers=own))
    webhook = ok(api.get("/v1/webhooks", headers=own))["webhooks"][0]["id"]
    yield Request("delete a webhook", partial(api.delete, f"/v1/webhooks/{webhook}", headers=own), False)
    replace_token = partial(api.post, "/v1/me/tokens", headers=own | {"Idempotency-Key": token_hex(16)})
    yield Request("/me/tokens", replace_token, repeatable=False)
    own = bearer(ok(replace_token())["token"])
    yield Request("delete the player", partial(api.delete, "/v1/me", headers=own), repeatable=False)


def _audits(api: Process, size: int) -> Iterator[Request]:
    export = logs.written(api, logs.defaults(size)).get("/export", 0).content
    yield Request("audits", partial(api.post, "/v1/audits", content=export), repeatable=False)


SHAPES = {
    "records of play": Shape(2000, _long_game(logs.defaults)),
    "records of moves undone": Shape(
        3000, _long_game(lambda size: logs.in_turn(logs.hands_raised_and_undone(size), logs.hands_raised(2)))
    ),
    "records with undos that pass by every kept snapshot": Shape(
        2000, _long_game(lambda size: logs.snapshots_dodged(size + 20))
    ),
    "corrections made, then 50 undos": Shape(
        50, _long_game(lambda size: logs.in_turn(logs.defaults(4), logs.corrections(size), logs.undos(50)))
    ),
    "corrections waiting, then 50 undos": Shape(
        50, _long_game(lambda size: logs.in_turn(logs.roll, logs.corrections(size), logs.undos(50)))
    ),
    "messages under one question": Shape(
        200, _long_game(lambda size: logs.in_turn(logs.roll, logs.chat(size)))
    ),
    "moves under one question": Shape(
        240, _long_game(lambda size: logs.in_turn(logs.roll, logs.hands_raised(size)))
    ),
    "records of an archived game": Shape(10_000, _archived),
    "typed messages": Shape(200, _words),
    "legs in a trade": Shape(5, _legs),
    "cards in one draw": Shape(10, _draws),
    "items in a body": Shape(3200, _bodies),
    "games": Shape(100, _games),
    "games of one player": Shape(50, _own_games),
    "records audited": Shape(1000, _audits),
}
