"""Keys and commitments over HTTP."""

import hashlib
import subprocess
import sys
from pathlib import Path

import pytest

from records.audit import audit
from tests.api.support import Game, ok, refused
from tests.records.forging import VERIFIER
from tests.records.keyed import ANN, Player
from tests.support.node import run_node
from tests.support.processes import houserules

BOB = Player("Bob", 1)
EXAMPLE = Path(__file__).parents[2] / "examples" / "keyed.py"


def signed(game, player, type, /, **fields):
    view = game.view(game.token)
    (head,) = game.records(after=view["seq"] - 1)
    command = {"type": type, **fields}
    return command | {"signature": player.signature(view, head["hash"], command)}


def send(game, player, type, /, **fields):
    return ok(game.post("/commands", player.seat, signed(game, player, type, **fields)))


def keyed(player):
    return {"name": player.name, "key": player.key}


@pytest.fixture
def game(api):
    game = api.open(seats=[ANN.request, {}], scenario={"first": 0}, version=2)
    game.tokens[1] = ok(game.post("/join", body=BOB.request | {"invite": game.invites[1]}))["token"]
    for player in (ANN, BOB):
        send(game, player, "reveal", value=player.value, prompt=game.prompt(player.seat)["id"])
    return game


def test_a_keyed_seats_token_is_not_enough(game):
    before = game.view(0)
    forged = signed(game, Player("A thief", 0), "roll")

    refused(game.attempt(0, "roll"), 403, "signature_required")
    refused(game.post("/commands", 0, forged), 403, "bad_signature")
    refused(game.post("/commands", 0, signed(game, BOB, "roll")), 403, "bad_signature")
    refused(
        game.post("/commands", 0, forged | {"signature": forged["signature"] | {"value": "x"}}),
        422,
        "invalid",
    )
    refused(
        game.post("/commands", 0, forged | {"signature": forged["signature"] | {"after": 99}}),
        403,
        "stale_signature",
    )

    assert game.view(0) | {"now": ""} == before | {"now": ""}
    assert send(game, ANN, "roll")["game"]["seats"][0]["counter"] == 2


def test_a_signed_command_acts_once_however_often_it_is_sent(game):
    command = signed(game, BOB, "raise_hand", when="always")
    first = ok(game.post("/commands", 1, command, key="once"))
    send(game, BOB, "raise_hand", when="never")

    assert ok(game.post("/commands", 1, command, key="once")) == first
    refused(game.post("/commands", 1, command), 403, "stale_signature")


def test_a_command_is_signed_as_it_is_sent_defaults_and_all(game, tmp_path):
    gift = [{"from": 0, "to": 1, "cash": 5, "squares": []}]
    recorded = send(game, ANN, "offer_trade", transfers=gift)["record"]["command"]
    choice = signed(
        game, BOB, "choose", option=game.prompt(1)["options"][0]["id"], prompt=game.prompt(1)["id"]
    )
    assert "not `choose`" in refused(game.post("/commands", 1, choice), 403, "bad_signature")["detail"]
    send(game, BOB, "resign")

    assert recorded["signature"]["command"] == {"type": "offer_trade", "transfers": gift}
    (tmp_path / "game.jsonl").write_bytes(export := game.get("/export").content)
    assert (audit(export).problem, audit(export).finished) == (None, True)
    assert run_node(VERIFIER, tmp_path / "game.jsonl").stdout.startswith("valid")


def test_words_are_signed_as_their_digest_and_the_signature_outlives_them(game):
    salt = "5a" * 16
    digest = hashlib.sha256(b'{"salt":"%s","text":"I live at No. 7"}' % salt.encode()).hexdigest()
    command = signed(game, ANN, "chat", text=f"#{digest[:39]}") | {"text": "I live at No. 7"}
    assert "need a `salt`" in refused(game.post("/commands", 0, command), 422, "invalid")["detail"]
    said = ok(game.post("/commands", 0, command | {"salt": salt}))["record"]

    ok(game.post("/erasures", 0, {"record": said["seq"]}))
    send(game, BOB, "resign")

    export = game.get("/export").content
    assert (b"No. 7" in export, salt.encode() in export) == (False, False)
    assert (audit(export).problem, audit(export).keyed[0].signed) == (None, 2)


def test_one_signature_covers_a_commands_repeats_and_a_vote_for_several_seats(api, tmp_path):
    seats = [{"name": name, "key": ANN.key} for name in "ABCD"]
    game = api.open("sorry-democrat", seats, {"cards": ["3"] * 3}, version=2)

    def post(type, **fields):
        return ok(game.post("/commands", game.token, signed(game, ANN, type, **fields)))

    post("draw", count=3, prompt=game.prompt(0)["id"])
    assert post("fed_up", value=True)["game"]["status"] == "finished"

    signatures = [each["command"]["signature"] for each in game.records(after=1)]
    assert [(each["counter"], each.get("repeat", 0)) for each in signatures] == [
        (1, 0),
        (1, 1),
        (1, 2),
        (2, 0),
    ]
    (tmp_path / "game.jsonl").write_bytes(export := game.get("/export").content)
    assert audit(export).problem is None
    assert run_node(VERIFIER, tmp_path / "game.jsonl").stdout.startswith("valid")


def test_a_lost_key_can_be_replaced_with_the_token_and_everybody_is_told(game):
    new = Player("Ann's new phone", 0)

    (event,) = ok(game.post("/commands", 0, {"type": "rekey", "key": new.key}))["record"]["events"]

    assert event["text"] == "Ann signs with a new key, and no earlier key vouches for that."
    refused(game.post("/commands", 0, signed(game, ANN, "roll")), 403, "bad_signature")
    send(game, new, "roll")


def test_a_rematch_takes_new_keys_and_commitments(api, game):
    send(game, BOB, "resign")
    for player in (ANN, BOB):
        pledges = {name: player.request[name] for name in ("key", "commitment")}
        again = Game(api, ok(game.post("/rematch", player.seat, pledges)))

    view = again.view()
    assert [each["key"] for each in view["seats"]] == [ANN.key, BOB.key]
    assert [each["kind"] for each in view["prompts"]] == ["reveal", "reveal"]


def test_version_1_has_neither(api):
    game = api.open(seats=[{"name": "Ann"}, {}])

    problem = refused(game.post("/join", body=keyed(BOB) | {"invite": game.invites[1]}), 422, "invalid")

    assert "Ask for version 2" in problem["detail"]
    assert "reveal" not in ok(api.get("/v1/rulesets/monopoly"))["prompt_kinds"]
    refused(game.attempt(0, "rekey", key=ANN.key), 422, "unknown_command")


def test_the_example_plays_a_keyed_seat_in_under_forty_lines(server, tmp_path):
    done = subprocess.run([sys.executable, EXAMPLE, server.url], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr

    pin, export = done.stdout.split()[-1], tmp_path / "game.jsonl"
    audited = houserules("audit", export, "--strict", "--seat-key", pin, "--fail-on", "rekeyed,unrevealed")

    assert audited.returncode == 0, audited.stdout
    assert pin[2:] in run_node(VERIFIER, export).stdout
    assert len(EXAMPLE.read_text().splitlines()) < 40
