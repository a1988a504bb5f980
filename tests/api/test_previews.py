"""Asking what would happen changes nothing."""

from tests.api.support import ok

RED_HOTELS = [{"square": square, "owner": 0, "buildings": 5} for square in (21, 23, 24)]
ALL_THE_HOUSES = [{"square": square, "owner": 1, "buildings": 4} for square in (1, 3, 6, 8, 9, 11, 13, 14)]


def test_a_sale_is_priced_with_all_that_a_shortage_of_houses_takes_down(api):
    game = api.open(scenario={"first": 0, "properties": RED_HOTELS + ALL_THE_HOUSES})

    preview = ok(game.post("/previews", 0, {"type": "sell", "squares": [21]}))

    assert preview["label"] == f"Sell 15 buildings for ${15 * 75:,}"
    assert "5 buildings on Illinois Avenue" in preview["text"]
    assert game.view(0)["seq"] == 1


def test_a_preview_is_refused_as_the_command_would_be(api):
    game = api.open(scenario={"first": 0, "dice": [1, 2], "players": [{"cash": 10}, {}]}, undo_limit=0)
    game.send(0, "roll")

    for command in ({"type": "buy"}, {"type": "undo", "to": 1}):
        previewed, sent = (game.post(path, 0, command) for path in ("/previews", "/commands"))
        assert (previewed.status_code, previewed.json()["detail"]) == (409, sent.json()["detail"])
    assert game.post("/previews", 1, {"type": "buy"}).status_code == 422


def test_an_undo_is_previewed_in_the_words_that_its_voters_get(api):
    game = api.open(scenario={"first": 0, "dice": [1, 2]})
    game.send(0, "roll")
    game.send(0, "buy")

    text = ok(game.post("/previews", 0, {"type": "undo", "to": 1}))["text"]
    game.send(0, "undo", to=1)

    assert text.startswith("That undoes 2 moves")
    assert game.prompt(1)["text"].endswith(text)


def test_an_invite_can_be_checked_without_using_it(api):
    game = api.open(seats=[{"name": "Ann"}, {}, {}])
    asking = {"invite": game.invites[2]}

    assert ok(game.post("/invites/check", body=asking)) == {"seat": 2}
    game.join("Cat", game.invites[2])
    assert ok(game.post("/invites/check", body=asking)) == {"seat": None}
