import gzip
from contextlib import closing

import pytest

from eventstore import EventStore, Idempotency, Remembered, StoreError, backup_file
from tests.eventstore.logs import append, entry, fill
from tests.support.valkey import Valkey


@pytest.fixture
def target():
    with Valkey() as server, closing(EventStore(server.url)) as store:
        yield store


@pytest.fixture
def backup(store, tmp_path):
    fill(store, "long", backup_file.BATCH + 1)
    append(store, "short", 1, idempotency=Idempotency("key", b"digest"))
    return write(store, tmp_path)


def write(store, folder):
    with (folder / "backup").open("wb") as file:
        backup_file.write(store, file, b"signing key")
    return folder / "backup"


def restore(store, path):
    backup_file.restore(store, path, backup_file.check(path).heads)


def test_logs_idempotency_entries_and_the_attachment_are_carried_over(store, backup, target):
    restore(target, backup)

    assert [target.read(game) for game in ("long", "short")] == [store.read("long"), store.read("short")]
    assert target.recall("short", "key") == Remembered(1, b"digest")
    assert backup_file.check(backup).attachment == b"signing key"


def test_a_move_made_during_the_backup_leaves_no_key_without_its_record(store, target, tmp_path, monkeypatch):
    append(store, "g", 1)
    games = store.games

    def games_and_then_a_move():
        yield from games()
        append(store, "g", 2, idempotency=Idempotency("late", b"digest"))

    monkeypatch.setattr(store, "games", games_and_then_a_move)
    restore(target, write(store, tmp_path))

    assert (target.head("g"), target.recall("g", "late")) == (entry(1), None)


def test_an_interrupted_restore_is_carried_on(store, backup, target):
    fill(target, "long", 7)

    restore(target, backup)

    assert target.read("long") == store.read("long")


@pytest.mark.parametrize(("game", "length"), [("another", 1), ("short", 2)])
def test_a_store_with_anything_else_in_it_is_refused_untouched(backup, target, game, length):
    fill(target, game, length)

    with pytest.raises(StoreError, match="Restore into an empty one"):
        restore(target, backup)

    assert list(target.games()) == [game]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"not a backup",
        lambda data: data[:-5],
        lambda data: data[:900] + bytes([data[900] ^ 1]) + data[901:],
        lambda data: gzip.compress(b"something else"),
        lambda data: gzip.compress(backup_file.MAGIC),
        lambda data: gzip.compress(gzip.decompress(data).replace(b"hash 501", b"hash 999", 1)),
        lambda data: gzip.compress(gzip.decompress(data).replace(b"version\x01", b"version\x09")),
    ],
)
def test_a_damaged_backup_is_refused(backup, damage):
    backup.write_bytes(damage(backup.read_bytes()))

    with pytest.raises(backup_file.BadBackup):
        backup_file.check(backup)
