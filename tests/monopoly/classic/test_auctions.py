"""Version 2's auctions. Ann lands on Boardwalk and declines it, so the bidding order is Bob, Cat, Ann."""

import pytest

from domain.kernel import Invalid
from tests.monopoly.table import (
    BALTIC,
    BOARDWALK,
    GREEN,
    LIGHT_BLUE,
    ORANGE,
    ORIENTAL,
    PINK,
    RED,
    built,
    classic,
    player,
    refused,
)
from tests.table.harness import sit

READING = 5


def auction(options=None, version=2, **players):
    game = classic(options, version, **{"ann": player(at=36), "bob": player(), "cat": player()} | players)
    game.ann.roll(1, 2)
    game.ann.decline()
    return game


def sealed(**players):
    return auction({"auction": "sealed"}, **players)


def leading(game):
    return game.seats[game.state.auction.leader], game.state.auction.bid


# Raising cash


def test_a_bidder_may_mortgage_and_sell_before_bidding():
    game = auction(bob=player(cash=10, owns=[READING, *built(ORANGE, 1)]))

    game.bob.mortgage(READING)
    game.bob.sell(ORANGE[0])
    game.bob.bid(10 + 100 + 50)

    assert leading(game) == (game.bob, 160)


def test_in_version_1_a_bidder_has_only_their_cash():
    game = auction(version=1, bob=player(cash=10, owns=[READING]))

    with refused("raise a hand"):
        game.bob.mortgage(READING)


@pytest.mark.parametrize(("version", "bid", "asked"), [(2, 99, "Cat"), (2, 100, "Ann"), (1, 99, "Ann")])
def test_a_player_with_no_cash_is_asked_if_mortgaging_could_beat_the_bid(version, bid, asked):
    game = auction(version=version, cat=player(cash=0, owns=[READING]))

    game.bob.bid(bid)

    assert game.asked == {asked: "auction"}


# Ceilings


def test_against_150_a_ceiling_of_300_bids_151():
    game = auction()
    game.bob.send("bid", amount=1, up_to=300)
    assert leading(game) == (game.bob, 1)

    game.cat.bid(150)

    assert leading(game) == (game.bob, 151)
    assert game.story[-3:] == ["Bob's ceiling holds.", "Cat bids $150.", "Bob bids $151."]


def test_whoever_a_ceiling_outbids_is_asked_again_in_their_turn():
    game = auction()
    game.bob.send("bid", amount=1, up_to=300)
    game.cat.bid(150)

    game.ann.pass_()
    game.cat.pass_()

    assert (game.owner(BOARDWALK), game.bob.cash) == (game.bob, 1500 - 151)


@pytest.mark.parametrize(
    ("min_raise", "bobs", "cats", "leader", "price"),
    [
        pytest.param(1, 300, {"amount": 20, "up_to": 200}, "bob", 201, id="the lower comes second"),
        pytest.param(1, 200, {"amount": 20, "up_to": 300}, "cat", 201, id="the higher comes second"),
        pytest.param(1, 200, {"amount": 250, "up_to": 300}, "cat", 250, id="never less than was bid"),
        pytest.param(1, 200, {"amount": 250}, "cat", 250, id="a plain bid above it"),
        pytest.param(10, 300, {"amount": 150}, "bob", 160, id="by the least raise"),
        pytest.param(10, 300, {"amount": 295}, "bob", 300, id="no more than its ceiling"),
        pytest.param(10, 300, {"amount": 20, "up_to": 305}, "cat", 305, id="nor the newcomer's"),
        pytest.param(1, 300, {"amount": 20, "up_to": 300}, "bob", 300, id="a tie of ceilings"),
        pytest.param(1, 300, {"amount": 300}, "bob", 300, id="a tie with a bid"),
    ],
)
def test_ceilings_resolve_in_one_step(min_raise, bobs, cats, leader, price):
    game = auction({"min_raise": min_raise})
    game.bob.send("bid", amount=1, up_to=bobs)

    game.cat.send("bid", **cats)

    assert leading(game) == (getattr(game, leader), price)
    assert len(game.events("bid_placed")) <= 3


def test_a_tie_goes_to_the_first_in_bidding_order_even_if_they_came_to_it_last():
    game = auction()
    game.bob.bid(1)
    game.cat.send("bid", amount=2, up_to=300)
    game.ann.pass_()

    game.bob.send("bid", amount=3, up_to=300)

    assert leading(game) == (game.bob, 300)


@pytest.mark.parametrize(("bid", "leader", "price"), [(195, "bob", 200), (201, "cat", 201)])
def test_a_ceiling_bids_no_more_than_its_owner_can_pay(bid, leader, price):
    game = auction({"min_raise": 10}, bob=player(cash=200))
    game.bob.send("bid", amount=1, up_to=1000)

    game.cat.bid(bid)

    assert leading(game) == (getattr(game, leader), price)


def test_a_ceiling_that_was_passed_bids_no_more():
    game = auction()
    game.bob.send("bid", amount=1, up_to=100)
    game.cat.bid(120)
    game.ann.pass_()
    game.bob.bid(121)

    game.cat.bid(122)

    assert (leading(game), game.asked) == ((game.cat, 122), {"Bob": "auction"})


def test_the_ceiling_of_a_player_who_has_resigned_bids_no_more():
    game = auction()
    game.bob.send("bid", amount=1, up_to=300)
    game.bob.resign()

    game.cat.bid(2)

    assert leading(game) == (game.cat, 2)


def test_a_ceiling_below_its_own_bid_is_refused():
    with refused("cannot be below"):
        auction().bob.send("bid", amount=50, up_to=49)


# The least raise


@pytest.mark.parametrize(
    ("options", "version", "least"), [({"min_raise": 25}, 2, 26), ({}, 2, 2), ({}, 1, 2)]
)
def test_bids_start_at_1_and_rise_by_the_least_raise(options, version, least):
    game = auction(options, version)
    game.bob.bid(1)

    with refused("The lowest bid is now"):
        game.cat.bid(least - 1)
    game.cat.bid(least)

    assert leading(game) == (game.cat, least)


@pytest.mark.parametrize("option", [{"min_raise": 10}, {"auction": "sealed"}])
def test_version_1_has_neither_option(option):
    with pytest.raises(Invalid, match="Ask for version 2"):
        sit("monopoly", **option)


# Sealed bids


def test_everyone_bids_at_once_and_the_highest_pays_their_bid():
    game = sealed()
    assert game.asked == {"Bob": "auction", "Cat": "auction", "Ann": "auction"}

    game.cat.bid(250)
    game.ann.pass_()
    game.bob.bid(100)

    assert (game.owner(BOARDWALK), game.cat.cash, game.bob.cash) == (game.cat, 1250, 1500)
    assert "The sealed bids are opened: $250 from Cat and $100 from Bob." in game.story


def test_a_tie_of_sealed_bids_goes_to_the_first_in_bidding_order():
    game = sealed()

    for seat in (game.ann, game.cat, game.bob):
        seat.bid(100)

    assert game.owner(BOARDWALK) == game.bob


def test_a_sealed_bid_is_made_once_and_takes_no_ceiling():
    game = sealed()

    with refused("no `up_to`"):
        game.bob.send("bid", amount=1, up_to=300)
    game.bob.bid(100)
    with refused():
        game.bob.bid(200)


def test_with_no_sealed_bid_the_bank_keeps_the_deed():
    game = sealed(cat=player(cash=0))
    assert list(game.asked) == ["Bob", "Ann"]

    game.time_out()

    assert (game.owner(BOARDWALK), game.asked) == (None, {"Ann": "end_turn"})


def test_a_sealed_bidder_may_raise_cash_first():
    game = sealed(bob=player(cash=0, owns=[READING]))
    game.cat.bid(99)

    game.bob.mortgage(READING)
    game.bob.bid(100)
    game.ann.pass_()

    assert (game.owner(BOARDWALK), game.bob.cash) == (game.bob, 0)


def test_a_bankrupts_deeds_are_sold_by_sealed_bids_too():
    game = classic({"auction": "sealed"}, 2, ann=player(owns=[BALTIC]), bob=player(), cat=player())

    game.ann.resign()

    assert game.asked == {"Bob": "auction", "Cat": "auction"}


# Building shortages


def last_house(options):
    """The Bank has one house, which Ann orders and Bob wants."""
    others = [*built(RED, 4), *built(GREEN, 4), *built(PINK, 2), *built(ORANGE[:2], 0), *built(ORANGE[2], 1)]
    game = classic(options, 2, ann=player(owns=[1, BALTIC]), bob=player(owns=[*others, *LIGHT_BLUE, READING]))
    game.ann.build(BALTIC)
    game.bob.build(ORIENTAL)
    return game


def test_a_building_is_auctioned_openly_at_a_table_of_sealed_bids():
    game = last_house({"auction": "sealed"})
    assert game.asked == {"Bob": "auction"}

    game.bob.send("bid", amount=50, up_to=90)
    game.ann.bid(70)
    game.ann.pass_()

    assert (game.buildings(ORIENTAL), game.bob.cash) == (1, 1500 - 71)


def test_a_bidder_for_a_building_may_mortgage_but_not_upset_what_is_bid_for():
    game = last_house({})

    with refused("only mortgage deeds of other groups"):
        game.bob.mortgage(LIGHT_BLUE[1])
    with refused("only mortgage deeds of other groups"):
        game.bob.sell(RED[0])
    game.bob.mortgage(READING)

    assert (game.bob.cash, game.asked) == (1600, {"Bob": "auction"})
