"""Against a real S3 server, and real API processes under gevent."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from eventstore import ArchiveUnavailable, BadArchive
from eventstore.archive.bucket import bucket_at
from eventstore.archive.threads import THREADS
from tests.api.support import Client, ok, refused
from tests.archive.support import archive_what_is_due, is_archived, played_out
from tests.support.processes import Running


@pytest.fixture
def url(s3, request):
    return s3.url(f"a prefix/{request.node.originalname}")


def test_a_game_comes_back_from_a_bucket_byte_for_byte(start, url, valkey):
    api = start(archive_url=url, archive_after_seconds=0)
    game = played_out(api, 30)
    export = game.get("/export").content

    archive_what_is_due(api)

    assert is_archived(valkey, game)
    assert game.through(start(archive_url=url)).get("/export").content == export
    assert [name.split("/")[2].split(".")[0] for name in bucket_at(url).names("games")] == [game.id]


@pytest.mark.parametrize("kind", ["bucket", "folder"])
def test_of_two_processes_that_name_a_new_archive_the_first_wins(kind, url, tmp_path):
    bucket = bucket_at(url if kind == "bucket" else str(tmp_path))

    bucket.put("name", b"first", replace=False)
    bucket.put("name", b"second", replace=False)

    assert (bucket.get("name"), bucket.get("another")) == (b"first", None)


def test_a_wrong_secret_is_explained_to_the_operator_alone(s3, url, monkeypatch):
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "not the secret")

    with pytest.raises(ArchiveUnavailable) as raised:
        bucket_at(url).get("name")

    assert str(raised.value) == "The archive cannot be read."
    assert "SignatureDoesNotMatch" in raised.value.explained
    assert "not the secret" not in raised.value.explained


@pytest.mark.parametrize(
    ("url", "settings", "words"),
    [
        ("s3://games", {"AWS_SECRET_ACCESS_KEY": ""}, "needs credentials"),
        ("s3://games", {"AWS_ENDPOINT_URL_S3": "127.0.0.1:9"}, "must begin with"),
        ("s3:///prefix", {}, "must be a folder, or s3://"),
        ("s3://key:secret@games", {}, "must be a folder, or s3://"),
        ("gs://games", {}, "must be a folder, or s3://"),
    ],
)
def test_settings_that_cannot_work_are_refused_by_name(s3, monkeypatch, url, settings, words):
    for name, value in settings.items():
        monkeypatch.setenv(name, value)

    with pytest.raises(BadArchive, match=words):
        bucket_at(url)


def test_a_bucket_that_hangs_holds_up_no_other_game(start, s3, url, valkey):
    archiver = start(archive_url=url, archive_after_seconds=0)
    old = [played_out(archiver) for _ in range(THREADS + 2)]
    archive_what_is_due(archiver)
    key = str(archiver.service.settings.key_file)
    settings = {"REDIS_URL": valkey.url, "HOUSERULES_SIGNING_KEY": key, "HOUSERULES_ARCHIVE_URL": url}

    with (
        Running("api", "--port", 0, "--processes", 1, **settings, **s3.environment) as role,
        Client(base_url=role.address(), timeout=60, trust_env=False) as api,
        ThreadPoolExecutor(len(old)) as readers,
    ):
        running = api.open()
        with s3.frozen():
            waiting = [readers.submit(game.through(api).get) for game in old]
            time.sleep(0.5)
            running.send(0, "chat", text="Still here")
            ok(api.get("/healthz?workers=0"))
            assert not any(each.done() for each in waiting)
            for each in waiting:
                refused(each.result(), 503, "unavailable")

        assert old[0].through(api).view()["status"] == "finished"
        assert "Traceback" not in role.output
