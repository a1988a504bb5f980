import json
import re
from pathlib import Path

from tests.api.support import Game, ok, refused

API_PAGE = Path(__file__).parents[2] / "docs" / "api.md"
ANN_AND_GUEST = [{"name": "Ann"}, {}]


def lobby(api, **query):
    return [game["id"] for game in ok(api.get("/v1/games", params=query))["games"]]


def test_a_named_seat_has_a_token_an_empty_one_an_invite_and_a_bot_neither(api):
    game = api.open(seats=[{"name": "Ann"}, {"name": "Bot", "bot": "standard"}, {}])

    assert (list(game.tokens), list(game.invites)) == ([0], [2])
    assert (game.view()["status"], game.view(game.token)["you"]) == ("waiting", [0])


def test_the_game_starts_when_the_last_guest_joins(api):
    game = api.open(seats=ANN_AND_GUEST)

    assert game.join("Bob", game.invites[1])["seat"] == 1
    assert (game.view(1)["status"], game.view(1)["you"]) == ("playing", [1])


def test_an_invite_is_single_use_and_an_unlisted_game_needs_one(api):
    game = api.open(seats=[{"name": "Ann"}, {}, {}])
    game.join("Bob", game.invites[1])

    refused(game.post("/join", body={"name": "Cy", "invite": game.invites[1]}), 403, "bad_invite")
    refused(game.post("/join", body={"name": "Cy", "invite": game.token}), 403, "bad_invite")
    refused(game.post("/join", body={"name": "Cy"}), 403, "invite_required")


def test_a_public_game_needs_no_invite_and_a_guest_whose_seat_is_taken_gets_another(api):
    game = api.open(seats=[{"name": "Ann"}, {}, {}], visibility="public")

    assert game.join("Stranger")["seat"] == 1
    assert game.join("Bob", game.invites[1])["seat"] == 2
    refused(game.post("/join", body={"name": "Late"}), 409, "game_full")


def test_the_lobby_lists_only_public_games_and_follows_their_status(api):
    api.open(seats=ANN_AND_GUEST)
    waiting = api.open(seats=ANN_AND_GUEST, visibility="public")
    sorry = api.open("sorry-democrat", 4, visibility="public")

    assert sorted(lobby(api)) == sorted([waiting.id, sorry.id])
    assert lobby(api, status="waiting") == lobby(api, ruleset="monopoly") == [waiting.id]

    waiting.join("Bob")

    assert lobby(api, status="waiting") == []
    (card,) = ok(api.get("/v1/games?ruleset=monopoly&status=playing"))["games"]
    assert [seat["name"] for seat in card["seats"]] == ["Ann", "Bob"]


def test_the_lobby_is_paged_with_no_gap_or_repeat(api):
    games = {api.open(seats=ANN_AND_GUEST, visibility="public").id for _ in range(5)}

    first = ok(api.get("/v1/games?limit=3"))
    second = ok(api.get("/v1/games", params={"limit": 3, "cursor": first["next"]}))

    assert sorted(game["id"] for game in first["games"] + second["games"]) == sorted(games)
    assert second["next"] is None
    assert ok(api.get("/v1/games?limit=3&cursor=")) == first
    assert "`next`" in refused(api.get(f"/v1/games?cursor={first['next'][:-1]}"), 422, "invalid")["detail"]


def test_a_guest_who_leaves_loses_the_seat_and_a_new_invite_fills_it(api):
    game = api.open(seats=[{"name": "Ann"}, {}, {}])
    game.join("Bob", game.invites[1])

    assert game.send(1, "leave")["game"]["you"] == []
    refused(game.get("", 1), 401, "bad_token")
    assert game.join("Cy", ok(game.post("/invites", 0, {"seat": 1}))["invite"])["seat"] == 1
    refused(game.post("/invites", 0, {"seat": 1}), 409, "seat_taken")


def test_a_new_invite_retires_the_one_that_went_astray(api):
    game = api.open(seats=ANN_AND_GUEST)
    ok(game.post("/invites", 0, {"seat": 1}))

    refused(game.post("/join", body={"name": "Eve", "invite": game.invites[1]}), 403, "bad_invite")


def test_the_creators_token_loses_only_the_seat_that_is_left(api):
    game = api.open(seats=[{"name": "Ann"}, {"name": "Bob"}, {}])

    assert game.send(game.token, "leave", **{"as": 1})["game"]["you"] == [0]
    refused(game.get("", 1), 401, "bad_token")


def test_a_replaced_token_and_its_tickets_stop_working_in_every_process(start):
    game = start().open()
    elsewhere = game.through(start())
    ticket = ok(elsewhere.post("/tickets", 0))["ticket"]

    new = ok(game.post("/tokens", 0))["token"]

    refused(elsewhere.attempt(0, "chat", text="Still me"), 401, "bad_token")
    refused(elsewhere.get(ticket=ticket), 401, "bad_ticket")
    assert elsewhere.view(new)["you"] == [0]


def test_the_creator_can_replace_the_token_of_one_of_their_seats(api):
    game = api.open()

    assert ok(game.post("/tokens", game.token, {"seat": 1}))["seats"] == [1]
    refused(game.get("", 1), 401, "bad_token")
    refused(game.post("/tokens", 0, {"seat": 1}), 403, "not_yours")


def test_a_bot_plays_the_seat_that_is_handed_to_it(api):
    game = api.open(scenario={"first": 0, "dice": [4, 6]})
    game.send(0, "hand_to_bot")

    api.service.wake(game.id)

    assert game.view()["state"]["players"][0]["position"] == 10


def test_a_spectator_reads_the_chat_but_has_no_options(api):
    game = api.open()
    game.send(1, "chat", text="Good luck!")

    assert game.records()[-1]["events"][0]["text"] == "Bob: Good luck!"
    assert [set(prompt) & {"options", "default"} for prompt in game.view()["prompts"]] == [set()]
    assert game.view()["actions"] == []


def test_everyone_who_asks_for_a_rematch_gets_their_old_seat_in_the_same_game(api):
    game = api.finished_game(
        [{"name": "Ann"}, {}, {"bot": "standard"}, {"bot": "random"}], visibility="public"
    )

    assert ok(game.get("/rematch")) == {"id": None}
    bobs = ok(game.post("/rematch", 1))
    assert ok(game.get("/rematch", 0)) == {"id": bobs["id"]}
    assert ok(api.get(f"/v1/games/{bobs['id']}"))["status"] == "waiting"
    assert lobby(api, status="waiting") == []
    anns = ok(game.post("/rematch", 0))

    assert anns["id"] == bobs["id"] != game.id
    assert ok(game.post("/rematch", 1))["token"] == bobs["token"]
    view = ok(api.get(f"/v1/games/{bobs['id']}", headers=game.headers(bobs["token"])))
    assert (view["status"], view["you"], view["scripted"]) == ("playing", [1], False)
    assert [(seat["name"], seat["bot"]) for seat in view["seats"]] == [
        (seat["name"], seat["bot"]) for seat in game.view()["seats"]
    ]


def test_seats_held_together_are_still_held_together_in_a_rematch_that_a_guest_opens(api):
    game = api.finished_game([{"name": "Ann"}, {"name": "Bob"}, {"name": "Cy"}, {}])
    ok(game.post("/rematch", 3))

    again = ok(game.post("/rematch", game.token))

    view = ok(api.get(f"/v1/games/{again['id']}", headers=game.headers(again["token"])))
    assert view["you"] == [seat["seat"] for seat in view["seats"] if seat["creator"]] == [0, 1, 2]
    refused(game.post("/rematch", 0), 409, "seat_taken")


def test_a_fork_starts_from_the_position_with_a_fresh_seed(api):
    game = api.finished_game()

    fork = ok(api.get("/v1/games/" + ok(game.post("/forks", body={"at": 1}))["id"]))

    assert fork["state"]["players"] == game.view(at=1)["state"]["players"]
    assert (fork["status"], fork["forked"]) == ("playing", True)
    assert fork["commitment"] != game.view()["commitment"]


def test_a_game_in_play_has_no_fork_and_no_rematch(api):
    game = api.open()

    refused(game.post("/forks", body={"at": 1}), 409, "not_finished")
    refused(game.post("/rematch", 0), 409, "not_finished")


def test_an_arbiter_gets_a_token_that_decides_disputes(api):
    game = api.open(scenario={"first": 0, "dice": [4, 6]}, arbiter=True)
    rolled = game.send(0, "roll")["record"]["seq"]
    game.send(1, "dispute", record=rolled, reason="The die fell off the table")

    view = game.send(game.created["arbiter_token"], "vote", approve=True)["game"]

    assert view["state"]["players"][0]["position"] == 0


def test_the_request_and_the_scenario_in_the_docs_make_a_game(api):
    request, scenario, *_ = map(json.loads, re.findall(r"```json\n(.*?)```", API_PAGE.read_text(), re.S))

    game = Game(api, ok(api.post("/v1/games", json=request | {"scenario": scenario})))
    game.join("Cy")

    view = game.view()
    assert (view["status"], view["scripted"], view["state"]["players"][0]["position"]) == (
        "playing",
        True,
        31,
    )
