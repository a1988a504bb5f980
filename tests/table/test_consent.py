"""Nothing is taken from a person's seat outside the rules without that person or an arbiter."""

import pytest

from tests.table.harness import ARBITER, fork, kinds, sit
from tests.table.shorthand import ANN, BOB, audited, state
from tests.table.strangers import flags, monopoly, offered, post, turned_away, voters

ROBBERY = {"transfers": [{"from": BOB, "to": ANN, "cash": 1500, "squares": [37, 39]}]}


def bob_is_away(**options):
    game = monopoly(seats=2, owned={5: ANN, 37: BOB, 39: BOB}, dice=[4, 6], **options)
    post(game, BOB, "hand_to_bot")
    return game


def cash(game):
    return [player["cash"] for player in state(game)["players"]]


def test_a_stand_in_leaves_a_correction_to_its_owner_whose_silence_refuses():
    game = bob_is_away(answer_seconds=30)

    post(game, ANN, "dispute", record=1, reason="Mine", correction=ROBBERY)

    assert (voters(game), game.table.bot_prompt()) == ([BOB], None)
    game.wait(30)
    assert (game.status, cash(game)) == ("playing", [1500, 1500])
    assert flags(audited(game)) >= {("stand_in", BOB)}


def test_the_owners_token_still_votes():
    game = bob_is_away()
    post(game, ANN, "dispute", record=1, reason="Mine", correction=ROBBERY)

    post(game, BOB, "vote", approve=True)

    assert cash(game) == [3000, 0]
    audited(game)


@pytest.mark.parametrize("version", [1, 2])
def test_an_arbiter_decides_in_the_owners_place(version):
    game = bob_is_away(version=version, arbiter=True)
    post(game, ANN, "dispute", record=1, reason="Mine", correction=ROBBERY)

    post(game, ARBITER, "vote", approve=True)

    assert cash(game) == [3000, 0]


def test_a_roll_is_not_taken_back_behind_the_owners_back():
    game = bob_is_away()
    roll = post(game, ANN, "roll")

    post(game, ANN, "undo", to=roll.seq - 1)

    assert voters(game) == [BOB]


def test_handing_to_a_bot_during_a_vote_is_no_answer():
    game = monopoly(seats=2, owned={37: BOB, 39: BOB})
    post(game, ANN, "dispute", record=1, reason="Mine", correction=ROBBERY)

    post(game, BOB, "hand_to_bot")

    assert (voters(game), cash(game)) == ([BOB], [1500, 1500])


def test_requests_that_the_owner_never_answers_are_limited():
    game = bob_is_away(answer_seconds=30, dispute_limit=1)
    post(game, ANN, "dispute", record=1, reason="Mine", correction=ROBBERY)
    game.wait(30)

    assert turned_away(game, ANN, "dispute", record=1, reason="Again").code == "limit_reached"


def test_a_stand_in_accepts_a_pause_and_the_result():
    game = bob_is_away()

    assert kinds(post(game, ANN, "pause")) == ["game_paused"]
    post(game, ANN, "resume")
    post(game, ANN, "resign")
    post(game, ANN, "accept")

    assert (game.status, game.view()["winners"]) == ("finished", [BOB])


def test_a_bot_that_owns_its_seat_agrees_so_that_a_practice_game_can_undo():
    game = monopoly(seats=[{"name": "Ann"}, {"bot": "standard"}], dice=[4, 6])
    roll = post(game, ANN, "roll")

    assert kinds(post(game, ANN, "undo", to=roll.seq - 1)) == ["undone"]


def test_in_version_1_the_door_refuses_what_a_stand_in_would_have_agreed_to():
    game = bob_is_away(version=1)
    roll = post(game, ANN, "roll")

    assert (
        "consent of Bob"
        in turned_away(game, ANN, "dispute", record=1, reason="Mine", correction=ROBBERY).detail
    )
    assert "consent of Bob" in turned_away(game, ANN, "undo", to=roll.seq - 1).detail
    assert offered(game, ANN).isdisjoint({"undo", "dispute"})

    mortgage = post(game, ANN, "mortgage", square=5)
    assert kinds(post(game, ANN, "undo", to=mortgage.seq - 1)) == ["undone"]


def test_in_version_1_a_voter_votes_before_handing_to_a_bot():
    game = monopoly(seats=2, owned={37: BOB, 39: BOB}, version=1)
    post(game, ANN, "dispute", record=1, reason="Mine", correction=ROBBERY)

    assert turned_away(game, BOB, "hand_to_bot").code == "vote_open"


def test_the_audit_still_accepts_what_the_release_let_a_stand_in_agree_to():
    game = bob_is_away(version=1)

    game.send(ANN, "dispute", record=1, reason="Mine", correction=ROBBERY)

    assert cash(game) == [3000, 0]
    assert audited(game).verdict == "valid"


@pytest.mark.parametrize("version", [1, 2])
def test_a_fork_has_the_seats_as_they_were_at_its_move(version):
    game = sit("monopoly", 2, version=version, max_rounds=2, closing_seconds=0).play(3)
    played_by_bob = game.seq
    handed = game.send(BOB, "hand_to_bot").seq
    game.play()

    assert [seat["bot"] for seat in fork(game, played_by_bob).view()["seats"]] == [None, None]
    assert [seat["bot"] for seat in fork(game, handed).view()["seats"]] == [None, "standard"]
