"""A process's tables are only a cache of the store."""

from eventstore import keys
from tests.api.support import refused


def commands_sent(valkey, request):
    """The names of the commands that the store is sent meanwhile. A script counts as one."""
    with valkey.client.monitor() as monitor:
        request()
        valkey.client.echo("done")
        seen = iter(monitor.next_command, None)
        sent = (each["command"].split()[0] for each in seen if each["client_type"] != "lua")
        return [name for name in iter(sent.__next__, "ECHO") if name not in ("HINCRBYFLOAT", "CLIENT")]


def test_a_command_and_a_view_each_take_one_round_trip(api, valkey):
    game = api.open(scenario={"first": 0, "dice": [1, 2]})
    game.view()

    assert commands_sent(valkey, lambda: game.send(0, "roll", key="one")) == ["EVALSHA"]
    assert commands_sent(valkey, game.view) == ["XRANGE"]


def test_another_process_loads_a_game_in_one_round_trip_however_long_it_is(start, valkey):
    game, other = start().open("sorry-democrat", 4), start(cached_games=1)
    for _ in range(8):
        latest = game.send(0, "draw", count=7)["game"]
        other.open().view()

        assert commands_sent(valkey, game.through(other).view) == ["ZRANGE", "XREVRANGE"]
        assert game.through(other).view(0)["state"] == latest["state"]


def test_the_cache_is_bounded_and_an_evicted_game_carries_on(start):
    api = start(cached_games=2)
    games = [api.open(scenario={"first": 0, "dice": [1, 2]}) for _ in range(5)]

    for command in ("roll", "buy"):
        for game in games:
            game.send(0, command)
    refused(api.get("/v1/games/unknown"), 404, "no_such_game")

    assert len(api.service.tables) == 2
    assert {game.view()["state"]["players"][0]["cash"] for game in games} == {1500 - 60}


def test_a_stale_table_does_not_refuse_what_has_become_legal(start):
    game = start().open(scenario={"first": 0, "dice": [1, 2]})
    game.view()
    game.through(start()).send(0, "roll")

    assert game.send(0, "buy")["record"]["seq"] == 3


def test_a_table_that_is_far_behind_catches_up(start):
    game = start().open("sorry-democrat", 4)
    game.view()
    elsewhere = game.through(start())
    for _ in range(2):
        latest = elsewhere.send(0, "draw", count=80)["game"]

    assert game.view(0)["state"] == latest["state"]


def test_a_record_lost_in_a_failover_is_forgotten_though_another_has_its_number(start, valkey):
    game = start().open()
    before = valkey.client.dump(keys.log(game.id))
    game.send(0, "chat", text="Lost")
    valkey.client.restore(keys.log(game.id), 0, before, replace=True)
    game.through(start()).send(0, "chat", text="Kept")

    game.send(0, "chat", text="Next")

    assert [record["command"]["text"] for record in game.records(after=1)] == ["Kept", "Next"]
