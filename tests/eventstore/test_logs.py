from concurrent.futures import ThreadPoolExecutor

import pytest

from eventstore import Append, Conflict, Entry, Idempotency, Listing, Remembered, Repeated, Unavailable, keys
from tests.eventstore.logs import append, entry, fill
from tests.support.waiting import eventually

EVERYTHING = {
    "deadline": 5000,
    "snapshot": b"state",
    "listing": Listing(("all",), 1, b"card"),
    "idempotency": Idempotency("key", b"digest"),
}


def test_an_unknown_game_has_no_head_records_or_snapshot(store):
    assert (store.head("g"), store.read("g"), store.snapshot("g")) == (None, [], None)


def test_any_bytes_come_back_as_they_went_in(store):
    first = Entry(1, b"\x00\xff\r\n", bytes(range(256)))

    store.append("g", Append(first, previous=b"", deadline=None))

    assert store.head("g") == first


@pytest.mark.parametrize(
    ("span", "seqs"),
    [
        ((), [1, 2, 3, 4, 5]),
        ((2, 4), [2, 3, 4]),
        ((4, 10**30), [4, 5]),
        ((2, None, 2), [2, 3]),
        ((-3, 1), [1]),
        ((4, 3), []),
        ((10**30,), []),
        ((1, None, 0), []),
    ],
)
def test_a_range_includes_both_ends(store, span, seqs):
    fill(store, "g", 5)

    assert store.read("g", *span) == [entry(seq) for seq in seqs]


@pytest.mark.parametrize(("seq", "previous"), [(1, b""), (2, b"hash 1"), (4, b"hash 2"), (3, b"another")])
def test_an_append_to_any_other_head_writes_nothing(store, valkey, seq, previous):
    fill(store, "g", 2)

    with pytest.raises(Conflict):
        store.append("g", Append(entry(seq), previous=previous, **EVERYTHING))

    assert valkey.client.keys() == [keys.log("g")]
    assert store.head("g") == entry(2)


def test_a_bad_argument_is_found_before_the_first_write(store, valkey):
    with pytest.raises(Unavailable):
        append(store, "g", 1, **EVERYTHING | {"deadline": "soon"})

    assert valkey.client.keys() == []


@pytest.mark.parametrize("name", [keys.deadlines, keys.shelves, keys.listings])
def test_a_foreign_key_in_the_way_is_found_before_the_first_write(store, valkey, name):
    foreign = name(keys.partition_of("g"))
    valkey.client.set(foreign, "someone else's")

    with pytest.raises(Unavailable):
        append(store, "g", 1, **EVERYTHING)

    assert valkey.client.keys() == [foreign]


def test_one_of_many_simultaneous_writers_wins(store):
    def write(writer):
        try:
            store.append("g", Append(entry(1, b"%d" % writer), previous=b"", deadline=None))
        except Conflict:
            return None
        return b"%d" % writer

    with ThreadPoolExecutor(48) as pool:
        winners = [payload for payload in pool.map(write, range(48)) if payload]

    assert [each.payload for each in store.read("g")] == winners
    assert len(winners) == 1


def test_a_used_key_is_reported_before_any_conflict(store):
    append(store, "g", 1, idempotency=Idempotency("key", b"first"))

    with pytest.raises(Repeated) as repeated:
        append(store, "g", 1, idempotency=Idempotency("key", b"second"))

    assert (repeated.value.seq, repeated.value.digest) == (1, b"first")
    assert store.recall("g", "key") == Remembered(1, b"first")
    assert store.recall("another game", "key") is None


def test_a_key_expires(store):
    append(store, "g", 1, idempotency=Idempotency("key", b"digest", lifetime=20))

    eventually(lambda: store.recall("g", "key") is None)


def test_the_latest_snapshot_at_or_before_a_record_is_found(store):
    for seq in range(1, 203):
        append(store, "g", seq, snapshot={2: b"same", 104: b"other", 201: b"same"}.get(seq))

    found = [store.snapshot("g", at_most) for at_most in (1, 2, 103, 104, 202, None)]

    assert found == [None, b"same", b"same", b"other", b"same", b"same"]


def test_only_the_last_snapshot_of_each_hundred_records_is_kept(store):
    for seq in range(1, 141):
        append(store, "g", seq, snapshot=None if seq % 20 else b"%d" % seq)

    found = [store.snapshot("g", at_most) for at_most in (79, 80, 139, 140)]

    assert found == [None, b"80", b"80", b"140"]
    assert store.tail("g", 2) == (b"140", [entry(139), entry(140)])


def test_projections_are_replaced_only_at_the_head(store):
    append(store, "g", 1, snapshot=b"old")
    append(store, "g", 2, deadline=7)

    assert not store.project("g", entry(1), deadline=None, snapshots={})
    assert (store.deadlines.of("g"), store.snapshot("g")) == (7, b"old")

    assert store.project("g", entry(2), deadline=8)
    assert (store.deadlines.of("g"), store.snapshot("g")) == (8, b"old")

    assert store.project("g", entry(2), deadline=None, snapshots={2: b"new"})
    assert (store.deadlines.of("g"), store.snapshot("g", 1), store.snapshot("g")) == (None, None, b"new")


def test_scripts_are_loaded_again_when_the_server_forgets_them(store, valkey):
    append(store, "g", 1)
    valkey.client.script_flush()

    append(store, "g", 2)

    assert store.head("g") == entry(2)


def test_all_games_are_listed_whatever_their_names(store):
    names = [f"game {number}" for number in range(100)] + ["a:b", "{p1}", "*", "é"]
    for name in names:
        append(store, name, 1, **EVERYTHING)

    assert sorted(store.games()) == sorted(names)


def test_a_counter_starts_again_with_each_window(store):
    totals = [store.count("ann", 60_000, now, 2) for now in (0, 59_999, 60_000)]

    assert totals == [2, 4, 2]
    assert store.count("bob", 60_000, 0) == 1


def test_a_role_beats_for_itself_only(store):
    store.beat("worker")

    assert (store.is_beating("worker"), store.is_beating("dispatcher")) == (True, False)
