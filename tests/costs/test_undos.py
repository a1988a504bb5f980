"""An undo, and the vote on it, cost little however far back they go."""

import random
from functools import partial

import msgspec
import pytest

from domain.monopoly.model.commands import Bid, Decline
from domain.table import backlog
from domain.table.lineage import Abandoned, Rewind
from tests.api.support import ok, refused
from tests.costs import logs
from tests.costs.counting import calls_in
from tests.table.harness import caller, sit
from tests.table.shorthand import ANN, BOB


def played(commands):
    game = sit("monopoly", scenario={"first": 0, "players": [{"cash": 10_000}] * 2}, undo_limit=None)
    for seats, command in commands(game.table):
        game.recorder.execute(caller(seats), command, game.now)
    return game


@pytest.mark.parametrize("log", [logs.defaults, logs.hands_raised_and_undone])
def test_a_vote_to_go_back_to_the_start_costs_hardly_more_for_three_times_the_records(log):
    def cost(records):
        game = played(log(records))
        asking = calls_in(partial(game.send, ANN, "undo", to=1))
        assert game.reload().table.state.ballot
        return asking, calls_in(game.view), len(msgspec.json.encode(game.view()))

    for short, long in zip(cost(1100), cost(3300), strict=True):
        assert long - short < 3 * 1100  # It passes each undo, in a call or two, and reads none of them.


def test_ones_own_moves_are_taken_back_alone_however_many_they_are_without_reading_them():
    game = played(logs.hands_raised(1500))

    assert calls_in(partial(game.send, BOB, "undo", to=1)) < 1500
    assert game.log[-1].events[0].grounds == "alone"


@pytest.mark.parametrize("seed", range(20))
def test_what_is_abandoned_is_what_following_the_parents_leaves_out(seed):
    chooser = random.Random(seed)
    jumps = [(seq, chooser.randrange(1, seq - 1)) for seq in range(3, 60) if chooser.random() < 0.2]
    to, records = chooser.randrange(1, 60), chooser.sample(range(1, 61), 60)

    def line(seq):
        return {seq} | line(dict(jumps).get(seq, seq - 1)) if seq else set()

    now, then, abandoned, way = line(60), line(to), Abandoned(jumps), Rewind(jumps, to)
    assert {seq for seq in records if seq not in abandoned} == now
    assert way.last_in_common() == max(now & then)
    assert set(filter(way.undoes, records)) == now - then
    assert set(filter(way.restores, records)) == then - now


def test_corrections_cannot_pile_up_for_every_undo_to_repeat(api):
    game = logs.written(api, logs.in_turn(logs.roll, logs.corrections(backlog.MOST_CORRECTIONS - 1)))
    dispute = partial(game.attempt, game.token, "dispute", record=2, reason="More", correction=logs.A_DOLLAR)
    assert dispute().is_success

    refused(dispute(), 409, "limit_reached")
    cash = game.send(0, "buy")["game"]["state"]["players"][0]["cash"]
    assert cash == 10_000 - 60 + 16
    assert dispute().is_success


def test_an_auction_that_will_not_end_takes_only_defaults_and_an_undo(api, monkeypatch):
    monkeypatch.setattr(backlog, "MOST_MOVES", 10)

    def bidding(table):
        yield logs.ANN, Decline()
        for amount in range(1, 9):
            yield (table.open_prompts()[0].prompt.seat,), Bid(amount)

    game = logs.written(api, logs.in_turn(logs.roll, bidding))
    (prompt,) = game.view(game.token)["prompts"]

    refused(game.attempt(prompt["seat"], "bid", amount=9), 409, "limit_reached")
    ok(game.post("/commands", prompt["seat"], prompt["default"]))
    assert game.view()["prompts"][0]["kind"] != "auction"
    game.send(game.token, "undo", to=11)
    refused(game.attempt(prompt["seat"], "bid", amount=9), 409, "limit_reached")
    game.send(game.token, "undo", to=10)
