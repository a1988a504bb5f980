"""How version 2 changes tweak. Each case is played under both versions."""

import pytest

from tests.monopoly.table import BOARDWALK, mortgaged, player, refused, table

ST_JAMES, TENNESSEE = 16, 18


def arrive(game, *dice):
    """Ann rolls, and neither a die nor the total is tweaked."""
    game.ann.roll(*dice)
    game.time_out()
    game.time_out()
    return game


def on_boardwalk(version, ann, bob=None):
    return arrive(table(version=version, ann=player(at=36, **ann), bob=player(**bob or {})), 1, 2)


def test_with_399_a_ready_tweak_buys_boardwalk():
    game = on_boardwalk(2, {"cash": 399, "powers": ["tweak"]})

    game.ann.buy()
    game.ann.use("tweak", amount=-1)

    assert (game.ann.cash, game.ann.deeds, game.ann.power("tweak")["ready"]) == (0, [BOARDWALK], False)


@pytest.mark.parametrize(("version", "cash"), [(1, 399), (2, 398)])
def test_boardwalk_is_otherwise_out_of_reach(version, cash):
    game = on_boardwalk(version, {"cash": cash, "powers": ["tweak"]})

    with refused("costs"):
        game.ann.buy()


def test_a_buyer_who_then_keeps_the_tweak_chooses_again():
    game = on_boardwalk(2, {"cash": 399, "powers": ["tweak"]})

    game.ann.buy()
    game.ann.pass_()

    assert (game.ann.asked, game.ann.cash, game.ann.deeds) == ("purchase", 399, [])


def test_nobody_is_asked_when_a_dollar_decides_nothing():
    game = on_boardwalk(2, {"cash": 401}, {"powers": ["tweak"]})

    game.ann.buy()

    assert (game.asked, game.ann.cash) == ({"Ann": "end_turn"}, 1)


@pytest.mark.parametrize(("version", "asked"), [(1, {"Ann": "end_turn"}), (2, {"Bob": "power"})])
def test_a_rival_with_exactly_the_price_is_asked_about(version, asked):
    game = on_boardwalk(version, {"cash": 400}, {"powers": ["tweak"]})

    game.ann.buy()

    assert game.asked == asked


def test_a_rival_who_is_priced_out_has_declined():
    game = on_boardwalk(2, {"cash": 400}, {"powers": ["tweak"]})
    game.ann.buy()

    game.bob.use("tweak", amount=1)

    assert (game.ann.cash, game.ann.deeds, game.asked) == (400, [], {"Bob": "auction"})


def on_luxury_tax(version, ann, bob=None):
    players = {"ann": player(at=35, **ann), "bob": player(**bob or {}), "cat": player()}
    return arrive(table(version=version, **players), 1, 2)


def test_a_dollar_short_of_the_tax_is_bankruptcy_in_version_1():
    assert on_luxury_tax(1, {"cash": 74, "powers": ["tweak"]}).ann.bankrupt


def test_a_holder_who_is_a_dollar_short_is_asked_and_saved_even_by_a_timeout():
    game = on_luxury_tax(2, {"cash": 74, "powers": ["tweak"]})

    assert game.ann.asked == "tweak"
    game.time_out()

    assert (game.ann.cash, game.ann.bankrupt) == (0, False)


def test_what_could_be_raised_counts_towards_that_dollar():
    """Mediterranean Avenue mortgages for $30."""
    game = on_luxury_tax(2, {"cash": 44, "owns": [1], "powers": ["tweak"]})

    game.ann.use("tweak", amount=-1)
    game.ann.mortgage(1)

    assert (game.ann.cash, game.ann.bankrupt) == (0, False)


def test_a_dollar_more_bankrupts_a_rival_who_had_just_enough():
    game = on_luxury_tax(2, {"cash": 75}, {"powers": ["tweak"]})

    game.bob.use("tweak", amount=1)

    assert game.ann.bankrupt


def test_the_price_of_lifting_a_mortgage_is_quoted_in_full_to_a_holder_who_can_pay_it():
    game = table(version=2, ann=player(owns=mortgaged(BOARDWALK), powers=["tweak"]), bob=player())

    assert any("$220" in label for label in game.ann.labels)


@pytest.mark.parametrize(("change", "zaps"), [(1, 2), (-1, 0)])
def test_it_reaches_the_zaps_earned_on_free_parking(change, zaps):
    game = arrive(table(version=2, ann=player(at=17), bob=player(powers=["tweak"])), 1, 2)

    game.bob.use("tweak", amount=change)

    assert game.ann.zaps == zaps


def test_free_parking_earns_one_zap_unasked_in_version_1():
    game = arrive(table(version=1, ann=player(at=17), bob=player(powers=["tweak"])), 1, 2)

    assert (game.ann.zaps, game.asked) == (1, {"Ann": "end_turn"})


def architect(version, ann=("architect", "tweak"), bob=()):
    streets = [{"square": square, "buildings": 2} for square in (ST_JAMES, TENNESSEE)]
    return table(version=version, ann=player(owns=streets, powers=ann), bob=player(powers=bob))


def test_it_lets_an_architect_build_a_third_house_for_one_order():
    game = architect(2)

    game.ann.build(ST_JAMES)
    game.ann.use("tweak", amount=1)

    assert (game.buildings(ST_JAMES), game.ann.cash) == (3, 1400)
    with refused("every street"):
        game.ann.build(TENNESSEE)


def test_the_third_house_is_not_built_without_the_tweak():
    game = architect(2)

    game.ann.build(ST_JAMES)
    game.ann.pass_()

    assert (game.buildings(ST_JAMES), game.ann.cash) == (2, 1500)
    with refused("every street"):
        architect(1).ann.build(ST_JAMES)


def test_a_rivals_tweak_lowers_the_architects_limit_for_one_order():
    game = table(
        version=2, ann=player(owns=[ST_JAMES, TENNESSEE], powers=["architect"]), bob=player(powers=["tweak"])
    )

    game.ann.build(ST_JAMES, TENNESSEE, ST_JAMES)
    game.bob.use("tweak", amount=-1)

    assert (game.buildings(ST_JAMES), game.ann.cash) == (0, 1500)
