"""Every process must see the same archive."""

import shutil

import pytest

from eventstore import ArchiveUnavailable, BadArchive, keys
from eventstore.archive.bucket import bucket_at
from eventstore.inspection import inspect
from tests.api.support import ok, refused
from tests.archive.support import archive_what_is_due, health, played_out
from tests.support.processes import houserules


@pytest.fixture
def other(tmp_path):
    (tmp_path / "other").mkdir()
    return str(tmp_path / "other")


def test_health_names_an_archive_that_is_another_or_is_not_set(api, start, other):
    assert ok(health(api))["checks"]["archive"]

    assert "another archive" in refused(health(start(archive_url=other)), 503, "unhealthy")["detail"]
    assert "is not set" in refused(health(start()), 503, "unhealthy")["detail"]


def test_health_suspects_the_mount_when_the_folder_is_empty_and_recovers_with_it(api, folder, tmp_path):
    ok(health(api))
    folder.rename(tmp_path / "volume")
    folder.mkdir()

    assert "not mounted" in refused(health(api), 503, "unhealthy")["detail"]

    folder.rmdir()
    (tmp_path / "volume").rename(folder)
    ok(health(api))


def test_health_has_no_line_for_an_archive_that_nobody_has(start):
    assert "archive" not in ok(health(start()))["checks"]


def test_a_lost_archive_fails_health_but_not_a_load_balancer(api, folder):
    ok(health(api))
    shutil.rmtree(folder)

    assert "The archive cannot be read" in refused(health(api), 503, "unhealthy")["detail"]
    assert 'houserules_up{part="archive"} 0' in api.get("/metrics").text
    ok(api.get("/healthz?workers=0"))


@pytest.mark.parametrize("role", [("api", "--port", 0), ("worker",)], ids=["api", "worker"])
def test_a_role_with_another_archive_does_not_start(api, valkey, other, role):
    played_out(api)
    archive_what_is_due(api)
    key = str(api.service.settings.key_file)

    done = houserules(*role, REDIS_URL=valkey.url, HOUSERULES_SIGNING_KEY=key, HOUSERULES_ARCHIVE_URL=other)

    assert done.returncode == 1
    assert "HOUSERULES_ARCHIVE_URL names another archive" in done.stderr


def test_the_choice_can_lapse_only_until_a_game_is_archived(api, valkey):
    archive = api.service.store.archive
    archive.verify()
    assert valkey.client.ttl(keys.ARCHIVE) > 0

    played_out(api)
    archive_what_is_due(api)
    archive.verify()

    assert valkey.client.ttl(keys.ARCHIVE) == -1


def test_the_first_tombstone_shuts_out_a_release_that_has_no_archive(api, valkey):
    inspect(api.service.store.router)
    played_out(api)
    assert valkey.client.get(keys.FORMAT) == b"1"

    archive_what_is_due(api)

    assert valkey.client.get(keys.FORMAT) != b"1"
    inspect(api.service.store.router)


def test_a_whole_copy_is_the_same_archive_and_its_games_alone_are_not(api, start, folder, tmp_path):
    game = played_out(api)
    archive_what_is_due(api)
    shutil.copytree(folder / "games", tmp_path / "new home" / "games")
    moved = start(archive_url=(tmp_path / "new home").as_uri())
    with pytest.raises(BadArchive, match="`archive-id` included"):
        moved.service.store.archive.verify()

    shutil.copy(folder / "archive-id", tmp_path / "new home")
    shutil.rmtree(folder)

    ok(health(moved))
    assert game.through(moved).view()["status"] == "finished"


def test_a_file_in_the_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "file").touch()

    with pytest.raises(ArchiveUnavailable, match="cannot be made") as raised:
        bucket_at(str(tmp_path / "file")).prepare()

    assert str(tmp_path / "file") in raised.value.explained
