"""`backup`, `restore` and `rebuild`, and the worker that archives a released installation."""

import shutil
from contextlib import closing

import pytest
from click.testing import CliRunner

from cli.main import main
from eventstore import EventStore, keys
from eventstore.embedded.server import address_in
from tests.api.support import Client, ok, refused
from tests.archive.support import archive_what_is_due, health, is_archived, objects_in, played_out
from tests.recorded import installation
from tests.recorded.installation import KEPT, game_called
from tests.support.processes import Server
from tests.support.waiting import eventually
from workers.archiver import Archiver
from workers.jobs import queue_at


@pytest.fixture
def command(valkey, folder, tmp_path, monkeypatch):
    monkeypatch.setattr("service.json_logging.configure", lambda level: None)

    def command(*arguments, archive=folder, fails=False):
        settings = {
            "REDIS_URL": valkey.url,
            "HOUSERULES_ARCHIVE_URL": archive and str(archive),
            "HOUSERULES_ARCHIVE_AFTER_SECONDS": "0",
            "HOUSERULES_SIGNING_KEY": None,
        }
        done = CliRunner().invoke(main, [*map(str, arguments), "--data", str(tmp_path)], env=settings)
        assert done.exit_code == fails, done.output
        return done.output

    return command


@pytest.fixture
def games(api):
    """An archived game and a running one."""
    games = [played_out(api, 45, visibility="public"), api.open(visibility="public")]
    archive_what_is_due(api)
    return games


def as_seen(process, games):
    return [game.through(process).get("/export").content for game in games], ok(process.get("/v1/games"))


@pytest.mark.parametrize("with_an_archive", [True, False])
def test_a_backup_holds_archived_games_whole(command, games, api, start, valkey, folder, with_an_archive):
    before, file = as_seen(api, games), folder.with_name("games.backup")
    new = folder.with_name("new") if with_an_archive else None
    command("backup", file)
    valkey.client.flushall()
    shutil.rmtree(folder)

    for _ in range(2):  # As after an interruption.
        assert "Restored 2 games" in command("restore", file, archive=new)

    assert [is_archived(valkey, game) for game in games] == [with_an_archive, False]
    assert as_seen(start(archive_url=new and str(new)), games) == before


def test_a_backup_without_archived_games_is_made_whole_by_the_archive(
    command, games, api, fresh, valkey, folder
):
    before, file = as_seen(api, games), folder.with_name("games.backup")
    said = command("backup", file, "--skip-archived")
    assert "Copied 1 games" in said and "leaves out 1 archived games" in said
    valkey.client.flushall()

    assert "Found 1 games in the archive" in command("restore", file)

    assert as_seen(fresh(), games) == before


@pytest.mark.parametrize("source", ["a backup", "a backup, with no archive", "the archive"])
def test_a_copy_from_before_an_erasure_is_still_stale_in_a_new_store(
    command, api, start, valkey, folder, source
):
    game, file = played_out(api, version=2), folder.with_name("games.backup")
    archive = None if "no archive" in source else folder
    archive_what_is_due(api)
    stale = game.get("").headers["ETag"]
    ok(game.post("/erasures", 0, {"record": 1}))
    current = game.get("").headers["ETag"]
    command("backup", file)
    valkey.client.flushall()

    command(*(["rebuild"] if source == "the archive" else ["restore", file]), archive=archive)

    process = start(archive_url=archive and str(archive))
    replies = [
        process.get(f"/v1/games/{game.id}", headers={"If-None-Match": tag}) for tag in (stale, current)
    ]
    assert [reply.status_code for reply in replies] == [200, 304]


def test_a_backup_that_cannot_read_an_archived_game_names_it_and_leaves_no_file(command, games, folder):
    objects_in(folder)[0].unlink()

    assert games[0].id in command("backup", folder.with_name("games.backup"), fails=True)
    assert not folder.with_name("games.backup").exists()


def test_rebuild_lists_an_archived_game_again_and_leaves_it_archived(command, games, api, fresh, valkey):
    before = as_seen(api, games)
    valkey.client.delete(*valkey.client.keys("*shelves"), *valkey.client.keys("*listings"))

    assert "Rebuilt 2 of 2" in command("rebuild")

    assert as_seen(fresh(), games) == before
    assert valkey.client.keys(f"*{games[0].id}") == [keys.log(games[0].id)]
    assert is_archived(valkey, games[0])
    assert api.service.archiving.due() == []


def test_rebuild_gives_an_archived_game_the_snapshots_of_a_new_release(
    command, games, fresh, folder, monkeypatch
):
    monkeypatch.setattr("service.game_log.RELEASE", b"the next release\n")

    command("rebuild")

    assert fresh().service.store.snapshot(games[0].id).startswith(b"the next release\n")
    assert len(objects_in(folder)) == 1


def test_rebuild_names_a_damaged_object_and_carries_on(command, games, folder):
    objects_in(folder)[0].write_bytes(b"damaged")

    said = command("rebuild", fails=True)

    assert f"Game {games[0].id} cannot be read" in said and "Rebuilt 1 of 2" in said


def test_rebuild_without_its_archive_says_so_and_does_the_other_games(command, games, folder):
    shutil.rmtree(folder)

    said = command("rebuild", fails=True)

    assert "The archive cannot be read" in said and "Rebuilt 1 of 2" in said
    assert f"No such file or directory: '{folder}'" in said


def test_a_worker_that_cannot_write_keeps_the_game_and_says_so_until_it_can(api, valkey, folder, clock):
    game, archiver = played_out(api), Archiver(api.service, queue_at(valkey.url))
    ok(health(api))
    (folder / "games").touch()

    assert archiver.step()
    assert not is_archived(valkey, game)
    assert "A worker cannot archive games" in refused(health(api), 503, "unhealthy")["detail"]
    assert "houserules_games_unarchived 1.0" in api.get("/metrics").text

    (folder / "games").unlink()
    clock(10)
    assert archiver.step()
    assert is_archived(valkey, game)
    ok(health(api))
    assert "houserules_games_archived_total 1.0" in api.get("/metrics").text


def test_serve_archives_the_games_that_the_release_finished(tmp_path):
    data = installation.data_folder(tmp_path)
    finished = {name: kept for name, kept in KEPT["games"].items() if kept["view"]["status"] == "finished"}
    ids = [kept["created"]["id"] for kept in finished.values()]
    assert len(finished) > 5

    with (
        Server(data, HOUSERULES_ARCHIVE_AFTER_SECONDS="0") as server,
        Client(base_url=server.url, trust_env=False) as api,
        closing(EventStore(address_in(data))) as store,
    ):
        eventually(lambda: all(map(store.archive.tombstone, ids)))

        for name, kept in finished.items():
            assert game_called(name, api).get("/export").text == kept["export"], name
        assert set(ids) <= {each.stem for each in objects_in(data / "archive")}
        assert ok(api.get("/healthz"))["checks"]["archive"]
