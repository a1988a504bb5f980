"""Standing answers to the questions of powers, picked by their labels."""

import pytest

from domain.table.standing import MOST_TOPICS
from tests.table.harness import refused, sit
from tests.table.shorthand import ANN, BOB, CY, asked, audited, state
from tests.table.strangers import turned_away

BOARDWALK = 39


def start(*players, version=2, **scenario):
    players = [{"powers": [], **each} for each in players]
    scenario = {"first": ANN, "players": players, **scenario}
    return sit("powers-monopoly", len(players), scenario=scenario, version=version)


def offers(game, seat):
    return {
        each["label"]: each["command"] for each in game.view(seat)["actions"] if "kind" in each["command"]
    }


def press(game, seat, label):
    return game.send(seat, **offers(game, seat)[label])


def waits_for(game):
    return [(seat, kind) for seat, kind, _ in asked(game)]


def will_bob_buy(game, square):
    game.send(ANN, "use", power="seeker", seat=BOB, question={"form": "will_buy", "square": square})


def play_a_round(game):
    for seat in (ANN, BOB):
        game.send(seat, "roll")
        game.send(seat, "end_turn")


def test_always_yes_to_a_seeker_is_a_promise_to_do_it():
    game = start({"powers": ["seeker"]}, {})
    will_bob_buy(game, BOARDWALK)

    press(game, BOB, "Always answer “Yes” (Seeker, this question)")

    assert [(each["seat"], each["will"]) for each in state(game)["effects"]] == [(BOB, True)]
    audited(game)


@pytest.mark.parametrize(("square", "waiting"), [(BOARDWALK, (ANN, "roll")), (37, (BOB, "response"))])
def test_a_yes_to_a_seeker_covers_that_very_question_and_no_other(square, waiting):
    game = start({"powers": ["seeker"]}, {}, dice=[4, 6, 4, 6])
    will_bob_buy(game, BOARDWALK)
    press(game, BOB, "Always answer “Yes” (Seeker, this question)")
    play_a_round(game)

    will_bob_buy(game.reload(), square)

    assert waits_for(game) == [waiting]


def test_version_1_cannot_say_yes_to_a_seeker_in_advance_and_does_not_offer_to():
    game = start({"powers": ["seeker"]}, {}, version=1)
    will_bob_buy(game, BOARDWALK)

    assert list(offers(game, BOB)) == [
        "Always give the usual answer (Seeker, every question): “No” now",
        "Always give the usual answer (Seeker, Ann, every question): “No” now",
    ]
    refusal = refused(game, BOB, "standing_answer", kind="response", answer="use", choice="yes")
    assert "Ask for version 2" in refusal.detail


@pytest.mark.parametrize("version", [1, 2])
def test_a_bully_cannot_be_refused_so_no_such_answer_is_offered(version):
    game = start(
        {"powers": ["bully"], "position": 18},
        {"position": 23},
        properties=[{"square": 21, "owner": ANN}, {"square": 1, "owner": BOB}],
        dice=[1, 2],
        version=version,
    )
    game.send(ANN, "roll")
    game.send(ANN, "use", power="bully")

    assert {each["answer"] for each in offers(game, BOB).values()} <= {"use", "default"}
    game.send(BOB, **next(iter(offers(game, BOB).values())))
    assert state(game)["players"][BOB]["cash"] == 1500 - 300


@pytest.mark.parametrize(("version", "extent"), [(1, ", every question"), (2, "")])
def test_a_yes_to_the_realtor_is_no_challenge_to_the_gambler(version, extent):
    game = start({"powers": ["realtor", "gambler"]}, {}, first=BOB, dice=[1, 2, 4, 6], version=version)
    for command in ("roll", "buy"):
        game.send(BOB, command)
    press(game, BOB, f"Always say yes (Realtor, Ann{extent}): “Pay Ann $30” now")
    game.send(BOB, "end_turn")

    game.send(ANN, "roll")
    game.send(ANN, "use", power="gambler")
    game.send(ANN, "use", power="gambler")

    assert waits_for(game) == [(BOB, "response")]
    audited(game)


@pytest.mark.parametrize("version", [1, 2])
def test_a_yes_to_whatever_a_player_may_ask_is_turned_away(version):
    game = start({}, {}, version=version)

    refusal = turned_away(game, BOB, "standing_answer", kind="response", answer="use", seat=ANN)

    assert "Name the `power`" in refusal.detail


def test_a_version_1_game_that_already_holds_such_a_yes_audits_clean():
    game = start({}, {}, version=1)

    game.send(BOB, "standing_answer", kind="response", answer="use", seat=ANN)

    audited(game)


@pytest.mark.parametrize(("version", "waiting"), [(1, (BOB, "response")), (2, (ANN, "power"))])
def test_always_rolling_in_secret_leaves_the_claim_to_the_gambler_from_version_2(version, waiting):
    game = start({"powers": ["gambler"]}, {}, version=version)
    game.send(ANN, "standing_answer", kind="power", answer="use", power="gambler")

    game.send(ANN, "roll")

    assert waits_for(game) == [waiting]


def test_the_label_says_to_whom_the_queue_gives_the_turn():
    game = start({"powers": ["queue"]}, {}, {})

    press(game, ANN, "Always use it (Queue): “Bob” now; given a choice, the first")

    assert waits_for(game) == [(BOB, "roll")]


def test_an_answer_that_a_more_specific_one_would_overrule_is_not_offered():
    game = start({"powers": ["speedster"]}, {"zaps": 1}, {})
    game.send(BOB, "standing_answer", kind="zap", answer="ask", power="speedster", topic="deciding")
    game.send(ANN, "roll")

    assert list(offers(game, BOB)) == ["Always Zap (Speedster, deciding)", "Never Zap (Speedster, deciding)"]
    assert not offers(game, CY)


def test_a_seat_keeps_only_so_many_topics():
    game, answer = start({}, {}), {"kind": "response", "answer": "default", "power": "seeker"}
    for number in range(MOST_TOPICS):
        game.send(BOB, "standing_answer", topic=str(number), **answer)

    assert "Forget one" in refused(game, BOB, "standing_answer", topic="one more", **answer).detail
    assert (
        "needs the `power`"
        in refused(game, BOB, "standing_answer", kind="zap", answer="pass", topic="x").detail
    )
