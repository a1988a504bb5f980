import pytest

from tests.monopoly.classic.positions import bank, cash, oranges
from tests.monopoly.powers.scenes import copy, insect
from tests.monopoly.table import (
    BALTIC,
    HOTEL,
    NEW_YORK,
    ORANGE,
    PINK,
    POWER_TRADING,
    PURPLE,
    built,
    player,
    refused,
    table,
)


def bob_building(owns=ORANGE, ann=None, **bob):
    return table(bob=player(owns=owns, **bob), ann=player(powers=["homemaker"], **(ann or {})))


def hoard(seat):
    return tuple(seat.power("homemaker")["hoard"].values())


def test_example_a_hoard_house_costs_double_and_she_gets_it_all():
    game = bob_building()
    assert (hoard(game.ann), bank(game)) == ((16, 6), (16, 6))

    game.bob.build(NEW_YORK, source="hoard")

    assert (cash(game), hoard(game.ann), bank(game)) == ([1300, 1700], (15, 6), (16, 6))


def test_a_zap_fails_the_purchase():
    game = bob_building(zaps=1)
    game.bob.build(NEW_YORK, source="hoard")

    game.bob.zap()

    assert (cash(game), game.buildings(NEW_YORK)) == ([1500, 1500], 0)


def test_or_the_zap_sends_sold_buildings_to_the_bank():
    game = bob_building(oranges(1, 1, 1), zaps=1)
    game.bob.sell(NEW_YORK)

    game.bob.zap()

    assert (hoard(game.ann), bank(game)) == ((16, 6), (14, 6))


def test_while_she_is_in_jail_the_hoard_is_kept_shut_and_sales_go_to_the_bank():
    game = bob_building(oranges(1, 1, 1), ann={"in_jail": True})

    with refused("no hoard to buy from"):
        game.bob.build(NEW_YORK, source="hoard")
    game.bob.sell(NEW_YORK)

    assert (hoard(game.ann), bank(game)) == ((16, 6), (14, 6))


def test_nobody_is_asked_so_there_is_no_timeout_and_the_source_defaults_to_the_bank():
    game = bob_building()

    game.bob.build(NEW_YORK)

    assert (cash(game), bank(game), game.asked) == ([1400, 1500], (15, 6), {"Bob": "roll"})


def test_her_own_hoard_houses_cost_the_normal_price_paid_to_the_bank():
    game = table(ann=player(powers=["homemaker"], owns=ORANGE), bob=player())

    game.ann.build(*ORANGE, source="hoard")

    assert (cash(game), hoard(game.ann)) == ([1200, 1500], (13, 6))


def test_a_sold_house_joins_the_hoard_and_the_bank_pays_for_it():
    game = bob_building(oranges(1, 1, 1))

    game.bob.sell(NEW_YORK)

    assert (cash(game), hoard(game.ann), bank(game)) == ([1550, 1500], (17, 6), (13, 6))


def test_a_sold_hotel_joins_the_hoard_and_breaks_into_the_banks_houses():
    game = bob_building(built(PURPLE, HOTEL))

    game.bob.sell(BALTIC)

    assert (hoard(game.ann), bank(game)) == ((16, 7), (12, 4))


def test_houses_exchanged_for_a_hoard_hotel_go_to_the_bank():
    game = bob_building(built(PURPLE, 4))

    game.bob.build(BALTIC, source="hoard")

    assert (hoard(game.ann), bank(game)) == ((16, 5), (12, 6))


def test_the_hoard_sells_no_more_than_it_has():
    game = bob_building(ORANGE + PINK, cash=9000)

    with refused("The hoard has only 16 houses and 6 hotels"):
        game.bob.build(*(ORANGE + PINK) * 3, source="hoard")


def test_the_last_hoard_house_is_auctioned_and_the_winner_pays_double_the_bid():
    game = table(
        bob=player(owns=ORANGE + PINK, cash=9000), cat=player(owns=PURPLE), ann=player(powers=["homemaker"])
    )
    game.bob.build(*ORANGE * 4, *PINK, source="hoard")
    game.bob.build(11, source="hoard")
    game.cat.build(BALTIC, source="hoard")

    game.cat.bid(120)
    game.bob.pass_()

    assert (game.buildings(BALTIC), game.cat.cash, game.ann.cash) == (1, 1500 - 240, 1500 + 3000 + 240)


def test_the_hoard_travels_with_the_power():
    game = table(POWER_TRADING, ann=player(powers=["homemaker"], owns=ORANGE), bob=player())
    game.ann.hand_over("homemaker", game.bob)

    game.ann.build(NEW_YORK, source="hoard")

    assert (cash(game), hoard(game.bob)) == ([1300, 1700], (15, 6))


def test_a_copy_starts_empty_and_gains_only_what_the_original_cannot_take():
    game = table(cat=insect(owns=oranges(1, 1, 1), zaps=1), ann=player(powers=["homemaker"]))
    copy(game.cat, "homemaker")
    game.cat.sell(16)
    game.cat.pass_()
    assert (hoard(game.ann), hoard(game.cat)) == ((17, 6), (0, 0))

    game.cat.sell(18)
    game.cat.zap()

    assert (hoard(game.ann), hoard(game.cat)) == ((17, 6), (1, 0))


def test_an_order_too_big_for_both_hoards_is_told_of_the_originals():
    game = table(cat=insect(owns=ORANGE + PINK, cash=9000), ann=player(powers=["homemaker"]))
    copy(game.cat, "homemaker")

    with refused("only 16 houses"):
        game.cat.build(*(ORANGE + PINK) * 3, source="hoard")


def test_when_she_is_bankrupt_the_hoard_goes_to_the_bank():
    game = table(ann=player(powers=["homemaker"]), bob=player(), cat=player())

    game.ann.resign()

    assert bank(game) == (32, 12)


@pytest.mark.version_1_only
def test_a_bankrupts_buildings_go_to_the_bank():
    game = table(bob=player(owns=oranges(1, 1, 1)), ann=player(powers=["homemaker"]), cat=player())

    game.bob.resign()

    assert (hoard(game.ann), bank(game)) == ((16, 6), (16, 6))
