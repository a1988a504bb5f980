import pytest

from tests.monopoly.table import BOARDWALK, ILLINOIS, PARK_PLACE, player, table


def bob_reaches_boardwalk(ann=None, **bob):
    game = table(bob=player(at=36, **bob), ann=player(powers=["realtor"], **ann or {}))
    game.bob.roll(1, 2)
    return game


def test_example_bob_pays_ann_half_for_boardwalk():
    game = bob_reaches_boardwalk()

    game.bob.buy()
    game.bob.use("realtor")

    assert (game.bob.cash, game.ann.cash, game.bob.deeds) == (1300, 1700, [BOARDWALK])


def test_example_ann_pays_the_bank_half_for_park_place():
    game = table(ann=player(at=34, powers=["realtor"]), bob=player())

    game.ann.roll(1, 2)
    assert game.ann.labels[0] == "Buy for $175"
    game.ann.buy()

    assert (game.ann.cash, game.ann.deeds) == (1500 - 175, [PARK_PLACE])


@pytest.mark.parametrize(("choice", "cash"), [("buy", 1100), ("decline", 1500)])
def test_after_a_zap_the_buyer_pays_the_bank_in_full_or_declines(choice, cash):
    game = bob_reaches_boardwalk(zaps=1)
    game.bob.buy()
    game.bob.use("realtor")

    game.bob.zap()
    game.bob.send(choice)

    assert (game.bob.cash, game.ann.cash) == (cash, 1500)


def test_in_jail_she_sells_nothing():
    game = bob_reaches_boardwalk({"in_jail": True})

    game.bob.buy()

    assert (game.bob.cash, game.ann.cash) == (1100, 1500)


def test_on_timeout_the_buyer_buys_through_her():
    game = bob_reaches_boardwalk()
    game.bob.buy()

    game.time_out()

    assert (game.bob.cash, game.ann.cash) == (1300, 1700)


def test_the_buyer_may_pay_the_bank_to_keep_the_money_from_her():
    game = bob_reaches_boardwalk()
    game.bob.buy()

    game.bob.pass_()

    assert (game.bob.cash, game.ann.cash) == (1100, 1500)


def test_a_buyer_who_can_afford_only_half_is_not_asked():
    game = bob_reaches_boardwalk(cash=200)

    game.bob.buy()

    assert (game.bob.cash, game.ann.cash, game.bob.deeds) == (0, 1700, [BOARDWALK])


@pytest.mark.version_1_only
def test_auctions_are_not_discounted():
    game = bob_reaches_boardwalk()
    game.bob.decline()

    game.ann.bid(100)
    game.bob.pass_()

    assert game.ann.cash == 1400


def test_deeds_bought_from_players_are_not_discounted():
    game = table(ann=player(at=21, powers=["realtor", "land_grabber"]), bob=player(owns=[ILLINOIS]))
    game.ann.roll(1, 2)

    game.ann.use("land_grabber")

    assert game.ann.cash == 1500 - 20 - 480


def test_two_realtors_discounts_never_stack():
    game = table(ann=player(at=36, powers=["insect"]), bob=player(powers=["realtor"]))
    game.ann.roll(3, 4)
    game.ann.buy()

    game.ann.use("realtor")

    assert (game.ann.cash, game.bob.cash) == (1700 - 30, 1530)


def test_the_copy_acts_if_the_original_is_turned_down():
    game = table(ann=player(at=36, powers=["insect"]), bob=player(powers=["realtor"]))
    game.ann.roll(3, 4)
    game.ann.buy()

    game.ann.pass_()

    assert (game.ann.cash, game.bob.cash) == (1700 - 30, 1500)
