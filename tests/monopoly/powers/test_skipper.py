import pytest

from tests.monopoly.table import ILLINOIS, POWER_TRADING, player, refused, table


def skipping(side, options=None):
    """Ann has halted on GO and chosen a side. It is her turn."""
    game = table(options, ann=player(at=37, powers=["skipper"]), bob=player(in_jail=True))
    game.ann.roll(1, 3)
    game.ann.end_turn()
    game.bob.idle_roll()
    game.bob.end_turn()
    game.ann.use("skipper", choice=side)
    return game


def test_example_ann_halts_on_go_and_then_skips_side_two():
    game = table(ann=player(at=37, owns=[8], powers=["skipper"]), bob=player())

    game.ann.roll(4, 4)
    assert (game.ann.position, game.ann.cash, game.asked) == (0, 1700, {"Ann": "end_turn"})
    game.ann.end_turn()
    game.bob.idle_roll()
    game.bob.end_turn()
    game.ann.use("skipper", choice=2)
    game.ann.roll(4, 4)
    game.ann.roll(2, 3)

    assert game.ann.position == 23


def test_a_zap_lets_her_move_on_past_go():
    game = table(ann=player(at=38, powers=["skipper"]), bob=player(zaps=1))
    game.ann.roll(6, 6)

    game.bob.zap()

    assert (game.ann.position, game.ann.cash, game.asked) == (10, 1700, {"Ann": "roll"})


def test_a_zap_on_the_choice_leaves_nothing_skipped():
    game = table(ann=player(at=37, powers=["skipper"]), bob=player(at=10))
    game.ann.roll(1, 3)
    game.ann.end_turn()
    game.bob.roll(4, 6)
    game.bob.end_turn()
    game.ann.use("skipper", choice=1)

    game.bob.zap()
    game.ann.roll(4, 6)

    assert game.ann.position == 10


def test_in_jail_when_the_choice_is_due_she_skips_nothing_that_lap():
    game = table(ann=player(at=32, powers=["skipper"]), bob=player())
    game.ann.roll(2, 2)
    game.ann.draw("ch_go")
    game.ann.roll(3, 4)
    game.ann.draw("ch_jail")

    game.pass_turns_until(game.bob)
    game.pass_turns_until(game.ann)

    assert not game.effects("skipped_side")


def test_a_skipped_side_outlasts_jail():
    game = skipping(2)
    game.ann.roll(3, 4)
    game.ann.draw("ch_jail")
    game.ann.end_turn()
    game.pass_turns_until(game.ann)

    game.ann.roll(2, 2)

    assert game.ann.position == ILLINOIS


def test_on_timeout_side_one_is_skipped():
    game = table(ann=player(at=37, powers=["skipper"]), bob=player())
    game.ann.roll(1, 3)
    game.pass_turns_until(game.ann)

    game.ann.roll(1, 2)

    assert game.ann.position == 13


@pytest.mark.parametrize(("side", "squares"), [(1, (1, 10)), (2, (11, 20)), (3, (21, 30)), (4, (31, 39))])
def test_the_four_sides(side, squares):
    game = skipping(side)

    skipped = [square for square in range(40) if game.match.game.skips(game.ann.seat, square)]

    assert (skipped[0], skipped[-1]) == squares


def test_there_is_no_fifth_side():
    with refused("Side 1: Mediterranean Avenue to Jail", rule="skipper"):
        skipping(5)


@pytest.mark.version_1_only
def test_rolling_exactly_onto_go_ends_the_turn():
    game = table(ann=player(at=36, powers=["skipper"]), bob=player())

    game.ann.roll(2, 2)

    assert (game.ann.cash, game.asked) == (1700, {"Ann": "end_turn"})


def test_a_card_past_go_does_not_stop_her_and_ends_the_skipping():
    game = skipping(2)
    game.ann.roll(3, 4)

    game.ann.draw("ch_reading")

    assert (game.ann.position, game.ann.cash, game.effects("skipped_side")) == (5, 1900, [])


def test_a_tram_past_go_does_not_stop_her():
    game = table(bob=player(powers=["tram"]), ann=player(at=39, powers=["skipper"]))
    game.bob.roll(5, 6)

    game.bob.use("tram", seat=game.ann.seat)
    game.bob.end_turn()

    assert (game.ann.position, game.ann.asked) == (10, "skipper")


def test_a_card_naming_a_skipped_square_does_nothing():
    game = skipping(3)
    game.ann.roll(3, 4)

    game.ann.draw("ch_illinois")

    assert game.ann.position == 7
    assert game.story[-1] == "The card does nothing: Ann is skipping that square."


def test_nearest_ignores_skipped_squares():
    game = skipping(2)
    game.ann.roll(3, 4)

    game.ann.draw("ch_railroad_1")

    assert game.ann.position == 25


def test_skipping_side_one_stops_a_card_jailing_her():
    game = skipping(1)
    game.ann.roll(3, 4)

    game.ann.draw("cc_jail")

    assert (game.ann.position, game.ann.in_jail) == (17, False)


def test_skipping_side_one_does_not_stop_square_thirty():
    game = skipping(1)
    game.ann.roll(5, 5)

    game.ann.roll(4, 6)

    assert game.ann.in_jail


def test_skipping_side_one_does_not_stop_a_third_double():
    game = skipping(1)
    game.ann.roll(5, 5)
    game.ann.roll(1, 1)
    game.ann.draw("ch_dividend")

    game.ann.roll(2, 2)

    assert game.ann.in_jail


def test_the_skipped_side_stays_with_her_when_the_power_goes():
    game = skipping(1, options=POWER_TRADING)
    game.ann.hand_over("skipper", game.bob)

    game.ann.roll(1, 2)

    assert game.ann.position == 13


def test_if_the_power_changes_hands_before_the_choice_nobody_skips():
    game = table(POWER_TRADING, ann=player(at=37, powers=["skipper"]), bob=player())
    game.ann.roll(1, 3)
    game.ann.hand_over("skipper", game.bob)

    game.pass_turns_until(game.bob)
    game.pass_turns_until(game.ann)

    assert not game.effects("skipped_side")
