"""G25: countering an offer out of turn, and a debtor taking theirs back."""

import pytest

from tests.api.support import ok

BOARDWALK_IS_BOBS = {"first": 0, "properties": [{"square": 39, "owner": 1}]}


def boardwalk_for(cash, buyer=0):
    return [{"from": buyer, "to": 1, "cash": cash}, {"from": 1, "to": buyer, "squares": [39]}]


def test_a_counter_offer_takes_the_place_of_the_offer_that_it_answers(api):
    game = api.open(seats=3, scenario=BOARDWALK_IS_BOBS, version=2)
    game.send(0, "offer_trade", transfers=boardwalk_for(5))

    assert game.attempt(1, "offer_trade", transfers=boardwalk_for(500, buyer=2)).status_code == 409
    (offer,) = game.send(1, "offer_trade", transfers=boardwalk_for(500))["game"]["state"]["offers"]
    state = game.send(0, "accept")["game"]["state"]

    assert offer["proposer"] == 1
    assert [player["cash"] for player in state["players"]] == [1000, 2000, 1500]


def test_in_version_1_a_counter_offer_waits_for_an_interval(api):
    game = api.open(scenario=BOARDWALK_IS_BOBS)
    game.send(0, "offer_trade", transfers=boardwalk_for(5))

    assert game.attempt(1, "offer_trade", transfers=boardwalk_for(500)).status_code == 409


@pytest.mark.parametrize(("version", "asked"), [(1, "trade"), (2, "debt")])
def test_a_debtor_withdraws_an_offer_and_is_asked_for_the_debt_again(api, version, asked):
    scenario = BOARDWALK_IS_BOBS | {"first": 1, "dice": [1, 2], "players": [{}, {"cash": 1, "position": 35}]}
    game = api.open(scenario=scenario, version=version)
    game.send(1, "roll")
    game.send(1, "offer_trade", transfers=boardwalk_for(500))

    game.attempt(1, "withdraw_offers")

    assert [prompt["kind"] for prompt in ok(game.get())["prompts"]] == [asked]
