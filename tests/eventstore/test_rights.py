"""A store's user who may not do everything."""

from contextlib import closing

import pytest

from eventstore import EventStore, Idempotency, Listing, Unavailable
from eventstore.embedded.programs import VALKEY
from eventstore.inspection import check_writes, inspect
from tests.eventstore.logs import append, entry
from tests.support.valkey import DURABLE, OLDEST_REDIS, Valkey
from workers.dispatcher import clock


@pytest.fixture(scope="module", params=[VALKEY, OLDEST_REDIS], ids=["valkey", "redis"])
def own(request):
    with Valkey(*DURABLE, tcp=True, program=request.param) as server:
        yield server


@pytest.fixture
def user(own):
    """The store, for a user with every key and command but for the given rules. Redis 7 adds no channels."""
    own.client.flushall()
    with closing(EventStore(f"redis://ann:secret@127.0.0.1:{own.port}")) as store:

        def user(*rules):
            own.client.execute_command(
                "ACL", "SETUSER", "ann", "reset", "on", ">secret", "~*", "+@all", *rules
            )
            return store

        yield user


def append_with_all_projections(store, seq):
    listing, once = Listing((f"shelf {seq}",), seq, b"card"), Idempotency(f"key {seq}", b"digest")
    append(store, "g", seq, deadline=clock(), snapshot=b"state", listing=listing, idempotency=once)


def test_without_channels_an_append_is_whole_and_the_right_is_named_at_start(user):
    store = user()

    (warning,) = inspect(store.router)
    append_with_all_projections(store, 1)

    assert "allchannels" in warning
    assert (store.head("g"), store.lobby("shelf 1", 1).payloads) == (entry(1), [b"card"])
    assert inspect(user("allchannels").router) == []


def test_without_channels_a_reader_is_still_woken(user):
    store = user()
    with store.watch("g") as bell:
        append(store, "g", 1)

        assert bell.wait(60)


@pytest.mark.parametrize("command", ["xadd", "set", "zadd", "zrem", "zremrangebyscore", "hset"])
def test_a_forbidden_command_is_named_and_leaves_nothing_written(own, user, command, caplog):
    append_with_all_projections(user("allchannels"), 1)
    before = {key: own.client.dump(key) for key in own.client.scan_iter()}
    store = user("allchannels", f"-{command}")

    with pytest.raises(Unavailable, match=rf"\+{command}`"):
        append_with_all_projections(store, 2)

    assert {key: own.client.dump(key) for key in own.client.scan_iter()} == before
    assert command in caplog.text.lower()
    with pytest.raises(Unavailable, match=rf"\+{command}`"):
        check_writes(store.router)


@pytest.mark.parametrize(
    ("rule", "advice"),
    [
        ("-config", "could not be checked, as it refuses CONFIG GET. Make sure of `appendfsync always`"),
        ("-@dangerous", "could not be checked, as it refuses INFO"),
        ("-evalsha", "+evalsha"),
        ("-script", "+script|load"),
        ("-time", "+time"),
    ],
)
def test_what_a_user_cannot_check_or_do_is_warned_of_at_start(own, user, rule, advice):
    own.client.script_flush()

    (warning,) = inspect(user("allchannels", rule).router)

    assert advice in warning
