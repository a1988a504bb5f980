"""A log is read without a request's limits, so the audit must see for itself that they were kept."""

import pytest

from domain.monopoly.model.commands import OfferTrade, Transfer
from domain.table.commands import Chat
from records import codec
from records.audit import audit
from tests.records.forging import lines_of, resealed
from tests.table.harness import caller, fork, sit
from tests.table.shorthand import audited


def with_a_server_that_checks_nothing(command):
    game = sit("monopoly", scenario={"first": 0}, max_rounds=1)
    game.recorder.execute(caller(0), command, game.now)
    return game.play()


@pytest.mark.parametrize(
    ("command", "limit"),
    [(Chat("a" * 501), "length <= 500"), (OfferTrade((Transfer(0, 1, 5), Transfer(1, 0, -5))), ">= 0")],
)
def test_a_command_that_no_request_could_hold_is_read_back_but_fails_the_audit(command, limit):
    game = with_a_server_that_checks_nothing(command)
    entries = list(game.recorder.entries())

    assert [codec.decode(codec.encode(each, game.table.ruleset)) for each in entries] == entries
    problem = audit(game.export()).problem
    assert problem.record == 2 and limit in problem.message


def test_a_forks_opening_moves_are_held_to_the_limits_before_the_rules_see_them():
    source = sit("monopoly", scenario={"first": 0, "dice": [1, 2]}, max_rounds=1)
    source.send(0, "roll")
    forked = fork(source.play(), 2)
    audited(forked)
    header, records, _ = lines_of(forked.export())
    origin = next(event["origin"] for event in records[0]["events"] if "origin" in event)
    origin["moves"][-1][2] = {"type": "offer_trade", "transfers": [{"from": 0, "to": 1}] * 20_000}

    problem = audit(resealed(header, records)).problem

    assert problem.record == 1 and "length <= 56" in problem.message
