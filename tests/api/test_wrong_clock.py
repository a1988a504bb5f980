"""The machine's clock is an hour ahead for three seconds, and is then put right."""

from datetime import datetime

import pytest

from service import clock as machine
from tests.api.support import ok
from tests.support.waiting import eventually
from workers import jobs
from workers.dispatcher import Dispatcher

HOUR = 3600
ANN_AND_A_BOT = [{"name": "Ann"}, {"name": "Bot", "bot": "standard"}]


@pytest.fixture
def dispatch(api, redis_url):
    """Does what a worker would do at this moment."""
    queue = jobs.queue_at(redis_url)
    dispatcher = Dispatcher(api.service.store, queue)

    def dispatch():
        dispatcher.step(machine.now())
        for game in [game for job in queue.jobs for game in job.args[0]]:
            api.service.wake(game)
        queue.empty()

    return dispatch


def kinds(game):
    return [record["command"]["type"] for record in game.records(after=1)]


def seconds_left(view):
    return (
        datetime.fromisoformat(view["prompts"][0]["deadline"]) - datetime.fromisoformat(view["now"])
    ).total_seconds()


def test_a_turn_gets_its_time_again_and_then_runs_out_as_usual(clock, api, dispatch):
    game = api.open(turn_seconds=20)
    clock(HOUR)
    dispatch()

    for second in (3, 4, 23.9):  # The dispatcher notices at 3, and has the game looked at by 4.
        clock(second)
        dispatch()
    assert kinds(game) == ["extend"]

    clock(24.5)
    dispatch()
    assert kinds(game) == ["extend", "timeout"]
    assert ok(api.post("/v1/audits", content=game.get("/export").content))["verdict"] == "valid"


def test_a_slow_bot_goes_on(clock, api, dispatch):
    clock(HOUR)
    game = api.open(seats=ANN_AND_A_BOT, scenario={"first": 1}, bot_milliseconds=2000)
    dispatch()

    for second in (3, 4, 5, 7.5):
        clock(second)
        dispatch()

    assert kinds(game) == ["roll"]


def test_a_look_at_the_game_mends_it_where_only_the_apis_clock_was_wrong(clock, api):
    clock(HOUR)
    game = api.open(turn_seconds=20)

    clock(3)
    assert seconds_left(game.view()) == 20
    assert api.service.store.deadlines.of(game.id) == machine.now() + 20_000

    clock(8)
    game.send(0, "chat", text="What time is it?")
    assert seconds_left(game.view()) == 15
    assert api.service.store.deadlines.of(game.id) == machine.now() + 15_000


def test_another_process_counts_from_the_same_moment(start, monkeypatch):
    api, true_time = start(), machine.now
    with monkeypatch.context() as wrong:
        wrong.setattr(machine, "now", lambda: true_time() + HOUR * 1000)
        game = api.open(turn_seconds=600)

    eventually(lambda: seconds_left(game.view()) < 599.8)

    assert seconds_left(game.through(start()).view()) < 599.9
