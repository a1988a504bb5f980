"""What the arbiter, and a creator who holds no seat, may do to a game."""

import pytest

from tests.api.support import ok, refused

ANN, BOB, CY = range(3)
GUESTS = [{}, {}, {}]


def seated(game):
    for seat, name in enumerate(("Ann", "Bob", "Cy")):
        game.join(name, game.invites[seat])
    return game


@pytest.fixture
def game(api):
    scenario = {"first": ANN, "players": [{"cash": 900}, {"cash": 1700}, {}]}
    game = seated(api.open("monopoly", GUESTS, scenario, version=2, arbiter=True))
    game.arbiter = game.created["arbiter_token"]
    return game


def texts(reply):
    return [event["text"] for event in reply["record"]["events"]]


def audited(api, game):
    """The flags of a game that the arbiter ends."""
    game.send(game.arbiter, "end_game")
    report = ok(api.post("/v1/audits", content=game.get("/export").content))
    assert report["verdict"] == "valid", report["problem"]
    return {(flag["flag"], flag["seat"]): flag["text"] for flag in report["flags"]}


@pytest.mark.parametrize("host", ["arbiter", "creator"])
def test_a_host_issues_a_new_token_and_the_audit_flags_it(api, game, host):
    token = game.arbiter if host == "arbiter" else game.token

    new = ok(game.post("/tokens", token, {"seat": BOB}, key="k" * 20))

    assert ok(game.post("/tokens", token, {"seat": BOB}, key="k" * 20)) == new
    assert game.view(new["token"])["you"] == new["seats"] == [BOB]
    refused(game.get("", BOB), 401, "bad_token")
    assert audited(api, game)["reissued", BOB] == f"The {host} issues a new token for Bob."


def test_a_host_issues_a_new_invite_and_the_audit_flags_it(api):
    game = api.open("monopoly", GUESTS, version=2, arbiter=True)
    game.arbiter, lost = game.created["arbiter_token"], game.invites[CY]

    game.invites[CY] = ok(game.post("/invites", game.token, {"seat": CY}))["invite"]

    refused(game.post("/join", body={"name": "Eve", "invite": lost}), 403, "bad_invite")
    assert ("reissued", CY) in audited(api, seated(game))


def test_nobody_who_plays_gets_an_opponents_token(api):
    game = api.open("monopoly", [{"name": "Ann"}, {}], version=2)
    game.join("Bob", game.invites[BOB])

    refused(game.post("/tokens", game.token, {"seat": BOB}), 403, "not_yours")
    refused(game.post("/tokens", BOB, {"seat": ANN}), 403, "not_yours")
    refused(game.post("/invites", game.token, {"seat": BOB}), 409, "seat_taken")


def test_a_creator_who_then_joins_as_the_same_player_is_no_host(api):
    player = {"Authorization": f"Bearer {ok(api.post('/v1/players', json={'name': 'Ann'}))['token']}"}
    game = api.open("monopoly", [{}, {}], headers=player, version=2)
    ok(api.post(f"{game.url}/join", json={"name": "Ann", "invite": game.invites[ANN]}, headers=player))
    game.join("Bob", game.invites[BOB])

    refused(game.post("/tokens", game.token, {"seat": BOB}), 403, "not_yours")


def test_there_is_no_token_for_a_bots_seat_or_an_empty_one(api):
    game = api.open("monopoly", [{"bot": "standard"}, {}], version=2)

    for seat in (0, 1):
        assert (
            refused(game.post("/tokens", game.token, {"seat": seat}), 409, "illegal")["reason_code"]
            == "reissue.no_owner"
        )
    refused(game.post("/tokens", game.token, {"seat": 2}), 422, "invalid")


def test_a_game_of_version_1_has_no_hosts(api):
    game = seated(api.open("monopoly", GUESTS, arbiter=True))
    arbiter = game.created["arbiter_token"]

    refused(game.post("/tokens", arbiter, {"seat": BOB}), 403, "not_yours")
    refused(game.attempt(arbiter, "pause"), 403, "not_yours")
    refused(game.attempt(arbiter, "end_game"), 422, "unknown_command")


def test_only_the_arbiter_lifts_the_arbiters_pause(api, game):
    rolled = game.send(ANN, "roll")["record"]["seq"]

    assert texts(game.send(game.arbiter, "pause")) == ["The arbiter pauses the game."]

    assert "resume" not in [action["command"]["type"] for action in game.view(BOB)["actions"]]
    refused(game.attempt(BOB, "resume"), 409, "not_playing")
    refused(game.attempt(ANN, "undo", to=rolled - 1), 409, "not_playing")
    assert game.send(game.arbiter, "resume")["game"]["status"] == "playing"
    assert list(audited(api, game)) == [("scored", None)]


def test_the_arbiter_replaces_a_seat_without_a_vote_or_an_absence(api, game):
    assert texts(game.send(game.arbiter, "replace_seat", seat=BOB, **{"with": "bot"}))[0] == (
        "The arbiter hands the seat of Bob to a bot."
    )
    game.send(game.arbiter, "replace_seat", seat=CY, **{"with": "invite"})
    refused(game.post("/invites", ANN, {"seat": CY}), 403, "not_yours")
    old = game.tokens[CY]
    game.join("Di", ok(game.post("/invites", game.arbiter, {"seat": CY}))["invite"])
    view = game.send(game.arbiter, "replace_seat", seat=ANN, **{"with": "forfeit"})["game"]

    refused(game.get("", old), 401, "bad_token")
    assert [(seat["name"], seat["bot"]) for seat in view["seats"]] == [
        ("Ann", None),
        ("Bob", "standard"),
        ("Di", None),
    ]
    assert view["state"]["players"][ANN]["bankrupt"]
    assert {("replaced", seat) for seat in (ANN, BOB, CY)} <= audited(api, game).keys()


def test_the_arbiter_ends_a_game_as_it_stands_even_during_a_vote(game):
    game.send(ANN, "pause")
    refused(game.attempt(BOB, "end_game"), 403, "not_yours")
    refused(game.attempt(game.token, "end_game"), 403, "not_yours")

    view = game.send(game.arbiter, "end_game")["game"]

    assert (view["status"], view["winners"], view["reason_code"]) == ("finished", [BOB], "arbiter")
    assert [(each["seat"], each["worth"]) for each in view["standings"]] == [
        (BOB, 1700),
        (CY, 1500),
        (ANN, 900),
    ]


@pytest.mark.parametrize("before", [[], ["pause"]])
def test_every_ruling_that_the_arbiter_is_offered_is_legal(api, before):
    def opened():
        game = api.open("monopoly", 3, version=2, arbiter=True)
        for command in before:
            game.send(game.created["arbiter_token"], command)
        return game, game.created["arbiter_token"]

    game, arbiter = opened()
    offered = [action["command"] for action in game.view(arbiter)["actions"]]

    assert {command["type"] for command in offered} == {
        "resume" if before else "pause",
        "replace_seat",
        "end_game",
    }
    for command in offered:
        game, arbiter = opened()
        ok(game.post("/commands", arbiter, command))
