"""What the promises to strangers need of the server itself: tokens, invites, keys and the limit on records."""

import pytest

from records.audit import audit
from tests.api.support import NO_CLOCKS, Game, bearer, ok, refused

ANN, BOB, CY = range(3)
KEY = "7f1c2a9e-5b3d-4c8f-9e21-0a6b4d8c3f57"


def open_game(api, seats=("Ann", "Bob", "Cy"), version=2, first=CY, **options):
    seats = [{"name": name} if name else {} for name in seats]
    body = {"ruleset": "monopoly", "version": version, "seats": seats, "options": NO_CLOCKS | options}
    return Game(api, ok(api.post("/v1/games", json=body | {"scenario": {"first": first}})))


def ask(game, who, seat, successor):
    return game.attempt(who, "replace_seat", seat=seat, **{"with": successor})


@pytest.mark.parametrize("version", [1, 2])
def test_a_command_that_changes_nothing_gets_the_latest_record_as_its_sender_may_see_it(api, version):
    game = open_game(api, version=version)
    assert "unchanged" not in game.send(BOB, "raise_hand")
    secret = game.send(ANN, "standing_answer", preset="recommended")

    reply = game.send(BOB, "raise_hand")

    assert (reply["unchanged"], reply["receipt"]) == (True, secret["receipt"])
    assert reply["record"] == game.records(BOB)[-1] != secret["record"]


def test_its_key_is_remembered_so_that_a_late_retry_does_not_act(api):
    game = open_game(api)
    game.send(BOB, "raise_hand")
    first = game.attempt(BOB, "raise_hand", key=KEY)
    lowered = game.send(BOB, "raise_hand", when="never")

    assert game.attempt(BOB, "raise_hand", key=KEY).content == first.content
    assert game.view()["seq"] == lowered["record"]["seq"]
    refused(game.attempt(BOB, "raise_hand", key=KEY, when="always"), 422, "idempotency_key_reused")


def test_a_process_that_is_behind_does_not_take_a_change_for_none(start):
    here, there = start(), start()
    game = open_game(here)
    game.send(BOB, "raise_hand")
    game.through(there).send(BOB, "raise_hand", when="never")

    assert "unchanged" not in game.send(BOB, "raise_hand")


@pytest.mark.parametrize("version", [1, 2])
def test_a_seat_that_is_losing_cannot_fill_the_log(start, version):
    game = open_game(start(max_records=60), version=version)

    for when in ["always", "never"] * 30:
        game.attempt(BOB, "raise_hand", when=when)

    assert game.view()["seq"] == 1 + 60 // 2 // 3
    game.send(CY, "roll")


def test_a_game_that_fills_its_log_with_moves_has_a_winner(start):
    api = start(max_records=12)
    game = open_game(api)
    while (view := game.view(game.token))["seq"] < 12:
        ok(game.post("/commands", game.token, view["prompts"][0]["default"]))

    api.service.wake(game.id)

    view = game.view()
    assert view["winners"] == [each["seat"] for each in view["standings"] if each["place"] == 1] != []
    assert audit(game.get("/export").content).verdict == "valid"


def test_the_door_keeps_a_stand_in_from_being_robbed_in_version_1(api):
    game = open_game(api, ("Ann", "Bob"), version=1, first=ANN)
    game.send(BOB, "hand_to_bot")

    theft = {"transfers": [{"from": BOB, "to": ANN, "cash": 1500}]}
    refused(game.attempt(ANN, "dispute", record=1, reason="Mine", correction=theft), 409, "illegal")


def test_version_1_cannot_replace_a_seat(api):
    refused(ask(open_game(api, version=1), ANN, CY, "bot"), 422, "unknown_command")


def test_a_cached_view_is_stale_once_a_seat_can_be_replaced(api, clock):
    game = open_game(api, absence_seconds=60)
    known = bearer(game.tokens[ANN]) | {"If-None-Match": game.get("", ANN).headers["ETag"]}

    clock(59)
    assert api.get(game.url, headers=known).status_code == 304
    clock(60)
    assert "replace_seat" in api.get(game.url, headers=known).text


def test_a_guest_gets_an_absent_seat_by_invite_and_its_old_tokens_lose_it(api, clock):
    game = open_game(api, absence_seconds=60, visibility="public")
    old = game.tokens[CY]
    refused(game.post("/invites", ANN, {"seat": CY}), 409, "seat_taken")
    clock(60)
    ok(ask(game, ANN, CY, "invite"))
    game.send(BOB, "vote", approve=True)

    refused(game.post("/join", body={"name": "Passer-by"}), 409, "game_full")
    assert game.join("Di", ok(game.post("/invites", BOB, {"seat": CY}))["invite"])["seat"] == CY

    game.send(CY, "roll")
    refused(game.attempt(old, "resign"), 401, "bad_token")
    assert game.view(game.token)["you"] == [ANN, BOB]
    assert audit(game.get("/export").content).verdict == "valid"


def test_a_guest_cannot_take_the_name_of_someone_who_is_playing(api, clock):
    game = api.open(seats=3, version=2, scenario={"first": ANN}, absence_seconds=60)
    clock(60)
    ok(ask(game, BOB, ANN, "invite"))
    game.send(CY, "vote", approve=True)
    invite = ok(game.post("/invites", BOB, {"seat": ANN}))["invite"]

    refused(game.post("/join", body={"name": "cy ", "invite": invite}), 422, "invalid")
    game.join("Di", invite)

    assert [seat["label"] for seat in game.view()["seats"]] == ["Di", "Bob", "Cy"]


def test_the_bot_that_the_others_seat_plays(api, clock):
    game = open_game(api, absence_seconds=60)
    clock(60)
    ok(ask(game, ANN, CY, "bot"))
    seated = game.send(BOB, "vote", approve=True)["record"]["seq"]

    api.service.wake(game.id)

    assert game.records(after=seated)[0]["command"]["type"] == "roll"


def test_a_waiting_room_starts_after_its_host_has_left(api):
    game = open_game(api, ("Ann", None, None))
    game.join("Bob", game.invites[BOB])
    game.send(ANN, "leave")

    game.join("Di", ok(game.post("/invites", BOB, {"seat": ANN}))["invite"])
    ok(ask(game, BOB, CY, "bot"))

    assert game.send(ANN, "vote", approve=True)["game"]["status"] == "playing"


@pytest.mark.parametrize("successor", ["bot", "forfeit"])
def test_a_rematch_starts_without_the_one_who_never_comes(api, successor):
    old = open_game(api, ("Ann", None, None))
    for seat, name in ((BOB, "Bob"), (CY, "Cy")):
        old.join(name, old.invites[seat])
    old.send(ANN, "resign")
    old.send(BOB, "resign")
    ann, bob = (ok(old.post("/rematch", seat, {})) for seat in (ANN, BOB))
    game = Game(api, ann)

    ok(ask(game, ann["token"], CY, successor))

    assert game.send(bob["token"], "vote", approve=True)["game"]["status"] == "playing"
    refused(old.post("/rematch", CY, {}), 409, "seat_taken")


def test_a_fork_seats_whoever_played_that_move(api):
    game = open_game(api, ("Ann", "Bob"), first=BOB)
    rolled = game.send(BOB, "roll")["record"]["seq"]
    game.send(BOB, "hand_to_bot")
    game.send(ANN, "resign")
    while (view := game.view(game.token))["status"] != "finished":
        ok(game.post("/commands", game.token, view["prompts"][0]["default"]))

    fork = ok(game.post("/forks", BOB, {"at": rolled}))

    assert (fork["seats"][BOB]["bot"], "token" in fork["seats"][BOB]) == (None, True)
