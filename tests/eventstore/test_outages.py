import time
from contextlib import closing, contextmanager

import pytest

from eventstore import (
    Append,
    Conflict,
    EventStore,
    Idempotency,
    Incompatible,
    OutcomeUnknown,
    Repeated,
    Unavailable,
    keys,
)
from eventstore.inspection import inspect
from eventstore.node import TRUST_SECONDS
from tests.eventstore.logs import append, entry
from tests.support.relay import Relay
from tests.support.valkey import DURABLE, Valkey
from tests.support.waiting import eventually

KEY = Idempotency("key", b"digest")


@pytest.fixture
def own():
    with Valkey(*DURABLE, tcp=True) as server:
        yield server


@contextmanager
def losing_replies(server, times, meanwhile=lambda: None):
    """A store whose next appends reach the server, but hear nothing back."""
    doomed = [True] * times

    def cuts(request):
        if b"EVALSHA" in request and doomed:
            meanwhile()
            return doomed.pop()
        return False

    with Relay(server.port, cuts) as relay, closing(EventStore(f"redis://127.0.0.1:{relay.port}")) as store:
        yield store
        assert relay.cut == times


@pytest.fixture
def direct(own):
    with closing(EventStore(own.url)) as store:
        append(store, "g", 1)
        yield store


@pytest.mark.parametrize(
    ("setting", "broken", "mended", "reason"),
    [("maxmemory", 1, 0, "out of memory"), ("min-replicas-to-write", 1, 0, "not taking writes")],
)
def test_a_store_that_refuses_writes_still_reads_and_then_recovers(
    own, direct, setting, broken, mended, reason
):
    own.client.config_set(setting, broken)
    with pytest.raises(Unavailable, match=reason):
        append(direct, "g", 2)
    assert direct.head("g") == entry(1)

    own.client.config_set(setting, mended)
    append(direct, "g", 2)


def test_a_killed_store_is_unavailable_with_a_known_outcome_and_loses_nothing(own, direct):
    own.kill()
    time.sleep(TRUST_SECONDS)
    with pytest.raises(Unavailable) as failure:
        append(direct, "g", 2)
    assert not isinstance(failure.value, OutcomeUnknown)

    own.start()
    append(direct, "g", 2)
    assert direct.read("g") == [entry(1), entry(2)]


@pytest.mark.parametrize("idempotency", [None, KEY])
def test_an_append_whose_reply_is_lost_succeeds_once(own, direct, idempotency):
    with losing_replies(own, 1) as store:
        append(store, "g", 2, idempotency=idempotency)

    assert direct.read("g") == [entry(1), entry(2)]


def test_a_run_of_appends_whose_replies_are_lost_succeeds_once(own, direct):
    with losing_replies(own, 1) as store:
        store.append("g", *(Append(entry(seq), entry(seq - 1).hash, None) for seq in (2, 3, 4)))

    assert direct.read("g") == [entry(seq) for seq in (1, 2, 3, 4)]


def test_a_lost_conflict_is_still_a_conflict(own, direct):
    def rival():
        direct.append(
            "g", Append(entry(2, b"the same hash, another token"), previous=entry(1).hash, deadline=None)
        )

    with losing_replies(own, 1, rival) as store, pytest.raises(Conflict):
        append(store, "g", 2)


def test_two_lost_replies_leave_the_outcome_to_the_idempotency_key(own, direct):
    with losing_replies(own, 2) as store:
        with pytest.raises(OutcomeUnknown):
            append(store, "g", 2, idempotency=KEY)
        with pytest.raises(Repeated):
            append(store, "g", 3, idempotency=KEY)


def test_nothing_is_acknowledged_before_a_replica_has_it_not_even_a_retry(own):
    own.client.config_set("repl-diskless-sync-delay", 0)
    with closing(EventStore(own.url, replicas=1)) as store:
        with pytest.raises(OutcomeUnknown):
            append(store, "g", 1, idempotency=KEY)
        with pytest.raises(OutcomeUnknown):
            store.recall("g", KEY.key)

        with Valkey("--replicaof", "127.0.0.1", str(own.port)) as replica:
            assert eventually(lambda: store.recall("g", KEY.key), ignoring=OutcomeUnknown).seq == 1
            append(store, "g", 2)

            with closing(EventStore(replica.url)) as copy:
                assert copy.head("g") == entry(2)
                with pytest.raises(Unavailable, match="not taking writes"):
                    append(copy, "g", 3)


def test_a_wrong_password_is_named_but_not_shown():
    with Valkey(tcp=True) as server:
        server.client.config_set("requirepass", "right")
        with closing(EventStore(f"redis://:right@127.0.0.1:{server.port}/3")) as store:
            append(store, "g", 1)
        with pytest.raises(Unavailable, match=r"^The store refused the user name or password\.$"):
            EventStore(f"redis://:wrong@127.0.0.1:{server.port}").ping()


@pytest.mark.parametrize(
    ("setting", "value", "advice"),
    [
        ("maxmemory-policy", "volatile-lru", "maxmemory-policy noeviction"),
        ("appendonly", "no", "appendonly yes"),
        ("appendfsync", "everysec", "appendfsync always"),
    ],
)
def test_a_setting_that_can_lose_games_is_warned_of(own, direct, setting, value, advice):
    assert inspect(direct.router) == []

    own.client.config_set(setting, value)

    (warning,) = inspect(direct.router)
    assert advice in warning


def test_a_store_is_marked_with_its_format_and_a_later_one_is_refused(store, valkey):
    inspect(store.router)
    assert valkey.client.getset(keys.FORMAT, 2) == b"1"

    with pytest.raises(Incompatible, match="format 2"):
        inspect(store.router)


@pytest.mark.parametrize("head", [lambda store: store.head("g"), lambda store: store.tail("g", 1)[1][0]])
def test_a_read_survives_a_connection_that_died_while_still_trusted(store, valkey, monkeypatch, head):
    monkeypatch.setattr("eventstore.node.TRUST_SECONDS", 3600)
    append(store, "g", 1)

    valkey.client.client_kill_filter(_type="normal", skipme=True)

    assert head(store) == entry(1)
