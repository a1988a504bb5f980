"""When a game moves, and what a failure on the way leaves."""

import os
import stat
from contextlib import closing
from itertools import count

import pytest

from eventstore import ArchiveUnavailable, BadArchive, Conflict, EventStore, Unavailable, keys
from eventstore.archive import bucket
from tests.archive.support import archive_what_is_due, is_archived, objects_in, played_out
from tests.eventstore.logs import append, entry, fill

DAY = 24 * 60 * 60


def test_a_game_moves_a_day_after_its_finish_and_a_running_one_never(start, folder, valkey, clock):
    api = start(archive_url=str(folder))
    game, running = api.open(), api.open()
    clock(100)
    game.send(1, "resign")

    clock(100 + DAY - 1)
    archive_what_is_due(api)
    for each in (game, running):
        api.service.archiving.archive(each.id)
    assert not is_archived(valkey, game)

    clock(100 + DAY)
    archive_what_is_due(api)
    assert (is_archived(valkey, game), is_archived(valkey, running)) == (True, False)


def test_only_a_tombstone_stays_and_the_folder_is_private(api, valkey, folder):
    game = played_out(api, 60)

    archive_what_is_due(api)

    assert valkey.client.keys(f"*{game.id}*") == [keys.log(game.id)]
    assert valkey.client.keys("*deadlines") == []
    assert valkey.client.ttl(keys.log(game.id)) == -1
    assert valkey.client.memory_usage(keys.log(game.id)) < 200
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700


def test_a_log_that_has_moved_on_keeps_its_place(redis_url, folder):
    with closing(EventStore(redis_url, archive_url=str(folder))) as store:
        fill(store, "g", 3)
        copied = store.read("g")
        append(store, "g", 4)

        assert not store.archive.put("g", copied, {})
        assert store.archive.tombstone("g") is None
        assert store.head("g") == entry(4)


@pytest.mark.parametrize("seq", [1, 3, 4])
def test_nothing_is_appended_to_a_tombstone_even_by_a_process_with_no_archive(store, redis_url, folder, seq):
    with closing(EventStore(redis_url, archive_url=str(folder))) as archiver:
        fill(store, "g", 3)
        assert archiver.archive.put("g", store.read("g"), {})

        with pytest.raises(Conflict):
            append(store, "g", seq)

        assert (store.head("g").seq, store.head("g").hash) == (3, entry(3).hash)
        assert archiver.read("g") == [entry(1), entry(2), entry(3)]


class Crash(BaseException):
    pass


def test_a_crash_after_any_step_loses_and_doubles_nothing(api, fresh, valkey, folder, monkeypatch):
    """A step is any call to the store or the archive."""

    def crashing(call, steps):
        def step(*arguments):
            result = call(*arguments)
            if not next(steps, False):
                raise Crash
            return result

        return step

    reader = fresh()
    for survived in count():
        game = played_out(api)
        export, steps = game.get("/export").content, iter([True] * survived)
        with monkeypatch.context() as patch:
            router = api.service.store.router
            patch.setattr(router, "call", crashing(router.call, steps))
            patch.setattr(bucket, "_attempt", crashing(bucket._attempt, steps))
            try:
                api.service.archiving.archive(game.id)
                break
            except Crash:
                pass

        assert game.through(reader).get("/export").content == export
        archive_what_is_due(api)
        assert is_archived(valkey, game)
        assert len(objects_in(folder)) == survived + 1
        assert game.through(reader).get("/export").content == export
    assert survived > 5


def test_a_copy_that_does_not_read_back_leaves_the_game_in_the_store(api, valkey, monkeypatch):
    game, put = played_out(api), bucket.Bucket.put
    api.service.store.archive.verify()
    monkeypatch.setattr(bucket.Bucket, "put", lambda self, name, data: put(self, name, data[:-1]))

    with pytest.raises(ArchiveUnavailable, match="damaged"):
        api.service.archiving.archive(game.id)

    assert not is_archived(valkey, game)


def test_the_object_and_its_folders_are_synced_before_the_tombstone(api, valkey, folder, monkeypatch):
    game, synced = played_out(api), []
    api.service.store.archive.verify()
    monkeypatch.setattr(bucket, "_sync", lambda path: synced.append((path, is_archived(valkey, game))))

    archive_what_is_due(api)

    (written,) = objects_in(folder)
    assert synced[0][0].parent.name == "drafts"
    assert synced[1:] == [(written.parent, False), (folder / "games", False), (folder, False)]


def test_the_draft_of_a_killed_worker_is_cleared_away(api, folder):
    api.service.store.archive.verify()
    for name in ("abandoned", "in use"):
        (folder / "drafts" / name).touch()
    os.utime(folder / "drafts" / "abandoned", (0, 0))
    played_out(api)

    archive_what_is_due(api)

    assert [each.name for each in (folder / "drafts").iterdir()] == ["in use"]


def test_a_lease_that_ends_hands_the_game_out_again(api, clock):
    game, archiving = played_out(api), api.service.archiving

    assert (archiving.due(), archiving.due()) == ([game.id], [])
    clock(10)
    assert archiving.due() == [game.id]


def test_a_store_that_is_out_of_memory_can_still_be_emptied(api, valkey):
    played_out(api)
    archive_what_is_due(api)
    game = played_out(api)
    valkey.client.config_set("maxmemory", 1)
    try:
        archive_what_is_due(api)
    finally:
        valkey.client.config_set("maxmemory", 0)

    assert is_archived(valkey, game)


def test_a_game_that_cannot_be_read_stays_and_holds_up_no_other(api, valkey, clock, caplog):
    broken, game = played_out(api), played_out(api)
    valkey.client.xadd(keys.log(broken.id), {"h": "hash", "r": b"\xff"}, id="9-0")

    archive_what_is_due(api)

    assert (is_archived(valkey, broken), is_archived(valkey, game)) == (False, True)
    assert "Could not archive a game." in caplog.text
    clock(600)
    assert api.service.archiving.due() == []


def test_no_game_is_written_to_another_archive_than_the_installation_has(api, start, tmp_path, valkey):
    api.service.store.archive.verify()
    game = played_out(api)
    (other := tmp_path / "other").mkdir()

    with pytest.raises(BadArchive, match="another archive"):
        start(archive_url=str(other), archive_after_seconds=0).service.archiving.archive(game.id)
    with pytest.raises(Unavailable, match="not set"):
        start(archive_after_seconds=0).service.archiving.archive(game.id)

    assert not is_archived(valkey, game)
    assert not any(other.iterdir())
