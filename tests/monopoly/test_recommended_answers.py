"""With the recommended standing answers a player is seldom asked, but always when it decides something."""

import pytest

from benchmarks.questions_per_round import questions_a_round
from tests.table.harness import sit

ANN, BOB, CY = 0, 1, 2
BALTIC, BOARDWALK = 3, 39
HOTELS = [{"square": square, "owner": CY, "buildings": 5} for square in (37, BOARDWALK)]
CYS_CORNER = [{"square": square, "owner": CY} for square in (1, BALTIC, 5)]


def table(ann, bob, properties=(), dice=(1, 2)):
    """Ann rolls, and everybody has the recommended answers."""
    players = [{"powers": [], **each} for each in (ann, bob, {})]
    scenario = {"first": ANN, "players": players, "properties": list(properties), "dice": list(dice)}
    game = sit("powers-monopoly", 3, scenario=scenario, version=2)
    game.send((ANN, BOB, CY), "standing_answer", preset="recommended")
    game.send(ANN, "roll")
    return game


def question(game):
    (asked,) = game.table.open_prompts()
    return asked.prompt.seat, asked.prompt.text()


def kind(game):
    return game.table.open_prompts()[0].prompt.kind


@pytest.mark.parametrize("hands", [[["tweak"], ["lloyd"], [], []], [["tweak", "lloyd"], [], [], []]], ids=str)
def test_no_seat_is_asked_more_than_six_questions_a_round(hands):
    assert max(questions_a_round(hands, games=6, recommended=True)) <= 6


def test_a_roll_to_a_small_rent_asks_nobody():
    game = table({}, {"powers": ["tweak", "lloyd"]}, [*CYS_CORNER, {"square": 6, "owner": ANN}])

    assert kind(game) == "end_turn"


@pytest.mark.parametrize("dice", [(1, 2), (1, 3)], ids=["onto it", "just past it"])
def test_the_tweak_is_asked_about_a_roll_beside_a_deed_for_sale(dice):
    game = table({}, {"powers": ["tweak"]}, [{"square": 5, "owner": CY}], dice)

    assert question(game) == (BOB, f"Tweak Ann's total, now {sum(dice)}?")


def test_the_tweak_is_asked_when_a_dollar_decides_a_purchase():
    game = table({"cash": 60}, {"powers": ["tweak"]})
    game.send(BOB, "pass")

    game.send(ANN, "buy")

    assert question(game) == (BOB, "Tweak Ann's price, now 60?")


@pytest.mark.parametrize(("cash", "asked"), [(1999, "power"), (2000, "end_turn")])
def test_the_tweak_is_asked_when_a_step_would_bankrupt_the_roller(cash, asked):
    """Boardwalk's hotel, at $2,000, is one square beyond Luxury Tax."""
    game = table({"position": 35, "cash": cash}, {"powers": ["tweak"]}, HOTELS)

    assert kind(game) == asked


def test_the_tweak_is_asked_when_one_building_decides_a_bankruptcy():
    game = table({"position": 36, "cash": 1700}, {"powers": ["tweak"]}, HOTELS)
    game.send(BOB, "pass")
    assert question(game) == (BOB, "Tweak Ann's building level, now 5?")

    game.send(BOB, "use", power="tweak", amount=-1)

    assert kind(game) == "end_turn"  # four houses are $1,700


def test_the_tweak_is_asked_when_a_die_could_free_a_prisoner_to_buy():
    game = table({"position": 10, "in_jail": True}, {"powers": ["tweak"]})

    assert question(game)[1].startswith("Tweak a die")


def test_insurance_and_its_zap_are_asked_about_when_the_roller_faces_ruin():
    ann = {"position": 36, "cash": 1950, "zaps": 1}
    game = table(ann, {"powers": ["lloyd"]}, [*HOTELS, {"square": BALTIC, "owner": ANN}])
    assert question(game) == (BOB, "Offer Ann insurance for this turn?")

    game.send(BOB, **game.view(BOB)["prompts"][0]["options"][0]["command"])

    assert (question(game)[0], kind(game)) == (ANN, "zap")


@pytest.mark.parametrize(("cash", "asked"), [(59, "zap"), (1500, "end_turn")])
@pytest.mark.parametrize("power", ["visa", "mint"])
def test_a_routine_power_is_put_to_a_zap_only_when_the_purchase_depends_on_it(power, cash, asked):
    game = table({"powers": [power], "cash": cash}, {"zaps": 1})

    game.send(ANN, "buy")

    assert kind(game) == asked


def test_version_1_recommends_nothing_about_tweak_or_lloyd():
    answers = sit("powers-monopoly").table.ruleset.recommended_answers

    assert not {each.power for each in answers} & {"tweak", "lloyd"}
