"""The question before an undo names every kind of thing that would be lost or regained."""

from tests.table.shorthand import ANN, BOB, CY, audited, pig

REFUND = {"seat": BOB, "add": 5}


def refund(game):
    game.send(BOB, "dispute", record=1, reason="I was short", correction=REFUND)
    game.send(ANN, "vote", approve=True)


def question_about(game, to):
    game.send(ANN, "undo", to=to)
    return game.view(BOB)["prompts"][0]


def test_a_correction_that_has_been_made_is_named_as_lost():
    game = pig(4)
    game.send(ANN, "roll")
    refund(game)

    question = question_about(game, 2)

    assert question["text"].endswith("It cancels 1 agreed correction: Bob scores 5.")
    assert question["facts"]["corrections_lost"] == 1


def test_so_is_one_that_is_still_waiting():
    game = pig(6)
    game.send(ANN, "roll")
    refund(game)

    assert question_about(game, 1)["text"].endswith("It cancels 1 agreed correction: Bob scores 5.")


def test_one_that_would_only_wait_again_is_not_lost():
    game = pig(6)
    game.send(ANN, "roll")
    refund(game)
    waiting = game.seq
    game.send(BOB, "pass")

    assert "correction" not in question_about(game, waiting)["text"]
    game.send(BOB, "vote", approve=True)
    game.send(BOB, "pass")
    assert game.view()["state"]["scores"][BOB] == 5


def test_a_correction_that_an_undo_took_away_is_named_as_regained():
    game = pig(4)
    game.send(ANN, "roll")
    refund(game)
    corrected = game.seq
    game.send((ANN, BOB), "undo", to=1)

    question = question_about(game, corrected)

    assert question["text"].endswith("It brings back 1 agreed correction: Bob scores 5.")
    assert question["facts"]["corrections_regained"] == 1


def test_seats_that_would_come_back_or_go_out_again_are_named():
    game = pig(seats=3)
    game.send(ANN, "hold")
    game.send(BOB, "hold")
    out = game.send(CY, "resign").seq

    question = question_about(game, 1)
    assert question["text"].endswith("Cy would be back in the game.")
    assert question["facts"]["back_in"] == [CY]

    game.send((BOB, CY), "vote", approve=True)
    question = question_about(game, out)
    assert question["text"].endswith("Cy would be out of the game again.")
    assert question["facts"]["out_again"] == [CY]


def test_a_correction_is_named_even_among_records_that_are_too_many_to_list():
    game = pig(4)
    game.send(ANN, "roll")
    for number in range(1500):
        game.send(ANN, "hide", number=number)
    refund(game)

    question = question_about(game, 1)

    assert "That is only up to record 1001. The 503 after it go the same way" in question["text"]
    assert question["text"].endswith("It cancels 1 agreed correction: Bob scores 5.")
    assert (question["facts"]["abridged"], question["facts"]["undoes"]) == (True, list(range(2, 202)))
    audited(game)
