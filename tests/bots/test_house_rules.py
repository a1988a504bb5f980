import pytest

from tests.bots.seats import choice
from tests.monopoly.table import DARK_BLUE, ORANGE, built, classic, player, table


@pytest.mark.parametrize(("jail_rent", "command"), [(True, "roll"), (False, "pay_bail")])
def test_it_shelters_in_jail_only_while_its_own_buildings_still_earn(jail_rent, command):
    game = classic(
        {"house_rules": {"jail_rent": jail_rent}},
        version=2,
        ann=player(in_jail=True, owns=built(ORANGE, 5)),
        bob=player(owns=built(DARK_BLUE, 3)),
    )

    assert choice(game.ann)["type"] == command


@pytest.mark.parametrize(("jackpot", "command"), [(0, "pass"), (1000, "use")])
def test_it_turns_back_for_a_large_pot(jackpot, command):
    game = table(
        {"house_rules": {"jackpot": jackpot}},
        version=2,
        ann=player(at=23, powers=["about_face"]),
        bob=player(),
    )

    game.ann.roll(1, 2)

    assert choice(game.ann)["type"] == command


@pytest.mark.parametrize(("auctions", "command"), [(True, "decline"), (False, "buy")])
def test_a_proxy_waits_for_the_auction_only_if_there_will_be_one(auctions, command):
    game = table(
        {"house_rules": {"auctions": auctions}}, version=2, ann=player(powers=["proxy"]), bob=player()
    )

    game.ann.roll(1, 2)

    assert choice(game.ann)["type"] == command
