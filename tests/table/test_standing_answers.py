import pytest

from tests.table.harness import kinds, refused, sit
from tests.table.shorthand import ANN, BOB, CY, asked, audited, pig, state


def ready_made(game, who):
    actions = game.view(who)["actions"]
    return {
        each["label"]: each["command"] for each in actions if each["command"]["type"] == "standing_answer"
    }


def test_a_standing_answer_replies_at_once_and_in_secret():
    game = pig(6, seats=3)
    game.send(BOB, "standing_answer", kind="cheer", answer="cheer")

    game.send(ANN, "roll")

    assert asked(game) == [(CY, "cheer", 30)]
    assert "standing" not in str(game.records(ANN)) + str(game.view(ANN)["seats"][BOB])
    game.reload().send(CY, "pass")
    assert state(game)["scores"] == [0, 1, 0]
    audited(game)


def test_a_standing_answer_settles_a_question_that_is_already_open():
    game = pig(6)
    game.send(ANN, "roll")

    record = game.send(BOB, "standing_answer", kind="cheer", answer="cheer")

    assert kinds(record) == ["standing_answers_changed", "scored"]


def test_the_most_specific_standing_answer_wins():
    game = pig(6)
    game.send(BOB, "standing_answer", kind="cheer", answer="ask", seat=ANN)
    game.send(BOB, "standing_answer", preset="recommended")

    game.send(ANN, "roll")

    assert asked(game) == [(BOB, "cheer", 30)]


def test_a_standing_answer_that_could_never_apply_is_refused():
    assert "These can: cheer" in refused(pig(), BOB, "standing_answer", kind="turn", answer="roll").detail
    assert "one of" in refused(pig(), BOB, "standing_answer", kind="cheer", answer="roll").detail
    assert "no seat 2" in refused(pig(), BOB, "standing_answer", kind="cheer", answer="pass", seat=2).detail
    assert "only a `preset`" in refused(pig(), BOB, "standing_answer", preset="none", seat=ANN).detail
    assert "needs either" in refused(pig(), BOB, "standing_answer").detail


def test_an_open_question_comes_with_ready_made_standing_answers():
    game = pig(6, 6)
    game.send(ANN, "roll")

    game.send(BOB, **ready_made(game, BOB)["Always answer “cheer” to cheer questions (Ann)"])
    game.send(ANN, "roll")

    assert state(game)["scores"] == [0, 2]


def test_one_command_sets_the_recommended_answers_for_every_seat_of_a_token():
    game, everyone = pig(6, 6, seats=3), (ANN, BOB, CY)
    game.send(everyone, **ready_made(game, everyone)["Skip the routine questions"])
    game.send(ANN, "roll")
    assert (asked(game), list(ready_made(game, CY))) == ([(ANN, "turn", 60)], ["Ask me everything again"])

    game.send(everyone, "standing_answer", preset="none", **{"as": CY})
    game.send(ANN, "roll")

    assert asked(game) == [(CY, "cheer", 30)]
    audited(game)


def landing_on_houses(*answers):
    """Ann, a trasher, lands on Bob's Illinois Avenue with three houses: $750, or $300 with two. Bob has a Zap."""
    players = [{"position": 21, "powers": ["trasher"]}, {"powers": [], "zaps": 1}]
    deeds = [{"square": square, "owner": BOB, "buildings": 3} for square in (21, 23, 24)]
    game = sit(
        "powers-monopoly", scenario={"first": ANN, "players": players, "properties": deeds, "dice": [1, 2]}
    )
    for seat, fields in answers:
        game.send(seat, "standing_answer", **fields)
    game.send(ANN, "roll")
    return game


ALWAYS_TRASH = (ANN, {"kind": "power", "answer": "use", "power": "trasher"})


@pytest.mark.parametrize(
    ("answers", "waiting_for", "paid"),
    [
        pytest.param([], "power", 0, id="none"),
        pytest.param([(ANN, {"kind": "power", "answer": "pass"})], "end_turn", 750, id="never use mine"),
        pytest.param([ALWAYS_TRASH], "zap", 0, id="always use mine"),
        pytest.param([(ANN, {"preset": "recommended"})], "zap", 0, id="recommended"),
        pytest.param(
            [ALWAYS_TRASH, (BOB, {"kind": "zap", "answer": "pass", "power": "trasher"})],
            "end_turn", 300, id="never Zap this power",
        ),
        pytest.param(
            [ALWAYS_TRASH, (BOB, {"kind": "zap", "answer": "pass", "power": "clone"})],
            "zap", 0, id="never Zap another power",
        ),
        pytest.param(
            [ALWAYS_TRASH, (BOB, {"kind": "zap", "answer": "pass", "seat": ANN})],
            "end_turn", 300, id="never Zap this player",
        ),
        pytest.param([ALWAYS_TRASH, (BOB, {"kind": "zap", "answer": "zap"})], "end_turn", 750, id="always Zap"),
    ],
)  # fmt: skip
def test_standing_answers_about_powers(answers, waiting_for, paid):
    game = landing_on_houses(*answers)

    assert (asked(game)[0][1], 1500 - state(game)["players"][ANN]["cash"]) == (waiting_for, paid)
    assert "standing" not in str(game.records()) + str(game.view()) + game.export().decode()
    audited(game)


def test_always_draw():
    players = [{"position": 4}, {}]
    game = sit(
        "monopoly", scenario={"first": ANN, "players": players, "dice": [1, 2], "chance": ["ch_dividend"]}
    )
    game.send(ANN, "standing_answer", kind="card", answer="draw")

    game.send(ANN, "roll")

    assert state(game)["players"][ANN]["cash"] == 1550
