"""One token for all of a player's seats."""

import pytest

from tests.api.support import Game, bearer, ok, refused
from tests.players.support import Person

KEY = "7f1c2a9e-5b3d-4c8f-9e21-0a6b4d8c3f57"


@pytest.fixture
def ann(api):
    return Person(api, "Ann")


@pytest.fixture
def bob(api):
    return Person(api, "Bob")


def test_a_players_token_works_wherever_their_seats_tokens_do(ann, bob):
    game = ann.open(bob)

    game.send(ann.token, "roll")
    game.send(bob.token, "chat", text="Hi")
    game.send(1, "chat", text="The seat's own still works")

    assert (game.view(ann.token)["you"], game.view(bob.token)["you"]) == ([0], [1])
    assert game.view(ticket=ok(game.post("/tickets", bob.token))["ticket"])["you"] == [1]


def test_no_export_says_which_player_held_a_seat(ann, bob):
    game = ann.about_to_win(bob)
    game.send(ann.token, "draw")

    exported = game.get("/export").text

    assert "game_finished" in exported
    assert ann.id not in exported
    assert bob.id not in exported


def test_a_fork_and_a_rematch_are_linked_too(api, ann, bob):
    game = ann.about_to_win(bob)
    game.send(ann.token, "draw")

    fork = Game(api, ok(game.post("/forks", bob.token, {"at": 2, "tags": ["what-if"]})))
    rematch = Game(api, ok(game.post("/rematch", ann.token, {})))
    ok(game.post("/rematch", bob.token, {}))

    assert bob.ids(tag="what-if") == [fork.id]
    assert fork.view(bob.token)["you"] == [0, 1, 2, 3]
    assert (rematch.view(ann.token)["you"], rematch.view(bob.token)["you"]) == ([0, 2, 3], [1])
    assert ann.ids() == [rematch.id, game.id]


def test_a_player_cannot_quietly_take_a_second_seat(api, ann):
    game = api.open(seats=[{}, {}, {}], headers=ann.headers)
    ok(ann.join(game, 0))

    refused(ann.join(game, 1), 409, "already_seated")
    assert [(each["you"], each["creator"]) for each in ann.games()] == [([0], True)]


def test_a_repeated_request_makes_one_player(api):
    def create(name):
        return api.post("/v1/players", json={"name": name}, headers={"Idempotency-Key": KEY})

    assert ok(create("Ann")) == ok(create("Ann"))
    refused(create("Bob"), 422, "idempotency_key_reused")
    assert len(list(api.service.store.players.ids())) == 1


def test_two_players_keys_do_not_collide(ann, bob):
    body = {"ruleset": "monopoly", "seats": [{"name": "Me"}, {}]}

    assert ok(ann.post("/games", body, KEY))["id"] != ok(bob.post("/games", body, KEY))["id"]


@pytest.mark.parametrize("name", ["", " ", "A\nB", "x" * 41, 7])
def test_a_name_is_checked_as_a_seats_is(api, name):
    refused(api.post("/v1/players", json={"name": name}), 422, "invalid")


def test_a_replaced_token_stops_everywhere_and_the_new_one_takes_over(api, ann, bob):
    game, old = ann.open(bob), ann.token

    replaced = ok(ann.post("/me/tokens", key=KEY))

    assert ok(ann.post("/me/tokens", key=KEY)) == replaced
    refused(ann.post("/me/tokens"), 401, "bad_token")
    refused(ann.get("/me"), 401, "bad_token")
    refused(game.attempt(old, "roll"), 401, "bad_token")
    refused(ann.post("/games", {"ruleset": "monopoly", "seats": [{}, {}]}), 401, "bad_token")
    ann.token = replaced["token"]
    game.send(ann.token, "roll")
    assert (ok(ann.get("/me"))["id"], ann.ids()) == (ann.id, [game.id])


@pytest.mark.parametrize("path", ["/v1/me/stream", "/v1/games/{}/stream"])
def test_replacing_it_ends_its_streams(start, path):
    api = start(heartbeat_seconds=0.01)
    ann = Person(api, "Ann")
    game = ann.open(Person(api, "Bob"))

    with api.stream("GET", path.format(game.id), headers=ann.headers) as response:
        chunks = response.iter_bytes()
        assert b"data:" in next(chunks) + next(chunks)
        ok(ann.post("/me/tokens"))
        game.send(1, "chat", text="Too late")

        assert b"data:" not in b"".join(chunks)


def test_replacing_a_seats_token_keeps_the_link_and_ends_the_tickets(ann, bob):
    game = ann.open(bob)
    ticket = ok(game.post("/tickets", bob.token))["ticket"]

    ok(game.post("/tokens", bob.token, {}))

    refused(game.get("", 1), 401, "bad_token")
    refused(game.get(ticket=ticket), 401, "bad_ticket")
    assert game.view(bob.token)["you"] == [1]


def test_a_deleted_player_leaves_no_key_and_their_seats_play_on(start, valkey):
    api = start(webhook_origins=("http://127.0.0.1",))
    ann = Person(api, "Ann")
    game = ann.open(Person(api, "Bob"))
    ok(ann.post("/webhooks", {"url": "http://127.0.0.1/never-called"}))

    assert ann.delete("/me").status_code == 204

    refused(ann.get("/me/games"), 401, "bad_token")
    refused(game.attempt(ann.token, "roll"), 401, "bad_token")
    game.send(0, "roll")
    game.send(0, "hand_to_bot")
    assert valkey.client.keys(f"*{ann.id}*") == []


def test_no_players_token_reaches_the_store(valkey, ann, bob):
    ann.open(bob)

    assert ann.token not in repr([valkey.client.dump(key) for key in valkey.client.scan_iter()])


def test_what_a_token_stands_for_in_a_game_cannot_be_presented(api, ann, bob):
    game = ann.open(bob)
    link = api.service.players.holder_of(ann.token).token_in(game.id)

    refused(game.get("", link), 401, "bad_token")


def test_creating_and_joining_still_ignore_a_proxys_authorization(api):
    basic = {"Authorization": "Basic YW5uOmFubg=="}
    game = api.open(seats=[{"name": "Ann"}, {}], headers=basic)

    assert ok(api.post(f"{game.url}/join", json={"name": "Bob", "invite": game.invites[1]}, headers=basic))


def test_a_seat_that_the_host_reissues_leaves_its_players_list(api, ann, bob):
    game = api.open(seats=[{}, {"bot": "standard"}], version=2, headers=ann.headers)
    ok(bob.join(game, 0))

    ok(game.post("/tokens", ann.token, {"seat": 0}))

    assert (bob.ids(), game.view(bob.token)["you"]) == ([], [])


def test_where_games_take_an_api_key_so_do_players(start):
    api, key = start(api_keys=("first",)), {"X-API-Key": "first"}

    refused(api.post("/v1/players", json={"name": "Ann"}), 401, "api_key_required")
    headers = bearer(ok(api.post("/v1/players", json={"name": "Ann"}, headers=key))["token"])
    body = {"ruleset": "monopoly", "seats": [{}, {}]}
    refused(api.post("/v1/games", json=body, headers=headers), 401, "api_key_required")
    game = api.open(headers=headers | key)
    assert [each["id"] for each in ok(api.get("/v1/me/games", headers=headers))["games"]] == [game.id]
