"""Exports in one download, and what backup, restore, rebuild and the archive do with players."""

import io
import json
import zipfile

import pytest
from click.testing import CliRunner

from cli.audit import audit
from eventstore import backup_file, keys
from records import bundle
from tests.api.support import ok, refused
from tests.players.support import Person, Receiver, call_webhooks, empty_outbox, finish_turn


@pytest.fixture
def ann(api):
    return Person(api, "Ann")


@pytest.fixture
def bob(api):
    return Person(api, "Bob")


def finished(ann, bob, *tags):
    game = ann.about_to_win(bob, labels={"title": "The final", "tags": tags})
    game.send(ann.token, "draw")
    return game


def audited(path):
    done = CliRunner().invoke(audit, [str(path), "--json"])
    return done.exit_code, json.loads(done.stdout)["reports"]


def test_a_hosts_exports_come_as_one_zip_that_audit_reads(ann, bob, tmp_path, monkeypatch):
    monkeypatch.setattr("service.player_games.PAGE", 1)
    games = [finished(ann, bob, "cup"), ann.open(bob, labels={"tags": ["cup"]})]
    finished(ann, bob, "friendly")
    file = tmp_path / "download"
    file.write_bytes(ann.get("/me/exports", tag="cup").content)

    status, reports = audited(file)

    assert (status, {each["game"] for each in reports}) == (0, {game.id for game in games})
    for game in games:
        assert zipfile.ZipFile(file).read(f"{game.id}.jsonl") == game.get("/export", ann.token).content


def test_a_zip_is_read_as_people_remake_it_and_a_bad_one_is_named(ann, bob, tmp_path):
    export, file = finished(ann, bob).get("/export").content, tmp_path / "games.zip"
    with zipfile.ZipFile(file, "w") as remade:
        for name in ("cup/", "cup/notes.txt", "__MACOSX/cup/._final.jsonl"):
            remade.writestr(name, "")
        remade.writestr("cup/Final.JSONL", export)
    whole = file.read_bytes()
    assert [(each["file"], each["verdict"]) for each in audited(file)[1]] == [
        (f"{file}/cup/Final.JSONL", "valid")
    ]

    for content, cause in {
        whole[:-30]: "cut off",
        whole.replace(b"Ann", b"Eve"): "CRC",
        ann.get("/me/exports", tag="none").content: "holds no export",
    }.items():
        file.write_bytes(content)
        status, (report,) = audited(file)
        assert (status, cause in str(report["problem"])) == (2, True), report


def test_a_download_that_fails_halfway_is_no_zip(monkeypatch):
    def failing():
        yield b"{}"
        raise OSError

    monkeypatch.setattr(bundle, "CHUNK_BYTES", 1)
    sent = io.BytesIO()
    with pytest.raises(OSError):
        sent.writelines(bundle.zipped([("a.jsonl", [b"{}"]), ("b.jsonl", failing())]))

    assert sent.tell()
    assert not zipfile.is_zipfile(sent)


def test_lists_need_no_archive_and_exports_say_when_they_do(start, tmp_path):
    folder = tmp_path / "archive"
    folder.mkdir()
    api = start(archive_url=str(folder), archive_after_seconds=0)
    ann = Person(api, "Ann")
    game = finished(ann, Person(api, "Bob"))
    api.service.archiving.archive(game.id)
    assert api.service.store.archive.tombstone(game.id)
    assert zipfile.ZipFile(io.BytesIO(ann.get("/me/exports").content)).namelist() == [f"{game.id}.jsonl"]

    folder.rename(tmp_path / "unmounted")
    ann.client = start(archive_url=str(folder))
    empty_outbox(api)

    assert ann.games(status="finished")[0]["standings"]
    assert ann.get("/me/exports").status_code == 503


def test_rebuild_makes_the_lists_again(api, valkey, ann, bob):
    finished(ann, bob, "cup")
    finish_turn(ann.open(bob), 0)
    empty_outbox(api)

    def lists():
        return [ann.games(), ann.games(tag="cup"), bob.games(), bob.games(waiting=True)]

    before = lists()
    valkey.client.delete(*keys.lists(ann.id), *keys.lists(bob.id), *map(keys.listings, keys.PARTITIONS))
    assert not any(lists())

    api.service.rebuild()

    assert all(before)
    assert lists() == before


def test_a_backup_has_players_webhooks_and_unsent_notices(start, valkey, tmp_path):
    with Receiver() as receiver:
        api = start(webhook_origins=(receiver.origin,))
        ann, bob, gone = (Person(api, name) for name in ("Ann", "Bob", "Cy"))
        bob.listen_at(receiver)
        finished(ann, bob)
        call_webhooks(api)
        untold, waiting = finished(ann, bob), ann.open(bob)
        finish_turn(waiting, 0)
        empty_outbox(api)
        gone.delete("/me")
        before, file = ok(bob.get("/me/games")), tmp_path / "backup"
        with file.open("wb") as output:
            backup_file.write(api.service.store, output, b"")
        valkey.client.flushall()
        receiver.calls.clear()

        contents = backup_file.check(file)
        backup_file.restore(api.service.store, file, contents.heads)
        api.service.rebuild()
        api.service.notifying.schedule_all()
        call_webhooks(api)

    assert sorted(receiver.heard()) == [("game.finished", untold.id), ("game.your_move", waiting.id)]
    assert (contents.players, bob.games()) == (2, before["games"])
    refused(gone.get("/me"), 401, "bad_token")
    with bob.stream(after=before["seq"]) as stream:
        assert next(stream)[0] > before["seq"]
    waiting.send(bob.token, "roll")
