"""Asking, and questions of fact. The promises are in test_seeker_promises.py."""

import pytest

from tests.monopoly.table import BOARDWALK, player, refused, table

WILL_BUY = {"form": "will_buy", "square": BOARDWALK}


def ann_and(bob=None, **ann):
    return table(ann=player(powers=["seeker"], **ann), bob=player(**bob or {}), cat=player())


def ask(game, **question):
    game.ann.use("seeker", seat=game.bob.seat, question=question)


def told(game):
    return game.events("fact_told")[-1]["answer"]


def test_example_the_server_declines_boardwalk_for_bob():
    game = ann_and({"at": 36})
    ask(game, **WILL_BUY)
    game.bob.use("seeker", choice="no")
    game.pass_turns_until(game.bob)

    game.bob.roll(1, 2)

    assert "Bob promises not to buy Boardwalk." in game.story
    assert "Bob does not buy Boardwalk." in game.story
    assert (game.bob.cash, game.asked) == (1500, {"Cat": "auction"})


def test_a_zapped_question_has_no_answer_and_is_spent():
    game = ann_and({"zaps": 1})
    ask(game, **WILL_BUY)

    game.bob.zap()
    game.pass_turns_until(game.bob)

    assert not game.effects("promise")
    with refused("once in each turn"):
        ask(game, **WILL_BUY)


def test_in_jail_she_cannot_ask():
    with refused("in Jail", rule="G5"):
        ask(ann_and(in_jail=True), **WILL_BUY)


def test_on_timeout_the_answer_is_a_binding_no():
    game = ann_and()
    ask(game, **WILL_BUY)

    game.time_out()

    assert [promise["will"] for promise in game.effects("promise")] == [False]


def test_she_may_ask_until_the_next_player_rolls():
    in_time, too_late = ann_and(), ann_and()
    in_time.pass_turns_until(in_time.bob)
    too_late.pass_turns_until(too_late.bob)
    too_late.bob.idle_roll()

    ask(in_time, **WILL_BUY)

    assert in_time.bob.asked == "seeker"
    with refused("up to the next roll", rule="seeker"):
        ask(too_late, **WILL_BUY)


def test_she_may_ask_in_the_interval_after_her_turn():
    game = ann_and()
    game.cat.send("raise_hand")
    game.ann.idle_roll()
    game.ann.end_turn()

    ask(game, **WILL_BUY)

    assert game.bob.asked == "seeker"


@pytest.mark.version_1_only
def test_she_cannot_ask_in_the_middle_of_a_move():
    game = ann_and()
    game.ann.roll(1, 2)

    with refused("between moves"):
        ask(game, **WILL_BUY)


@pytest.mark.parametrize(
    ("question", "saying"),
    [
        ({"form": "will_buy", "square": 20}, "Free Parking is not a property"),
        ({"form": "will_build", "group": "mauve"}, "The colour groups are"),
        ({"form": "will_zap", "seat": 5}, "no seat 5"),
        ({"form": "will_use", "power": "tram"}, "Nobody in this game holds"),
        ({"form": "holds_card", "cards": ["joker"]}, "no card 'joker'"),
        ({"form": "free_text", "words": "One\ntwo"}, "one line"),
        ({"form": "free_text", "words": "One\u2028two"}, "one line"),
        ({"form": "free_text", "words": "One\u202etwo"}, "no control characters"),
    ],
)
def test_a_senseless_question_is_refused(question, saying):
    with refused(saying):
        ask(ann_and(), **question)


def test_she_cannot_ask_herself():
    game = ann_and()

    with refused("another player"):
        game.ann.use("seeker", seat=game.ann.seat, question=WILL_BUY)


@pytest.mark.parametrize(("squares", "answer"), [([1, 3], True), ([1, 5], False)])
def test_is_your_bomb_among_these(squares, answer):
    game = ann_and({"powers": ["terrorist"]})
    game.bob.use("terrorist", square=3)

    ask(game, form="bomb_among", squares=squares)

    assert told(game) is answer
    assert game.view(game.ann)["powers"][1]["bomb"] is None


@pytest.mark.parametrize(("card", "answer"), [("ch_go", True), ("cc_jail_free", True), ("ch_jail", False)])
def test_do_you_hold_one_of_these_cards(card, answer):
    game = table(bob=player(powers=["waiter"], jail_cards=["cc_jail_free"]), ann=player(powers=["seeker"]))
    game.bob.roll(3, 4)
    game.bob.draw("ch_go")
    game.bob.use("waiter")
    game.bob.end_turn()

    ask(game, form="holds_card", cards=[card, "ch_loan"])

    assert told(game) is answer


@pytest.mark.parametrize(("seat", "answer"), [(2, True), (0, False)])
def test_is_your_silencer_aimed_at(seat, answer):
    game = ann_and({"powers": ["silencer"]})
    game.bob.use("silencer", seat=game.cat.seat)

    ask(game, form="aims_at", seat=seat)

    assert told(game) is answer


@pytest.mark.parametrize(("kind", "answer"), [("zaps", True), ("cash", False)])
def test_a_schizoid_question_is_put_to_its_holder(kind, answer):
    game = ann_and({"powers": ["schizoid"]})
    game.bob.use("schizoid", condition=[{"kind": "zaps", "number": 2}])

    ask(game, form="about_condition", question={"ask": "uses_kind", "kind": kind})

    assert told(game) is answer


@pytest.mark.parametrize(("number", "answer"), [(2, True), (3, False)])
def test_a_schizoid_clause_is_asked_of_the_target(number, answer):
    game = ann_and({"owns": [5, 15]})

    ask(game, form="meets_clause", clause={"kind": "railroads", "number": number})

    assert told(game) is answer


@pytest.mark.parametrize(
    "question",
    [
        {"form": "bomb_among", "squares": list(range(40))},
        {"form": "holds_card", "cards": ["ch_go"]},
        {"form": "aims_at", "seat": 0},
        {"form": "about_condition", "question": {"ask": "has_clauses", "number": 1}},
    ],
)
def test_with_no_such_secret_the_answer_is_no(question):
    game = table(ann=player(powers=["seeker"]), bob=player(), cat=player(powers=["terrorist", "schizoid"]))
    game.time_out()
    game.time_out()

    ask(game, **question)

    assert told(game) is False


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_free_text_is_recorded_and_not_enforced(answer):
    game = ann_and()

    ask(game, form="free_text", words="Will you be kind?")
    game.bob.use("seeker", choice=answer)

    assert "Ann asks Bob: Will you be kind?" in game.story
    assert game.story[-1] == f"Bob answers: {answer}."
    assert not game.effects("promise")
