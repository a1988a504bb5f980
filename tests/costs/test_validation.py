"""Input that is already wrong is not read to its end."""

import pytest

from tests.api.support import refused
from tests.costs.counting import calls_in

ANN_AND_BOB = [{"name": "Ann"}, {"name": "Bob"}]


def unknown(count):
    return {f"f{number}": 0 for number in range(count)}


def creation(**fields):
    return {"ruleset": "monopoly", "seats": ANN_AND_BOB} | fields


def calls_to_refuse(api, path, body, headers=None):
    refused(api.post(path, json=body, headers=headers), 422, "invalid")
    return calls_in(lambda: api.post(path, json=body, headers=headers))


@pytest.mark.parametrize(
    "body",
    [
        lambda size: creation(seats=[0] * size * 6),
        lambda size: creation(**unknown(size)),
        lambda size: creation(options=unknown(size)),
        lambda size: creation(seats=[unknown(size)]),
        lambda size: creation(scenario={"dice": [7] * size}),
        lambda size: creation(scenario={"players": [{"jail_cards": [0] * size}]}),
    ],
    ids=["seats", "unknown fields", "unknown options", "unknown in a seat", "bad dice", "nested list"],
)
def test_a_huge_wrong_game_costs_little_more_than_reading_its_json(api, body):
    small, huge = (calls_to_refuse(api, "/v1/games", body(size)) for size in (100, 5000))

    assert huge - small < 4 * (str(body(5000)).count(",") - str(body(100)).count(","))


def test_a_trade_with_21000_legs_is_refused_for_its_length_alone(api):
    game = api.open()
    body = {"type": "offer_trade", "transfers": [{}] * 21_000}

    assert list(refused(game.post("/commands", 0, body), 422, "invalid")["errors"]) == ["transfers"]
    assert calls_to_refuse(api, f"{game.url}/commands", body, game.headers(0)) < 5 * 21_000


def test_the_first_twenty_mistakes_in_a_list_are_still_named(api):
    problem = refused(api.post("/v1/games", json=creation(scenario={"dice": [1, 7] * 50})), 422, "invalid")

    assert list(problem["errors"]) == [f"scenario.dice[{index}]" for index in range(1, 40, 2)]
