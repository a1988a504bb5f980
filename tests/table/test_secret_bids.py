"""What the others can learn of a ceiling or a sealed bid, and what can be undone."""

import re

import pytest

from tests.table.harness import refused, sit
from tests.table.shorthand import ANN, BOB, CY, asked, audited, state


def auction(version=2, **options):
    """Ann declines Boardwalk, so the bidding order is Bob, Cy, Ann."""
    scenario = {"first": ANN, "players": [{"position": 36}, {}, {}], "dice": [1, 2]}
    scenario["properties"] = [{"square": 5, "owner": BOB}]
    game = sit("monopoly", 3, scenario=scenario, version=version, **options)
    game.send(ANN, "roll")
    game.send(ANN, "decline")
    return game


def all_that_is_shown(game, who):
    """Every view, record and export line, less the digests and signatures, which are salted."""
    views = [game.view(who, at=seq) for seq in range(1, game.seq + 1)]
    return re.sub(r"[\w+/=-]{32,}", "", f"{views}{game.records(who)}{game.export(who)}")


@pytest.mark.parametrize("who", [None, ANN, CY])
def test_two_ceilings_that_both_hold_cannot_be_told_apart(who):
    games = auction(), auction()
    for game, ceiling in zip(games, (300, 777), strict=True):
        game.send(BOB, "bid", amount=1, up_to=ceiling)
        game.send(CY, "bid", amount=150)
        game.send(ANN, "dispute", record=game.seq - 1, reason="Show me")

    assert all_that_is_shown(games[0], who) == all_that_is_shown(games[1], who)
    assert all_that_is_shown(games[0], BOB) != all_that_is_shown(games[1], BOB)


@pytest.mark.parametrize("who", [None, ANN, CY])
def test_a_sealed_bid_cannot_be_told_from_another_or_from_none(who):
    games = [auction(auction="sealed") for _ in range(3)]
    games[0].send(BOB, "bid", amount=300)
    games[1].send(BOB, "choose", option="c")
    games[2].send(BOB, "pass")

    assert len({all_that_is_shown(game, who) for game in games}) == 1


def test_a_bidder_sees_their_own_ceiling_and_everyone_does_in_the_finished_game():
    game = auction()
    game.send(BOB, "bid", amount=1, up_to=777)

    assert state(game.reload(), BOB)["auction"]["secret_bids"] == [{"seat": BOB, "amount": 777}]
    audited(game)
    assert "Bob will go up to $777." in str(game.records())


def test_version_1_has_no_ceilings():
    assert "Ask for version 2" in refused(auction(1), BOB, "bid", amount=1, up_to=300).detail


@pytest.mark.parametrize("version", [1, 2])
def test_a_bid_that_nobody_has_answered_is_public_and_can_be_undone_alone(version):
    game = auction(version)
    bid = game.send(BOB, "bid", amount=150)

    game.send(BOB, "undo", to=bid.seq - 1)

    assert (bid.secret, game.status, state(game)["auction"]["bid"]) == (False, "playing", 0)


@pytest.mark.parametrize("amount", [150, 400], ids=["an automatic raise", "passing the ceiling"])
def test_a_bid_that_has_tested_a_ceiling_cannot_be_undone_alone(amount):
    game = auction()
    game.send(BOB, "bid", amount=1, up_to=300)
    bid = game.send(CY, "bid", amount=amount)

    game.send(CY, "undo", to=bid.seq - 1)

    assert game.view()["vote"]["voters"] == [ANN, BOB]


def test_the_last_sealed_bid_cannot_be_undone_alone():
    game = auction(auction="sealed")
    for seat in (BOB, CY, ANN):
        last = game.send(seat, "bid", amount=100 - seat)

    game.send(ANN, "undo", to=last.seq - 1)

    assert game.status == "paused"
    audited(game)


def test_raising_cash_does_not_give_a_bidder_more_time():
    game = auction(answer_seconds=30)
    game.wait(20)

    game.send(BOB, "mortgage", square=5)

    assert asked(game) == [(BOB, "auction", 30)]


def test_a_sealed_auction_takes_one_answers_time_however_many_bid():
    game = auction(auction="sealed", answer_seconds=30)
    game.wait(10)
    game.send(CY, "bid", amount=5)

    game.wait(20)

    assert state(game)["players"][CY]["cash"] == 1495
    audited(game)


def test_two_ceilings_settle_in_one_round_what_would_take_eighty_raises():
    game = auction()
    opened = game.seq

    game.send(BOB, "bid", amount=1, up_to=80)
    game.send(CY, "bid", amount=2, up_to=79)
    game.send(ANN, "pass")
    game.send(CY, "pass")

    assert (game.seq - opened, state(game)["players"][BOB]["cash"]) == (4, 1500 - 80)
    audited(game)
