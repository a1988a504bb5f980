"""`max_minutes`, as docs/house-rules.md gives it."""

import pytest

from domain import registry
from domain.kernel import Invalid
from tests.rulesets.checks import assert_audits_clean
from tests.table.harness import fork, refused, sit

QUIET = {"first": 0, "dice": [4, 6] * 4 + [6, 4] * 4}
"""To Just Visiting, then to Free Parking."""


def timed(ruleset="monopoly", seats=2, scenario=QUIET, **options):
    return sit(
        ruleset,
        seats,
        version=2,
        scenario=scenario,
        max_minutes=10,
        clocks="none",
        closing_seconds=0,
        **options,
    )


def take_turn(game, seat):
    game.send(seat, "roll")
    return game.send(seat, "end_turn")


def test_the_round_in_which_time_runs_out_is_played_to_its_end():
    game = timed()
    game.wait(600)

    take_turn(game, 0)
    assert game.status == "playing"
    take_turn(game, 1)

    story = [event["text"] for record in game.records() for event in record["events"]]
    assert story.count("Time is up: the game ends with this round.") == 1
    assert "Ann and Bob win: richest after round 1." in story
    assert_audits_clean(game)


def test_a_round_that_ends_just_in_time_is_followed_by_another():
    game = timed()
    take_turn(game, 0)
    game.wait(599.999)

    take_turn(game, 1)

    assert (game.status, game.view()["state"]["turn"]["round"]) == ("playing", 2)


def test_a_pause_does_not_count():
    game = timed()
    game.wait(100)
    game.send((0, 1), "pause")
    game.wait(3600)
    game.send(0, "resume")

    assert game.view()["seconds_left"] == 500


def test_an_undo_gives_no_time_back():
    game = timed()
    take_turn(game, 0)
    take_turn(game, 1)
    game.wait(600)

    game.send((0, 1), "undo", to=1)
    take_turn(game, 0)
    take_turn(game, 1)

    assert game.status == "finished"
    assert_audits_clean(game)


def test_a_refused_command_changes_nothing_once_time_is_up():
    game = timed()
    game.wait(600)

    refused(game, 0, "mortgage", square=1)

    assert game.table.match.game.options.max_rounds is None


def test_a_fork_starts_at_zero():
    game = timed(scenario={"first": 0, "dice": [1, 2]})
    game.wait(600)
    mid_move = game.send(0, "roll").seq
    game.play()

    again = fork(game, mid_move)
    while again.view()["state"]["turn"]["round"] == 1 and again.status == "playing":
        again.step()

    assert (again.status, again.view()["seconds_left"]) == ("playing", 600)


@pytest.mark.parametrize("name", registry.RULESETS)
def test_it_ends_any_game_in_its_round_even_across_restarts(name):
    game = timed(name, registry.ruleset(name).seats[0], None)
    while game.table.match.game.round() < 2:
        game.step()
    game.wait(600)

    while game.status == "playing":
        game.reload().step()

    assert game.table.match.game.round() == 2
    assert_audits_clean(game)


def test_version_1_has_no_time_limit():
    with pytest.raises(Invalid, match="Ask for version 2"):
        sit("monopoly", max_minutes=10)


def test_a_move_counts_once_towards_the_limit_on_moves_when_time_is_up():
    game = timed(scenario={"first": 0, "dice": [1, 2]})
    game.wait(600)

    game.send(0, "roll")

    assert game.table.match.moves_since_rest == 1
