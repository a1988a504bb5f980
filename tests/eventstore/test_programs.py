"""Which server opens a data folder, and where it is kept."""

import os

import pytest

from eventstore.embedded.authorship import program_for
from eventstore.embedded.programs import VALKEY
from tests.eventstore.logs import entry, fill
from tests.eventstore.test_embedded import running
from tests.support.valkey import OLDEST_REDIS


def on_path(program, folder, monkeypatch):
    folder.mkdir()
    (folder / program.name).symlink_to(program)
    monkeypatch.setenv("PATH", str(folder))


def test_a_folder_still_opens_when_an_older_server_appears_on_the_path(tmp_path, monkeypatch):
    redis = OLDEST_REDIS.path()
    monkeypatch.setenv("PATH", os.devnull)
    with running(tmp_path / "data") as (_, store):
        fill(store, "g", 2)

    on_path(redis, tmp_path / "bin", monkeypatch)

    with running(tmp_path / "data") as (_, store):
        assert store.head("g") == entry(2)
    with running(tmp_path / "new") as (server, _):
        assert server.child.process.args[0] == str(tmp_path / "bin" / "redis-server")


def test_a_folder_still_opens_when_the_redis_that_made_it_is_gone(tmp_path, monkeypatch):
    on_path(OLDEST_REDIS.path(), tmp_path / "bin", monkeypatch)
    with running(tmp_path / "data") as (_, store):
        fill(store, "g", 2)

    monkeypatch.setenv("PATH", os.devnull)

    with running(tmp_path / "data") as (_, store):
        assert store.head("g") == entry(2)


@pytest.mark.parametrize(
    ("header", "names", "package"),
    [
        (b"REDIS0010\xfa\x09redis-ver\x067.0.15", VALKEY.names, "valkey-server 9.1"),
        (b"REDIS0012\xfa\x09redis-ver\x058.2.1", ("redis-server",), "redis-server 8.2"),
        (b"REDIS0011\xfa\x0avalkey-ver\x058.0.2", ("valkey-server",), "valkey-server 9.1"),
        (b"VALKEY081\xfa\x0avalkey-ver\x0610.0.0", ("valkey-server",), "valkey-server 10.0"),
    ],
)
def test_after_the_fork_only_the_same_kind_of_server_will_do(tmp_path, header, names, package):
    (tmp_path / "appendonly.aof.1.base.rdb").write_bytes(header)

    program = program_for(tmp_path)

    assert (program.names, f"{program.package} {program.version}") == (names, package)
