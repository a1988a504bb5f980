import pytest

from tests.monopoly.table import (
    BALTIC,
    BOARDWALK,
    ILLINOIS,
    PACIFIC,
    PARK_PLACE,
    POWER_TRADING,
    player,
    refused,
    table,
)


def points(seat):
    return seat.power("warrior")["points"]


def with_one_point(his=(PARK_PLACE, BOARDWALK), options=None, **bob):
    """Ann has paid $26 on Pacific Avenue, and will roll again."""
    game = table(options, ann=player(at=29, powers=["warrior"]), bob=player(owns=[PACIFIC, *his], **bob))
    game.ann.roll(1, 1)
    return game


def test_example_two_points_take_forty_off_and_a_waived_rent_earns_no_point():
    game = table(ann=player(at=29, powers=["warrior"]), bob=player(owns=[BALTIC, PACIFIC, 35, BOARDWALK]))
    game.ann.roll(1, 1)
    game.ann.roll(2, 2)
    game.ann.pass_()
    cash = game.ann.cash

    game.ann.roll(1, 3)
    game.ann.use("warrior")
    assert (game.ann.cash, points(game.ann)) == (cash - 10, 3)
    game.pass_turns_until(game.ann)
    game.ann.roll(1, 3)
    game.ann.use("warrior")

    assert (game.ann.cash, points(game.ann)) == (cash - 10 + 200, 3)


def test_a_zap_means_full_rent_and_no_point():
    game = with_one_point([BOARDWALK], zaps=1)
    game.bob.pass_()
    game.ann.roll(3, 5)
    game.ann.use("warrior")

    game.bob.zap()

    assert (game.ann.cash, points(game.ann)) == (1500 - 26 - 50, 1)


def test_points_are_kept_in_jail():
    game = with_one_point()
    game.ann.roll(2, 3)

    game.ann.draw("ch_jail")

    assert (game.ann.in_jail, points(game.ann)) == (True, 1)


@pytest.mark.version_1_only
def test_on_timeout_she_deducts():
    game = with_one_point([BOARDWALK])
    game.ann.roll(3, 5)

    game.time_out()

    assert "Ann pays Bob $30 in rent on Boardwalk ($50, less $20 for warrior)." in game.story


def test_she_may_pay_in_full_and_still_earn_the_point():
    game = with_one_point([BOARDWALK])
    game.ann.roll(3, 5)

    game.ann.pass_()

    assert (game.ann.cash, points(game.ann)) == (1500 - 26 - 50, 2)


def test_she_deducts_all_or_nothing():
    game = with_one_point()
    game.ann.roll(3, 5)

    with refused("Deduct; No", rule="warrior"):
        game.ann.use("warrior", amount=10)


def test_a_deduction_exactly_equal_to_the_rent_earns_the_point():
    game = table(ann=player(at=19, powers=["warrior"]), bob=player(owns=[21, ILLINOIS]))
    game.ann.roll(1, 1)
    game.ann.roll(1, 2)

    game.ann.use("warrior")

    assert (game.ann.cash, points(game.ann)) == (1500 - 18, 2)


def test_a_tax_is_not_rent():
    game = with_one_point()

    game.ann.roll(3, 4)

    assert (game.ann.cash, points(game.ann)) == (1500 - 26 - 75, 1)


def test_points_travel_with_the_power():
    game = with_one_point(options=POWER_TRADING)

    game.ann.hand_over("warrior", game.bob)

    assert points(game.bob) == 1


def test_a_copy_starts_with_no_points():
    game = with_one_point(at=37, powers=["insect"])
    game.ann.roll(3, 4)
    game.ann.end_turn()

    game.bob.roll(1, 2)

    assert (points(game.ann), points(game.bob)) == (1, 0)
