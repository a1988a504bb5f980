"""How version 2 changes depositor, realtor, homemaker and butler. Each case is played under both versions."""

import pytest

from tests.monopoly.table import (
    BOARDWALK,
    DARK_BLUE,
    HOTEL,
    ORANGE,
    POWER_TRADING,
    built,
    gives,
    mortgaged,
    player,
    refused,
    table,
)


@pytest.mark.parametrize(("version", "share"), [(1, 10), (2, 110)])
def test_the_depositor_takes_half_of_all_that_lifting_a_mortgage_costs(version, share):
    game = table(version=version, ann=player(owns=mortgaged(BOARDWALK)), bob=player(powers=["depositor"]))

    game.ann.unmortgage(BOARDWALK)

    assert (game.ann.cash, game.bob.cash) == (1500 - 220, 1500 + share)


def test_the_depositor_takes_half_of_the_principal_that_a_liquifier_pays():
    liquifier = player(owns=mortgaged(BOARDWALK), powers=["liquifier"])
    game = table(version=2, ann=liquifier, bob=player(powers=["depositor"]))

    game.ann.unmortgage(BOARDWALK)

    assert (game.ann.cash, game.bob.cash) == (1300, 1600)


def test_only_the_interest_is_halved_on_the_depositors_own_mortgage():
    game = table(version=2, ann=player(owns=mortgaged(BOARDWALK), powers=["depositor"]), bob=player())

    game.ann.unmortgage(BOARDWALK)

    assert game.ann.cash == 1500 - 200 - 10


def test_mortgaging_and_lifting_in_one_lap_prints_no_money():
    game = table(version=2, ann=player(owns=[BOARDWALK]), bob=player(powers=["depositor"]))

    game.ann.mortgage(BOARDWALK)
    game.ann.unmortgage(BOARDWALK)

    assert (game.ann.cash, game.bob.cash) == (1500 + 200 - 220, 1500 + 10)


def test_a_mortgage_is_old_once_its_owner_has_passed_go():
    game = table(version=2, ann=player(at=37, owns=[BOARDWALK]), bob=player(powers=["depositor"]))
    game.ann.mortgage(BOARDWALK)

    game.ann.roll(1, 2)
    game.ann.unmortgage(BOARDWALK)

    assert game.bob.cash == 1500 + 110


def test_a_new_mortgage_stays_new_in_another_players_hands():
    game = table(version=2, ann=player(owns=[BOARDWALK], powers=["depositor"]), bob=player())
    game.ann.mortgage(BOARDWALK)

    game.ann.offer(gives(game.ann, game.bob, squares=[BOARDWALK]))
    game.bob.accept()
    game.bob.unmortgage(BOARDWALK)

    assert (game.ann.cash, game.bob.cash) == (1500 + 200 + 10, 1500 - 20 - 200)


def test_a_new_mortgage_lifted_on_credit_is_still_new_when_the_tally_is_settled():
    game = table(
        version=2, ann=player(at=37, owns=[BOARDWALK], powers=["visa"]), bob=player(powers=["depositor"])
    )
    game.ann.mortgage(BOARDWALK)
    game.ann.unmortgage(BOARDWALK)

    game.ann.roll(1, 2)

    assert (game.ann.cash, game.bob.cash) == (1500 + 200 + 200 - 220, 1500 + 10)


def at_auction(version, **ann):
    game = table(version=version, ann=player(at=36, **ann), bob=player())
    game.ann.roll(1, 2)
    game.ann.decline()
    game.bob.pass_()
    return game


@pytest.mark.parametrize(("version", "paid"), [(1, 300), (2, 150)])
def test_the_realtor_pays_half_of_a_winning_bid(version, paid):
    game = at_auction(version, powers=["realtor"])

    game.ann.bid(300)

    assert (game.ann.cash, game.ann.deeds) == (1500 - paid, [BOARDWALK])


def test_the_realtor_may_bid_twice_their_cash():
    game = at_auction(2, powers=["realtor"], cash=150)

    with refused("could not pay"):
        game.ann.bid(302)
    game.ann.bid(301)

    assert game.ann.cash == 0


def test_a_realtors_bid_is_halved_before_a_proxys_cover():
    game = at_auction(2, powers=["realtor", "proxy"], cash=1500)

    game.ann.bid(1000)

    assert game.ann.cash == 1500 - (500 - 300)


def test_a_zapped_realtor_owes_the_whole_bid():
    game = table(version=2, ann=player(at=36, powers=["realtor"]), bob=player(zaps=1))
    game.ann.roll(1, 2)
    game.ann.decline()
    game.bob.pass_()

    game.ann.bid(300)
    game.bob.zap()

    assert game.ann.cash == 1200


@pytest.mark.parametrize(("version", "hoard"), [(1, (16, 6)), (2, (16 + 6, 6 + 2))])
def test_a_bankrupts_buildings_go_to_the_hoard(version, hoard):
    estate = [*built(ORANGE, 2), *built(DARK_BLUE, HOTEL)]
    game = table(version=version, ann=player(owns=estate), bob=player(powers=["homemaker"]), cat=player())

    game.ann.resign()

    assert tuple(game.bob.power("homemaker")["hoard"].values()) == hoard


def test_a_jailed_homemaker_gets_none_of_a_bankrupts_buildings():
    jailed = player(powers=["homemaker"], in_jail=True)
    game = table(version=2, ann=player(owns=built(ORANGE, 2)), bob=jailed, cat=player())

    game.ann.resign()

    assert game.bob.power("homemaker")["hoard"] == {"houses": 16, "hotels": 6}


def served(version, options=None):
    return table(
        options, version=version, ann=player(at=37), bob=player(at=37), cat=player(powers=["butler"])
    )


def both_pass_go(game):
    for seat in (game.ann, game.bob):
        seat.roll(1, 2)
        seat.end_turn()
    return 1700 - game.ann.cash, 1700 - game.bob.cash


@pytest.mark.parametrize(("version", "tips"), [(1, (5, 5)), (2, (5, 20))])
def test_the_butler_sets_a_tip_for_one_player(version, tips):
    game = served(version)

    game.cat.use("butler", seat=0, amount=5)

    assert both_pass_go(game) == tips


def test_a_tip_set_for_everyone_replaces_those_set_for_one():
    game = served(2)
    game.cat.use("butler", seat=0, amount=5)

    game.cat.use("butler", amount=12)

    assert both_pass_go(game) == (12, 12)


def test_a_new_butler_starts_with_the_whole_tip_from_everyone():
    game = served(2, POWER_TRADING)
    game.cat.use("butler", seat=1, amount=0)

    game.ann.offer(gives(game.cat, game.ann, powers=["butler"]))
    game.cat.accept()

    assert both_pass_go(game) == (-20, 20)


def test_a_tip_is_set_only_for_another_player_who_is_there():
    game = served(2)

    for seat in (2, 5):
        with refused("another player"):
            game.cat.use("butler", seat=seat, amount=5)
