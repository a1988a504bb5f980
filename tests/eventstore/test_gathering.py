"""Writes that share a round trip."""

from concurrent.futures import ThreadPoolExecutor

import gevent
import pytest
from gevent.event import AsyncResult

from eventstore import Append, Conflict, Entry, OutcomeUnknown, gathering
from eventstore.gathering import Gathering
from tests.eventstore.logs import append, entry, fill


@pytest.fixture
def at_once(monkeypatch):
    """As in an API process, where waiting is gevent's."""
    monkeypatch.setattr(gathering, "sleep", gevent.sleep)
    monkeypatch.setattr(gathering, "Future", AsyncResult)
    return lambda shared, *callers: gevent.joinall(
        [gevent.spawn(_outcome, shared.exchange, *each) for each in callers]
    )


def _outcome(call, *arguments):
    try:
        return call(*arguments)
    except OutcomeUnknown as error:
        return error


def test_writes_of_one_moment_go_together_and_each_caller_gets_its_own_replies_and_the_closing(at_once):
    trips = []
    shared = Gathering(lambda requests: trips.append(requests) or [each.upper() for each in requests])

    done = at_once(shared, (["a"], ["wait"]), (["b", "c"], ["wait"]), (["d"], ["wait"]))

    assert trips == [["a", "b", "c", "d", "wait"]]
    assert sorted(each.value for each in done) == [["A", "WAIT"], ["B", "C", "WAIT"], ["D", "WAIT"]]


def test_a_round_trip_that_fails_does_so_for_all_who_share_it_and_nobody_after(at_once):
    failures = [OutcomeUnknown("The store did not answer.")]

    def exchange(requests):
        if failures:
            raise failures.pop()
        return requests

    shared = Gathering(exchange)

    done = at_once(shared, (["a"],), (["b"],))

    assert [type(each.value) for each in done] == [OutcomeUnknown] * 2
    assert shared.exchange(["c"]) == ["c"]


def test_among_many_writers_only_those_in_conflict_are_refused(store):
    def write(number):
        for seq in range(1, 21):
            append(store, f"g{number}", seq)
            with pytest.raises(Conflict):
                append(store, f"g{number}", seq + 2)

    with ThreadPoolExecutor(16) as pool:
        list(pool.map(write, range(16)))

    assert {store.head(f"g{number}") for number in range(16)} == {entry(20)}


def test_a_run_that_another_writer_has_overtaken_writes_nothing(store):
    fill(store, "g", 1)
    theirs = Entry(2, b"their hash", b"their record")
    store.append("g", Append(theirs, entry(1).hash, None))

    with pytest.raises(Conflict, match="Record 2 "):
        store.append("g", *(Append(entry(seq), entry(seq - 1).hash, None) for seq in (2, 3, 4)))

    assert store.read("g") == [entry(1), theirs]
