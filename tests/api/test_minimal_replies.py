"""`Prefer: return=minimal` on a command."""

import pytest

from tests.api.support import ok

KEY = "0f8fad5b-d9cb-469f-a165-70867728950e"
TO_BALTIC = {"first": 0, "dice": [1, 2]}


def send(game, seat, command, prefer=None, key=None):
    more = {"Prefer": prefer, "Idempotency-Key": key}
    headers = game.headers(seat) | {name: value for name, value in more.items() if value}
    return game.client.post(f"{game.url}/commands", json={"type": command}, headers=headers)


def test_a_minimal_reply_is_the_full_one_with_the_prompts_in_place_of_the_view(api):
    game = api.open(scenario=TO_BALTIC)

    minimal = send(game, 0, "roll", "return=minimal", KEY)
    full = ok(send(game, 0, "roll", key=KEY))

    assert minimal.headers["Preference-Applied"] == "return=minimal"
    assert [prompt["kind"] for prompt in full["game"]["prompts"]] == ["purchase"]
    assert ok(minimal) == {"prompts": full.pop("game")["prompts"], **full}


def test_it_has_no_prompt_that_is_another_seats(api):
    game = api.open(seats=3, scenario=TO_BALTIC, version=2, auction="sealed")
    game.send(0, "roll")

    reply = ok(send(game, 0, "decline", "return=minimal"))

    assert {prompt["seat"] for prompt in game.view()["prompts"]} == {0, 1, 2}
    assert [prompt["seat"] for prompt in reply["prompts"]] == [0]


@pytest.mark.parametrize(
    ("prefer", "minimal"),
    [
        ('wait=10, Return = "minimal"; why=speed', True),
        ("return=representation", False),
        ("no-return=minimal", False),
        ("return=minimalist", False),
    ],
)
def test_the_header_is_read_as_rfc_7240_has_it(api, prefer, minimal):
    reply = send(api.open(scenario=TO_BALTIC), 0, "roll", prefer)

    assert ("game" not in ok(reply)) == minimal == ("Preference-Applied" in reply.headers)
