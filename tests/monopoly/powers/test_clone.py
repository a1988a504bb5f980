import pytest

from tests.monopoly.classic.positions import cash
from tests.monopoly.powers.scenes import copy, insect
from tests.monopoly.table import (
    BALTIC,
    BOARDWALK,
    DARK_BLUE,
    HOTEL,
    POWER_TRADING,
    PURPLE,
    built,
    gives,
    mortgaged,
    player,
    refused,
    table,
)

TWO_HOUSES_EACH = built(PURPLE + DARK_BLUE, 2)


def bob_on_baltic(owns=TWO_HOUSES_EACH, zaps=0, **ann):
    game = table(bob=player(zaps=zaps), ann=player(powers=["clone"], owns=owns, **ann))
    game.bob.roll(1, 2)
    return game


@pytest.mark.version_1_only
def test_example_baltic_charges_boardwalks_600():
    game = bob_on_baltic()

    game.ann.use("clone", square=BOARDWALK)

    assert cash(game) == [900, 2100]
    assert game.story[-1] == "Bob pays Ann $600 in rent on Baltic Avenue ($60, made $600 by clone)."


def test_after_a_zap_the_rent_is_normal():
    game = bob_on_baltic(zaps=1)
    game.ann.use("clone", square=BOARDWALK)

    game.bob.zap()

    assert game.bob.cash == 1440


def test_in_jail_the_rent_is_normal():
    assert bob_on_baltic(in_jail=True).bob.cash == 1440


def test_a_timeout_charges_the_highest_rent():
    game = bob_on_baltic()

    game.time_out()

    assert game.bob.cash == 900


def test_a_timeout_never_lowers_the_rent():
    game = bob_on_baltic(built(PURPLE, 2))
    assert game.ann.labels == ["Charge Mediterranean Avenue's $30", "No"]

    game.time_out()

    assert game.bob.cash == 1440


def test_four_houses_do_not_match_a_hotel():
    game = bob_on_baltic([*built(PURPLE, 4), *built(37, 4), *built(39, HOTEL)])

    with refused(r"Charge Park Place's \$1,300; Charge Mediterranean"):
        game.ann.use("clone", square=BOARDWALK)


def test_bare_streets_match_with_the_chosen_streets_doubling():
    game = bob_on_baltic([BALTIC, *DARK_BLUE])

    game.ann.use("clone", square=BOARDWALK)

    assert game.bob.cash == 1400


def test_the_landed_streets_doubling_does_not_carry_over():
    game = bob_on_baltic([*PURPLE, BOARDWALK])

    game.ann.use("clone", square=BOARDWALK)

    assert game.bob.cash == 1450


def test_a_mortgaged_street_or_a_railroad_is_no_match():
    game = bob_on_baltic([BALTIC, 5, *mortgaged(BOARDWALK)])

    assert (game.bob.cash, game.asked) == (1496, {"Bob": "end_turn"})


def test_a_railroad_cannot_charge_a_streets_rent():
    game = table(bob=player(), ann=player(powers=["clone"], owns=[5, BOARDWALK]))

    game.bob.roll(2, 3)

    assert game.bob.cash == 1475


def test_she_is_not_asked_when_every_match_has_the_same_rent():
    game = table(bob=player(), ann=player(powers=["clone"], owns=[6, 8]))

    game.bob.roll(2, 4)

    assert game.asked == {"Bob": "end_turn"}


def test_a_curse_on_the_chosen_street_does_not_split_the_rent():
    game = table(
        cat=player(at=36, powers=["witch"]),
        bob=player(),
        ann=player(powers=["clone"], owns=[BALTIC, BOARDWALK]),
    )
    game.cat.roll(1, 2)
    game.ann.pass_()
    game.cat.use("witch")
    game.cat.end_turn()
    game.bob.roll(1, 2)

    game.ann.use("clone", square=BOARDWALK)

    assert (cash(game), len(game.effects("curse"))) == ([1450, 1450, 1600], 1)


def test_with_the_original_and_a_copy_she_still_chooses_once():
    game = table(POWER_TRADING, ann=insect(owns=TWO_HOUSES_EACH), bob=player(powers=["clone"]))
    copy(game.ann, "clone")
    game.ann.offer(gives(game.bob, game.ann, powers=["clone"]))
    game.bob.accept()
    game.pass_turns_until(game.bob)
    game.bob.roll(1, 2)

    game.ann.use("clone", square=BOARDWALK)

    assert (game.bob.cash, game.asked) == (900, {"Bob": "end_turn"})
