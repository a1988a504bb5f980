"""The rulebook's worked interactions. Whoever is named first at a table plays first."""

import pytest

from tests.monopoly.classic.positions import cash
from tests.monopoly.table import (
    BALTIC,
    BOARDWALK,
    CONNECTICUT,
    DARK_BLUE,
    PACIFIC,
    PARK_PLACE,
    RED,
    built,
    mortgaged,
    player,
    table,
)


def test_1_mobile_home_collects_before_usurer_and_clone_gets_nothing():
    def dan_lands_on_baltic():
        game = table(
            dan=player(zaps=1),
            ann=player(powers=["clone"], owns=[*mortgaged(BALTIC), BOARDWALK]),
            bob=player(at=BALTIC, powers=["mobile_home"]),
            cat=player(powers=["usurer"]),
        )
        game.dan.roll(1, 2)
        return game

    game = dan_lands_on_baltic()
    game.dan.pass_()
    assert cash(game) == [1480, 1500, 1520, 1500]

    game = dan_lands_on_baltic()
    game.dan.zap()
    assert cash(game) == [1496, 1500, 1500, 1504]


def test_2_a_mobile_home_is_a_house_that_clone_can_match():
    game = table(
        bob=player(),
        ann=player(at=BALTIC, powers=["clone", "mobile_home"], owns=[PARK_PLACE, *built(BOARDWALK, 1)]),
        cat=player(owns=[BALTIC]),
    )
    game.bob.roll(1, 2)

    game.ann.use("clone", square=BOARDWALK)

    assert cash(game) == [1300, 1700, 1500]


def test_3_clone_matches_what_the_trasher_leaves():
    game = table(
        bob=player(powers=["trasher"]),
        ann=player(powers=["clone"], owns=[*built((1, 3, 39), 2), *built(PARK_PLACE, 1)]),
    )
    game.bob.roll(1, 2)

    game.bob.use("trasher")
    assert game.ann.labels == ["Charge Park Place's $175", "No"]
    game.ann.use("clone")

    assert cash(game) == [1325, 1675]


def cursed_illinois():
    """Cat has cursed Bob's Illinois, and Ann has earned 2 points on her way there."""
    game = table(
        cat=player(at=21, powers=["witch"]),
        ann=player(at=14, powers=["trasher", "warrior"]),
        bob=player(powers=["plant"], owns=[*built(RED, 3), 16, 18]),
    )
    game.cat.roll(1, 2)
    game.bob.pass_()
    game.cat.use("witch")
    game.cat.end_turn()
    for _ in range(2):
        game.ann.roll(1, 1)
        game.bob.pass_()
    game.ann.pass_()
    assert game.ann.power("warrior")["points"] == 2
    return game


def test_4_trasher_then_plant_then_warrior_then_the_curse():
    def gains_if_bob_takes(power):
        game = cursed_illinois()
        before = cash(game)
        game.ann.roll(2, 4)
        game.ann.use("trasher")
        game.bob.use("plant", take=[power])
        if power == "trasher":
            game.ann.use("warrior")
        return game, [now - then for now, then in zip(cash(game), before, strict=True)]

    game, gains = gains_if_bob_takes("trasher")
    assert (gains, game.ann.power("warrior")["points"]) == ([55, -110, 55], 3)

    game, gains = gains_if_bob_takes("warrior")
    assert (gains, game.bob.power("warrior")["points"]) == ([75, -150, 75], 2)


def test_5_a_witchs_own_curse_halves_the_rent_before_her_warriors_deduction():
    game = table(ann=player(at=37, powers=["witch", "warrior"]), bob=player(owns=built(DARK_BLUE, 2)))
    game.ann.roll(1, 1)
    game.ann.use("witch")
    game.ann.roll(3, 5)
    before = game.ann.cash

    game.ann.draw("ch_boardwalk")
    game.ann.use("warrior")

    assert (before - game.ann.cash, game.ann.power("warrior")["points"], game.ann.asked) == (280, 2, "witch")


def test_6_a_grafted_changeling_is_gone_before_it_can_swap():
    def ann_owes_50():
        game = table(ann=player(at=36, powers=["changeling"]), bob=player(powers=["plant"], owns=[BOARDWALK]))
        game.ann.roll(1, 2)
        return game

    game = ann_owes_50()
    game.bob.use("plant", take=["changeling"])
    assert (cash(game), game.ann.powers, game.bob.powers) == ([1475, 1525], [], ["changeling", "plant"])

    game = ann_owes_50()
    game.bob.pass_()
    assert (cash(game), game.ann.powers, game.bob.powers) == ([1450, 1550], ["plant"], ["changeling"])


def test_7_a_jailed_taxman_leaves_the_tax_to_depositor_and_butler_and_can_be_named():
    def ann_pays_luxury_tax(**bob):
        game = table(
            ann=player(at=35, powers=["grief"]),
            bob=player(powers=["taxman"], **bob),
            cat=player(powers=["depositor", "butler"]),
            dan=player(powers=["warden"]),
        )
        game.ann.roll(1, 2)
        return game

    game = ann_pays_luxury_tax(in_jail=True)
    assert cash(game) == [1425, 1500, 1500 + 37 + 20, 1500]
    game.ann.use("grief", seat=1)
    assert cash(game) == [1425, 1425, 1500 + 2 * (37 + 20), 1500]

    game = ann_pays_luxury_tax()
    assert (cash(game), game.ann.labels) == ([1425, 1575, 1500, 1500], ["Cat", "Dan"])


def test_8_the_butler_tips_before_the_warden_takes_half():
    game = table(
        bob=player(in_jail=True, owns=[BOARDWALK]),
        ann=player(powers=["butler"]),
        cat=player(powers=["warden"]),
    )

    game.bob.mortgage(BOARDWALK)

    assert cash(game) == [1590, 1520, 1590]


def test_9_the_depositors_bail_is_the_full_50_and_all_the_wardens():
    game = table(ann=player(in_jail=True, powers=["depositor"]), bob=player(powers=["warden"]))

    game.ann.send("pay_bail")

    assert cash(game) == [1450, 1550]


@pytest.mark.parametrize(("powers", "after"), [([], [1280, 1510]), (["liquifier"], [1300, 1500])])
@pytest.mark.version_1_only
def test_10_the_depositor_gets_half_the_interest_and_a_liquifier_pays_none(powers, after):
    game = table(bob=player(powers=powers, owns=mortgaged(BOARDWALK)), ann=player(powers=["depositor"]))

    game.bob.unmortgage(BOARDWALK)

    assert cash(game) == after


def test_11_a_snatcher_bypasses_the_realtor_but_not_the_laser():
    def bob_on_boardwalk():
        game = table(
            bob=player(at=36),
            ann=player(powers=["realtor"]),
            cat=player(powers=["snatcher"]),
            dan=player(powers=["laser"]),
        )
        game.coming("laser", BALTIC)
        game.bob.roll(1, 2)
        return game

    game = bob_on_boardwalk()
    game.bob.decline()
    game.cat.use("snatcher")
    game.dan.use("laser")
    assert (cash(game), game.owner(BALTIC), game.owner(BOARDWALK)) == (
        [1500, 1500, 1140, 1500],
        game.cat,
        None,
    )

    game = bob_on_boardwalk()
    game.bob.buy()
    game.bob.use("realtor")
    game.dan.use("laser")
    assert (cash(game), game.bob.deeds) == ([1300, 1700, 1500, 1500], [BALTIC])


def test_12_a_realtor_who_snatches_has_both_discounts():
    game = table(bob=player(at=34), ann=player(powers=["realtor", "snatcher"]))
    game.bob.roll(1, 2)
    game.bob.decline()

    game.ann.use("snatcher")

    assert (game.ann.cash, game.ann.deeds) == (1500 - 157, [PARK_PLACE])


def test_13_the_proxys_cover_is_not_tipped():
    game = table(
        bob=player(at=36, powers=["laser"]), ann=player(powers=["proxy"]), cat=player(powers=["butler"])
    )
    game.coming("laser", BALTIC)
    game.bob.roll(1, 2)
    game.bob.decline()
    game.ann.bid(350)
    game.cat.pass_()
    game.bob.pass_()

    game.bob.use("laser")

    assert (cash(game), game.ann.deeds) == ([1500, 1950, 1520], [BALTIC])


def test_14_five_powers_in_one_roll():
    game = table(
        ann=player(powers=["speedster", "gambler", "triplicate"], owns=[16]),
        bob=player(powers=["anomaly"]),
        cat=player(),
        dan=player(powers=["tweak"]),
    )
    ann, bob, cat, dan = game.seats
    ann.roll(1, 2, 5)
    ann.use("triplicate")
    ann.use("gambler")
    ann.use("triplicate", choice="2+5")
    assert "12 (the truth)" in ann.labels
    ann.use("gambler", amount=16, choice="doubles")
    game.time_out()

    game.coming("dice", 3, 4, 6)
    bob.use("anomaly")
    ann.use("triplicate", choice="3+4")
    ann.use("gambler", amount=11)
    cat.use("gambler")
    game.time_out()
    dan.use("tweak", choice=3, amount=1)

    assert (cash(game), ann.position, ann.asked) == ([2000, 1500, 1000, 1500], 16, "roll")


def test_15_an_unchallenged_claim_has_only_its_total_to_tweak():
    game = table(ann=player(powers=["gambler"]), bob=player(powers=["tweak"]))
    game.ann.roll(6, 6)
    game.ann.use("gambler")
    game.ann.use("gambler", amount=5)
    game.bob.pass_()

    assert game.bob.prompt.facts["what"] == "total"
    game.bob.use("tweak", amount=-1)

    assert (game.ann.position, game.ann.asked) == (4, "tax")


def test_16_a_ride_leaves_out_the_skipped_side_and_ends_on_a_sticky_spot():
    def ann_rolls_6_from_3(spot):
        game = table(
            ann=player(at=37, powers=["skipper", "passenger", "deuce"], owns=[BALTIC]),
            bob=player(at=spot, powers=["slug"], owns=[CONNECTICUT, PACIFIC]),
        )
        start_skipping_side_2(game)
        game.ann.roll(1, 2)
        game.ann.end_turn()
        game.bob.roll(1, 3)
        game.bob.end_turn()
        game.ann.roll(2, 4)
        return game

    game = ann_rolls_6_from_3(spot=27)
    game.ann.use("passenger", square=25)
    assert game.ann.position == 27

    game = ann_rolls_6_from_3(spot=5)
    assert (game.ann.position, game.ann.asked) == (5, "purchase")

    game = table(ann=player(at=37, powers=["skipper", "about_face", "deuce"]), bob=player())
    game.ann.roll(1, 2)
    game.ann.pass_()
    start_skipping_side_2(game, rolled=True)
    game.ann.roll(6, 6)
    game.ann.draw("ch_dividend")
    game.ann.roll(1, 2)
    game.ann.use("about_face")
    assert game.ann.position == CONNECTICUT


def start_skipping_side_2(game, rolled=False):
    """Ann stops on GO, and begins her deuce turn by picking the side."""
    if not rolled:
        game.ann.roll(1, 2)
    game.ann.end_turn()
    game.ann.use("deuce")
    game.ann.use("skipper", choice=2)


def test_17_a_skipper_who_rides_across_go_stops_there():
    game = table(ann=player(at=33, powers=["skipper", "passenger"]), bob=player())
    game.ann.roll(3, 3)

    game.ann.use("passenger")

    assert (game.ann.position, game.ann.cash, game.ann.asked) == (0, 1700, "end_turn")


def test_18_a_warden_who_sticks_on_go_to_jail_sends_someone_else():
    game = table(bob=player(at=23, powers=["slug"]), ann=player(at=26, powers=["warden"]), cat=player())
    game.bob.roll(3, 4)
    game.bob.use("slug")
    game.bob.end_turn()

    game.ann.roll(3, 4)

    assert (game.ann.position, game.ann.in_jail, game.cat.in_jail) == (30, False, True)
