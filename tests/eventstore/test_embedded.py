import os
import stat
from contextlib import closing, contextmanager

import pytest

from eventstore import EventStore, StoreError, Unavailable
from eventstore.embedded import repair
from eventstore.embedded.folder import FolderInUse, owning
from eventstore.embedded.programs import Program
from eventstore.embedded.server import EmbeddedStore, address_in
from eventstore.inspection import inspect
from tests.eventstore.logs import append, entry, fill


@contextmanager
def running(data):
    with owning(data) as lock, EmbeddedStore(data, lock) as server, closing(EventStore(server.url)) as store:
        yield server, store


@pytest.fixture
def written(tmp_path):
    """The append-only file of a stopped store with three records, and its length after each."""
    lengths = []
    with running(tmp_path) as (server, store):
        file = repair.last_file(server.folder / "appendonlydir")
        for seq in (1, 2, 3):
            append(store, "g", seq, deadline=seq)
            lengths.append(file.stat().st_size)
    return file, lengths


@pytest.mark.parametrize("name", ["plain", 'a "b" #c?d%20é', "long" * 40])
def test_games_outlive_the_server_in_a_private_folder_of_any_name(tmp_path, name):
    with running(tmp_path / name) as (_, store):
        fill(store, "g", 2)

    with running(tmp_path / name) as (server, store):
        assert (store.head("g"), address_in(tmp_path / name)) == (entry(2), server.url)
    assert stat.S_IMODE((tmp_path / name).stat().st_mode) == 0o700


def test_a_killed_server_is_started_again_with_all_it_acknowledged(tmp_path):
    with running(tmp_path) as (server, store):
        fill(store, "g", 50)
        server.child.process.kill()
        server.child.process.wait()

        server.tend()

        assert store.head("g") == entry(50)


def test_a_server_that_cannot_start_again_is_tried_until_it_does(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("eventstore.embedded.server.RESTART_SECONDS", 0)
    with running(tmp_path) as (server, store):
        fill(store, "g", 2)
        server.child.kill()
        file = repair.last_file(server.folder / "appendonlydir")
        away = file.rename(tmp_path / "away")

        server.tend()
        assert "Trying again" in caplog.text

        away.rename(file)
        server.tend()
        append(store, "g", 3)


def test_the_server_keeps_the_folder_locked_after_its_starter_lets_go(tmp_path):
    with owning(tmp_path) as lock:
        server = EmbeddedStore(tmp_path, lock).__enter__()
    try:
        with pytest.raises(FolderInUse), owning(tmp_path, patience=0):
            pass
    finally:
        server.__exit__()


def test_writes_are_refused_while_the_disk_is_within_its_reserve(tmp_path):
    with running(tmp_path) as (server, store):
        append(store, "g", 1)
        server.reserve_megabytes = 2**40
        server.tend()
        with pytest.raises(Unavailable, match="not taking writes"):
            append(store, "g", 2)
        assert store.head("g") == entry(1)
        (warning,) = inspect(store.router)
        assert "short of disk space" in warning

        server.reserve_megabytes = 0
        server.tend()
        append(store, "g", 2)


@pytest.mark.parametrize(("lost", "zeros"), [(3, 0), (14, 0), (60, 0), (60, 60), (60, 4096), (0, 4096)])
def test_a_torn_or_zero_filled_end_costs_only_the_unfinished_write(tmp_path, written, lost, zeros):
    file, lengths = written
    damaged = file.read_bytes()[: lengths[-1] - lost] + bytes(zeros)
    file.write_bytes(damaged)
    survivors = 2 if lost else 3

    with running(tmp_path) as (server, store):
        assert (store.head("g"), store.deadlines.of("g")) == (entry(survivors), survivors)

    (kept,) = server.folder.glob("*.torn")
    assert file.read_bytes() + kept.read_bytes() == damaged


def test_a_cut_at_any_byte_of_the_last_write_goes_back_to_the_one_before(written):
    file, lengths = written
    data = file.read_bytes()

    for cut in range(lengths[1], lengths[2]):
        assert repair.whole_length(data[:cut]) == lengths[1]
        assert repair.whole_length(data[:cut] + bytes(512)) == lengths[1]


@pytest.mark.parametrize(
    "garbled", [b"\0" * 14, b"$9999999\r\nrecord 2\r\n", b"$3\r\nrecord 2\r\n", b"nonsense\r\n"]
)
def test_damage_before_the_end_is_refused_and_left_as_it_is(tmp_path, written, garbled):
    file, _ = written
    damaged = file.read_bytes().replace(b"$8\r\nrecord 2\r\n", garbled)
    file.write_bytes(damaged)

    with pytest.raises(StoreError, match="is damaged at byte"), running(tmp_path):
        pass

    assert file.read_bytes() == damaged


@pytest.mark.parametrize(
    ("missing", "message"), [("*.manifest", "is missing"), ("*.incr.aof", "does not start")]
)
def test_a_missing_file_is_refused_rather_than_starting_empty(tmp_path, written, missing, message):
    next(written[0].parent.glob(missing)).unlink()

    with pytest.raises(StoreError, match=message), running(tmp_path):
        pass


def test_the_first_program_on_the_path_that_is_new_enough_is_used(tmp_path, monkeypatch):
    for name, version in [("old-server", "6.2.14"), ("new-server", "7.0.15")]:
        (tmp_path / name).write_text(f"#!/bin/sh\necho Redis server v={version} sha=0")
        (tmp_path / name).chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)

    assert Program(("old-server", "new-server"), 7, "unused", "1").path() == tmp_path / "new-server"
