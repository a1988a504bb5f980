import gzip
import hashlib
import json
import re
import zlib
from contextlib import suppress

import msgspec
import pytest

from domain.kernel import Ruleset
from eventstore import Idempotency, backup_file, keys
from eventstore.archive.objects import ArchivedLog
from records.audit import audit
from records.canonical import canonical
from records.chain import hash_of
from records.evidence import receipts_in
from tests.api.support import Game, bearer, messages, ok, refused
from tests.archive.support import archive_what_is_due, objects_in
from tests.records.forging import VERIFIER
from tests.support.node import run_node

ADDRESS = 'I live at 221B "Baker" Street'
CLUE = b"221B"
ANN, BOB = 0, 1
KEY = "0f1e2d3c-4b5a-6978-8796-a5b4c3d2e1f0"


def table(api, name="Bob", **options):
    game = api.open("monopoly", [{"name": "Ann"}, {}], {"first": 0}, version=2, **options)
    game.join(name, game.invites[BOB])
    return game


def erase(game, who, record, **more):
    return game.post("/erasures", who, {"record": record, **more})


def finish(game):
    game.send(BOB, "resign")
    list(game.play(30))
    assert game.view()["status"] == "finished"


def every_reply(game):
    """All that anybody can ask about a finished game."""
    some = (1, 2, 3, game.view()["seq"] - 1)
    replies = [game.client.get("/v1/games"), game.get("/stream", view=1)]
    for who in (None, ANN):
        replies += [game.get(path, who) for path in ("", "/records", "/export", "/materials")]
        replies += [game.get("", who, at=seq) for seq in some]
        replies += [game.get(f"/records/{seq}/finding", who) for seq in some]
    assert all(reply.is_success for reply in replies)
    return b"".join(reply.content for reply in replies)


def whole_store(client):
    """Every key and value, and whatever inflates from them."""
    read = {
        b"string": lambda key: [client.get(key)],
        b"hash": lambda key: [part for pair in client.hgetall(key).items() for part in pair],
        b"zset": lambda key: client.zrange(key, 0, -1),
        b"stream": lambda key: [value for _, fields in client.xrange(key) for value in fields.values()],
    }
    found = [value for key in client.scan_iter() for value in (key, *read[client.type(key)](key))]
    for value in list(found):
        for packed, bits in ((value[1:], -15), (value[4:].partition(b"\n")[2], 15)):
            with suppress(zlib.error):
                found.append(zlib.decompress(packed, bits))
    return b"".join(found)


def verified_by_node(exported, folder):
    (path := folder / "game.jsonl").write_bytes(exported)
    return run_node(VERIFIER, path, check=False).stdout


def archived(folder):
    objects = [gzip.decompress(path.read_bytes()) for path in objects_in(folder)]
    pages = [page for each in objects for page in msgspec.msgpack.decode(each, type=ArchivedLog).pages]
    return b"".join([*objects, *(entry.payload for page in pages for entry in page.entries())])


def test_an_address_typed_into_the_chat_can_be_erased_from_everywhere(start, valkey, tmp_path):
    api, other = start(), start()
    game = table(api, visibility="public")
    said = ok(game.attempt(BOB, "chat", key="1", text=ADDRESS))
    for number in range(25):  # Enough for a snapshot.
        game.send(ANN, "chat", text=f"Message {number}")
    finish(game)
    assert said["record"]["events"][0]["message"] == ADDRESS
    assert CLUE in whole_store(valkey.client)
    assert CLUE in every_reply(game.through(other))

    reply = ok(erase(game, BOB, said["record"]["seq"]))

    assert reply["erased"] == 1
    assert "fork or a rematch" in reply["note"]
    assert CLUE not in whole_store(valkey.client)
    for process in (other, api):
        retried = game.through(process).attempt(BOB, "chat", key="1", text=ADDRESS)
        assert ok(retried)["record"]["events"][0]["text"] == "Bob: [erased]"
        assert CLUE not in every_reply(game.through(process))
    exported = game.get("/export").content
    report = audit(exported, receipts=receipts_in(json.dumps(said).encode()))
    assert (report.verdict, report.receipts, report.players) == ("valid", 1, ["Ann", "Bob"])
    assert [(each.record, each.seat) for each in report.flags if each.flag == "erased"] == [(3, BOB)]
    assert b"Message 24" in exported
    assert verified_by_node(exported, tmp_path).startswith("valid")


def test_a_process_that_has_a_name_cached_does_not_reply_with_it_or_put_it_back_in_the_lobby(start, valkey):
    api, other = start(), start()
    game = table(api, "Bob of 221B", visibility="public")
    game.send(ANN, "chat", text="Hello")
    tag = game.get().headers["ETag"]
    assert CLUE in api.get("/v1/games").content

    ok(erase(game.through(other), BOB, 2))

    assert other.get(game.url, headers={"If-None-Match": tag}).status_code == 200
    seat = game.send(ANN, "chat", text="Who?")["game"]["seats"][BOB]
    assert (seat["name"], seat["label"]) == ("[erased]", "Seat 1")
    finish(game)
    api.service.rebuild()
    assert CLUE not in every_reply(game) + whole_store(valkey.client)


def test_until_then_words_read_as_they_were_typed(api):
    game = table(api, "ann", board={"names": {"39": "Baker Street"}})
    refusal = refused(game.attempt(BOB, "roll", prompt=game.prompt(ANN)["id"]), 403, "not_yours")
    game.send(BOB, "chat", text="#seat0# is #" + "0" * 39)
    finish(game)

    assert refusal["detail"].endswith("is for Ann.")
    assert [(each["name"], each["label"]) for each in game.view()["seats"]] == [
        ("Ann", "Ann"),
        ("ann", "ann (2)"),
    ]
    assert game.view()["options"]["board"]["names"] == {"39": "Baker Street"}
    streamed = dict(messages(game.get("/stream").text.split("\n")))
    for record in (game.records()[2], streamed[3]):
        assert record["events"][0]["text"] == "ann (2): #seat0# is #" + "0" * 39


def test_a_game_reads_the_same_as_if_its_records_held_the_words(api, clock, monkeypatch):
    monkeypatch.setattr("service.access.new_seed", lambda: bytes(32))
    board = {"base": "uk", "names": {str(square): f"Old {square} Lane" for square in range(40)}}

    def all_that_is_read():
        game = api.open("powers-monopoly", 3, version=2, board=board)
        replies = list(game.play(40))
        views = [reply["game"] | {"id": None} for reply in replies]
        sentences = [event["text"] for reply in replies for event in reply["record"]["events"]]
        read = json.dumps([views, sentences, ok(game.get("/materials"))])
        return re.sub('"_[0-9a-f]{12}"', "an option's hashed id", read)

    sealed = all_that_is_read()
    monkeypatch.setattr(Ruleset, "seals_words", False)

    assert sealed == all_that_is_read()


def test_a_record_from_the_api_says_how_to_hash_it(api):
    first, joined = table(api).records()[:2]
    for pointer, digest in joined.pop("digests").items():
        *path, last = pointer.split("/")[1:]
        holder = joined
        for step in path:
            holder = holder[int(step) if step.isdigit() else step]
        assert holder[last] == "Bob"
        holder[last] = f"#{digest}"
    claimed, _ = joined.pop("hash"), joined.pop("undone")
    for event in joined["events"]:
        del event["text"]

    assert hash_of(joined, first["hash"]) == claimed


def test_words_are_for_their_author_or_the_creator_to_erase(api):
    game = api.open("monopoly", 3, version=2, board={"names": {"39": "Baker Street"}})
    said = game.send(BOB, "chat", text=ADDRESS)["record"]["seq"]

    refused(erase(game, None, said), 401, "token_required")
    refused(erase(game, 2, said), 403, "not_yours")
    refused(erase(game, BOB, 1, seat=2), 403, "not_yours")
    refused(erase(game, BOB, said, seat=2), 409, "nothing_to_erase")
    refused(erase(game, BOB, 99), 404, "no_such_record")
    assert ok(erase(game, BOB, 1))["erased"] == 1
    assert [each["name"] for each in game.view()["seats"]] == ["Ann", "[erased]", "Cy"]
    assert ok(erase(game, game.token, said)) == ok(erase(game, game.token, said))
    assert ok(erase(game, game.token, 1))["erased"] == 4
    assert game.view()["options"]["board"]["names"] == {"39": "Square 39"}
    assert b"Baker" not in game.get("/materials").content


def test_a_guest_cannot_erase_the_words_of_whoever_sat_there_before(api):
    game = api.open("monopoly", [{"name": "Ann"}, {}, {}], version=2)
    game.join("Eve of 221B", game.invites[BOB])
    left = game.send(BOB, "leave")["record"]["seq"]
    game.join("Bob", ok(game.post("/invites", ANN, {"seat": BOB}))["invite"])

    refused(erase(game, BOB, 2), 403, "not_yours")
    ok(erase(game, game.token, 2))

    assert game.records()[left - 1]["events"][0]["text"] == "[erased] leaves the table."


def test_a_sealed_condition_is_safe_from_the_creator_and_can_be_judged_once_erased(api):
    scenario = {"first": 0, "players": [{"powers": []}, {"powers": ["schizoid"]}]}
    game = api.open("powers-monopoly", 2, scenario, version=2, arbiter=True)
    sealed = game.send(BOB, "use", power="schizoid", words=ADDRESS)["record"]["seq"]
    assert CLUE in game.get("", BOB).content

    refused(erase(game, ANN, sealed), 409, "nothing_to_erase")
    ok(erase(game, BOB, sealed))
    finish(game)

    assert CLUE not in every_reply(game)
    assert audit(game.get("/export").content).verdict == "valid"


def test_version_1_cannot_be_erased_and_says_why(api):
    game = api.open("monopoly")
    said = game.send(BOB, "chat", text=ADDRESS)["record"]["seq"]

    assert "version 1" in refused(erase(game, BOB, said), 409, "not_erasable")["detail"]


@pytest.mark.parametrize("text", [" ", "two\nlines"])
def test_words_are_checked_before_they_are_sealed(api, text):
    refused(table(api).attempt(BOB, "chat", text=text), 422, "invalid")
    for body in ({"seats": [{"name": text}, {}]}, {"options": {"board": {"names": {"1": "Boardwalk"}}}}):
        created = api.post("/v1/games", json={"ruleset": "monopoly", "version": 2, "seats": [{}, {}]} | body)
        refused(created, 422, "invalid")


def test_nothing_that_is_left_can_confirm_a_guess(api, valkey):
    game = api.open("monopoly", [{"name": "Ann"}, {}], version=2)
    body = {"name": "Bob", "invite": game.invites[BOB], "entropy": ADDRESS}
    game.tokens[BOB] = ok(game.post("/join", body=body, key=KEY))["token"]
    chat = {"type": "chat", "text": ADDRESS}
    twice = [ok(game.post("/commands", BOB, chat, key))["record"] for key in "12"]
    salts = [each["salt"] for each in json.loads(game.get("/export").text.splitlines()[-1])["words"].values()]
    for record in twice:
        ok(erase(game, BOB, record["seq"]))

    left = whole_store(valkey.client) + game.get("/export").content
    assert twice[0]["digests"] != twice[1]["digests"]
    assert [salt.encode() in left for salt in salts] == [True, True, False, False]
    assert CLUE not in left
    assert hashlib.sha256(canonical(["command", chat])).digest()[:16] not in left


def test_a_client_that_chooses_the_salt_knows_the_digest_but_cannot_use_it_twice(api):
    game, salt = table(api), "5a" * 16
    expected = hashlib.sha256(b'{"salt":"%b","text":"Hello"}' % salt.encode()).hexdigest()[:39]

    assert game.send(BOB, "chat", text="Hello", salt=salt)["record"]["digests"]["/command/text"] == expected
    refused(game.attempt(ANN, "chat", text="Hello", salt=salt), 422, "invalid")


def test_other_words_in_an_export_fail_its_audit(api, tmp_path):
    game = table(api)
    game.send(BOB, "dispute", record=2, reason="Loaded dice")
    finish(game)
    exported = game.get("/export").content
    forged = exported.replace(b"Loaded dice", b"Lovely dice")

    assert audit(exported).disputes[0].reason == "Loaded dice"
    assert audit(forged).problem.check == "words"
    assert "words" in verified_by_node(forged, tmp_path)


def test_a_fork_and_a_rematch_have_their_own_copies(api):
    game = table(api, "Bob of 221B", board={"names": {"39": "Baker Street"}})
    finish(game)
    fork = Game(api, ok(game.post("/forks", body={"at": 2})))
    rematch = Game(api, ok(game.post("/rematch", ANN, {})))
    ok(game.post("/rematch", BOB, {}))

    ok(erase(game, game.token, 1))
    ok(erase(game, game.token, 2))

    for copy in (fork, rematch):
        assert [each["name"] for each in copy.view()["seats"]] == ["Ann", "Bob of 221B"]
        assert copy.view()["options"]["board"]["names"] == {"39": "Baker Street"}
        ok(erase(copy, copy.token, 1))
        assert b"Baker" not in copy.get("/export").content


@pytest.mark.parametrize("when", ["before", "during", "after"])
def test_words_are_erased_from_the_archive_whenever_the_game_moves_there(
    start, valkey, tmp_path, monkeypatch, when
):
    folder = tmp_path / "archive"
    api, other = (start(archive_url=str(folder), archive_after_seconds=0) for _ in range(2))
    game = table(api)
    said = game.send(BOB, "chat", text=ADDRESS)["record"]["seq"]
    finish(game)
    objects = other.service.store.archive._objects
    write = objects.write

    def overtaken(*arguments):
        monkeypatch.setattr(objects, "write", write)
        ok(erase(game, BOB, said))
        return write(*arguments)

    if when == "before":
        ok(erase(game, BOB, said))
    elif when == "during":
        monkeypatch.setattr(objects, "write", overtaken)
    archive_what_is_due(other)
    if when == "after":
        assert CLUE in archived(folder)
        assert CLUE in every_reply(game.through(other))
        ok(erase(game, BOB, said))
    other.service.rebuild()

    assert not valkey.client.exists(keys.words(game.id))
    assert b"Bob" in archived(folder)
    assert CLUE not in archived(folder) + whole_store(valkey.client)
    assert CLUE not in every_reply(game) + every_reply(game.through(other))
    assert game.view()["seats"][BOB]["name"] == "Bob"


def test_a_later_backup_restores_the_words_that_were_not_erased(start, valkey, tmp_path):
    api, path = start(), tmp_path / "backup"
    game = table(api)
    ok(erase(game, BOB, game.send(BOB, "chat", text=ADDRESS)["record"]["seq"]))
    before = game.get("/export").content
    with path.open("wb") as file:
        heads = backup_file.write(api.service.store, file, b"")
    valkey.client.flushall()

    backup_file.restore(api.service.store, path, heads)

    assert CLUE not in gzip.decompress(path.read_bytes())
    assert game.through(start()).get("/export").content == before


def test_a_title_and_names_are_erased_from_a_players_list(api, valkey):
    me = ok(api.post("/v1/players", json={"name": "Ann"}))["token"]
    body = {"ruleset": "monopoly", "version": 2, "seats": [{"name": "Ann of 221B"}, {}], "title": "At 221B"}
    game = Game(api, ok(api.post("/v1/games", json=body, headers=bearer(me))))

    def listed():
        (card,) = ok(api.get("/v1/me/games", headers=bearer(me)))["games"]
        return card["title"], card["seats"][ANN]["name"]

    assert listed() == ("At 221B", "Ann of 221B")
    ok(erase(game, me, 1))
    assert listed() == ("[erased]", "[erased]")
    assert CLUE not in whole_store(valkey.client)


def test_a_request_that_the_release_remembered_without_a_key_is_still_recognised(api):
    game, chat = api.open("monopoly"), {"type": "chat", "text": "Hello"}
    said = ok(game.post("/commands", BOB, chat))["record"]["seq"]
    holder = hashlib.sha256(game.tokens[BOB].encode()).hexdigest()
    unkeyed = hashlib.sha256(canonical(["command", chat])).digest()[:16]
    api.service.store.remember(game.id, said, Idempotency(f"{holder}\n{KEY}", unkeyed))

    assert ok(game.post("/commands", BOB, chat, KEY))["record"]["seq"] == said
