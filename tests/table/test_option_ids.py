import pytest

from tests.table.harness import refused, sit
from tests.table.shorthand import ANN, BOB, audited

READING, BOARDWALK = 5, 39


def options(game, seat):
    prompt = next(each for each in game.view(seat)["prompts"] if each["seat"] == seat)
    return prompt["id"], {option["label"]: option["id"] for option in prompt["options"]}


@pytest.fixture(params=[1, "latest"])
def game(request):
    """An interval, in which Ann has offered Bob her Reading Railroad for his Boardwalk."""
    deeds = [
        {"square": 1, "owner": ANN},
        {"square": READING, "owner": ANN},
        {"square": BOARDWALK, "owner": BOB},
    ]
    scenario = {"first": ANN, "dice": [4, 6], "properties": deeds}
    game = sit("monopoly", scenario=scenario, version=request.param)
    for command in ("raise_hand", "roll", "end_turn"):
        game.send(ANN, command)
    swap = [{"from": ANN, "to": BOB, "squares": [READING]}, {"from": BOB, "to": ANN, "squares": [BOARDWALK]}]
    game.send(ANN, "offer_trade", transfers=swap)
    return game


def test_an_option_that_has_gone_is_refused_and_not_taken_for_its_successor(game):
    prompt, before = options(game, ANN)
    assert before["Mortgage Reading Railroad for $100"] == "c"

    game.send(BOB, "accept")

    assert options(game, ANN)[0] == prompt
    assert refused(game, ANN, "choose", prompt=prompt, option="c").code == "illegal"
    assert refused(game.reload(), ANN, "choose", option="c").code == "illegal"


def test_an_option_that_is_as_it_was_keeps_its_id(game):
    prompt, before = options(game, ANN)

    game.send(BOB, "accept")

    kept = before["Mortgage Mediterranean Avenue for $30"]
    assert game.send(ANN, "choose", prompt=prompt, option=kept).command.square == 1


def test_a_new_option_has_a_fresh_id_which_is_the_same_in_every_process(game):
    prompt, before = options(game, ANN)

    game.send(BOB, "accept")

    after = options(game, ANN)[1]
    fresh = after["Mortgage Boardwalk for $200"]
    assert fresh not in before.values()
    assert options(game.reload(), ANN)[1] == after
    assert game.reload().send(ANN, "choose", prompt=prompt, option=fresh).command.square == BOARDWALK
    audited(game)


def test_a_fresh_id_is_refused_in_its_turn_once_its_option_has_gone(game):
    game.send(BOB, "accept")
    back = [{"from": ANN, "to": BOB, "squares": [BOARDWALK]}]
    fresh = options(game, ANN)[1]["Mortgage Boardwalk for $200"]
    game.send(BOB, "offer_trade", transfers=back)

    game.send(ANN, "accept")

    assert refused(game, ANN, "choose", option=fresh).code == "illegal"
    assert refused(game, ANN, "choose", option="nonsense").code == "invalid"
