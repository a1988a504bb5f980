"""With clocks on, every turn ends within a bound, whatever one seat sends."""

import pytest

from tests.table.harness import kinds, sit
from tests.table.shorthand import ANN, BOB, CY, asked, audited, state
from tests.table.strangers import (
    BOARDWALK,
    READING_RAILROAD,
    monopoly,
    offered,
    post,
    seconds_left,
    turned_away,
    voters,
)

BOTH_VERSIONS = pytest.mark.parametrize("version", [1, 2])
A_GIFT = [{"from": CY, "to": ANN, "cash": 2500}]


def ann_owes_2000(**options):
    hotels = [{"square": square, "owner": BOB, "buildings": 5} for square in (37, BOARDWALK)]
    scenario = {
        "first": ANN,
        "players": [{"position": 35, "cash": 1}, {}, {"cash": 5000}],
        "properties": [*hotels, {"square": 1, "owner": ANN}],
        "dice": [1, 3],
    }
    game = sit("monopoly", 3, scenario=scenario, **options)
    post(game, ANN, "roll")
    return game


@BOTH_VERSIONS
def test_a_debtor_cannot_put_off_bankruptcy_with_offers(version):
    game = ann_owes_2000(version=version, answer_seconds=3)
    for _ in range(2):
        post(game, ANN, "offer_trade", transfers=A_GIFT)
        game.wait(3)

    assert "held the game up" in turned_away(game, ANN, "offer_trade", transfers=A_GIFT).detail
    game.wait(3)
    assert state(game)["players"][ANN]["bankrupt"]
    audited(game)


def test_a_debtor_whose_offers_are_refused_promptly_can_go_on_bargaining():
    game = ann_owes_2000(version=2, answer_seconds=30)
    for _ in range(5):
        post(game, ANN, "offer_trade", transfers=A_GIFT)
        game.wait(4)
        post(game, CY, "refuse")

    post(game, ANN, "offer_trade", transfers=A_GIFT)
    post(game, CY, "accept")

    assert state(game)["players"][ANN]["cash"] == 1 + 2500 - 2000


def test_an_offer_before_the_roll_leaves_the_turns_clock_running_and_outlasts_the_roll():
    game = monopoly(dice=[4, 6], turn_seconds=14, answer_seconds=60)

    post(game, ANN, "offer_trade", transfers=[{"from": ANN, "to": BOB, "cash": 1}])

    assert asked(game) == [(ANN, "roll", 14), (BOB, "trade", 60)]
    game.wait(14)
    assert asked(game) == [(ANN, "end_turn", 28), (BOB, "trade", 60)]


def test_a_move_taken_back_alone_gives_no_time_back():
    game = monopoly(owned={READING_RAILROAD: ANN}, turn_seconds=20)
    game.wait(3)
    mortgage = post(game, ANN, "mortgage", square=READING_RAILROAD)

    post(game, ANN, "undo", to=mortgage.seq - 1)
    assert seconds_left(game, ANN) == 17

    game.wait(2)
    post(game, ANN, "undo", to=mortgage.seq)
    assert seconds_left(game.reload(), ANN) == 15
    audited(game)


def ann_ended_her_turn(seconds_ago):
    game = monopoly(dice=[4, 6], turn_seconds=20)
    post(game, ANN, "roll")
    game.wait(15)
    ended = post(game, ANN, "end_turn")
    game.wait(seconds_ago)
    return game, ended.seq - 1


def test_the_time_that_the_next_player_has_had_counts_too():
    game, before = ann_ended_her_turn(seconds_ago=2)

    post(game, ANN, "undo", to=before)

    assert seconds_left(game, ANN) == 20 - 15 - 2


def test_once_its_clock_would_have_run_out_a_move_is_taken_back_only_by_vote_and_with_its_whole_time():
    game, before = ann_ended_her_turn(seconds_ago=5)

    post(game, ANN, "undo", to=before)
    assert voters(game) == [BOB, CY]
    post(game, BOB, "vote", approve=True)
    post(game, CY, "vote", approve=True)

    assert seconds_left(game, ANN) == 20


def cy_has_resigned(**options):
    game = monopoly(dice=[4, 6], **options)
    return game, post(game, CY, "resign").seq


@BOTH_VERSIONS
def test_a_seat_that_is_out_cannot_start_play(version):
    game, _ = cy_has_resigned(version=version)
    post(game, ANN, "pause")
    post(game, BOB, "vote", approve=True)

    assert "out of the game" in turned_away(game, CY, "resume").detail
    assert "resume" in offered(game, ANN) - offered(game, CY)


@BOTH_VERSIONS
def test_a_seat_that_is_out_cannot_stop_play_except_to_dispute_what_put_it_out(version):
    game, resigned = cy_has_resigned(version=version)
    roll = post(game, ANN, "roll")

    turned_away(game, CY, "pause")
    turned_away(game, CY, "undo", to=roll.seq - 1)
    turned_away(game, CY, "dispute", record=roll.seq, reason="Boo")
    turned_away(
        game,
        CY,
        "dispute",
        record=resigned,
        reason="Boo",
        correction={"transfers": [{"from": 0, "to": 1, "cash": 1}]},
    )
    post(game, CY, "chat", text="Good luck")

    (dispute,) = [
        each["command"] for each in game.view(CY)["actions"] if each["command"]["type"] == "dispute"
    ]
    assert dispute["record"] == resigned
    post(game, CY, "dispute", record=resigned, reason="My cat did that")
    assert voters(game) == [ANN, BOB]


def test_a_bankrupt_may_dispute_the_roll_that_led_to_the_debt():
    game = ann_owes_2000(version=2)
    roll = game.seq
    post(game, ANN, "resign")

    post(game, ANN, "dispute", record=roll, reason="That was not a 4")

    assert voters(game) == [BOB, CY]


def test_a_seat_that_is_out_does_not_wake_a_suspended_game_by_talking():
    game, _ = cy_has_resigned(turn_seconds=10, answer_seconds=10)
    game.wait(3600)

    post(game, CY, "chat", text="Anybody?")

    assert game.status == "suspended"
    audited(game)


def test_whoever_is_out_of_a_practice_game_can_still_undo():
    game = monopoly(seats=[{"name": "Ann"}, {"bot": "standard"}, {"bot": "standard"}])
    resigned = post(game, ANN, "resign")

    assert kinds(post(game, ANN, "undo", to=resigned.seq - 1)) == ["undone"]


def banks(game):
    return [seat["time_bank_milliseconds"] / 1000 for seat in game.view()["seats"]]


def test_the_time_bank_is_used_only_once_a_steps_own_time_has_run_out():
    game = monopoly(dice=[4, 6], turn_seconds=20, time_bank_seconds=60)
    assert seconds_left(game, ANN) == 80

    game.wait(45)
    post(game, ANN, "roll")
    assert (banks(game), seconds_left(game, ANN)) == ([35, 60, 60], 20 + 35)

    game.wait(19)
    post(game, ANN, "end_turn")
    assert (banks(game.reload()), seconds_left(game, BOB)) == ([35, 60, 60], 80)
    audited(game)


def test_a_timeout_empties_the_bank_and_nothing_refills_it():
    game = monopoly(dice=[4, 6], owned={READING_RAILROAD: ANN}, turn_seconds=20, time_bank_seconds=60)
    game.wait(50)
    mortgage = post(game, ANN, "mortgage", square=READING_RAILROAD)
    post(game, ANN, "undo", to=mortgage.seq - 1)
    assert seconds_left(game, ANN) == 30

    assert game.wait(29.9) == []
    game.wait(0.1)

    assert (banks(game), seconds_left(game, ANN)) == ([0, 60, 60], 20)


def test_a_question_that_is_set_aside_neither_drains_nor_doubles_the_bank():
    game = ann_owes_2000(version=2, answer_seconds=10, time_bank_seconds=60)
    game.wait(15)
    post(game, ANN, "offer_trade", transfers=A_GIFT)
    game.wait(12)

    post(game, CY, "refuse")

    assert (banks(game), seconds_left(game, ANN)) == ([55, 60, 58], 55)


def test_an_outage_costs_nothing_of_the_bank():
    game = monopoly(turn_seconds=20, time_bank_seconds=60)
    game.now += 500_000

    game.recorder.tick(game.now)

    assert (banks(game), seconds_left(game, ANN)) == ([60, 60, 60], 80)
