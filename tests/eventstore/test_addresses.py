"""What a URL may say, and what is said when it leads nowhere."""

from contextlib import closing

import pytest

from eventstore import EventStore, Unavailable
from eventstore.address import BadAddress, address
from tests.eventstore.logs import append, entry
from tests.support.processes import houserules
from tests.support.valkey import Valkey
from workers import jobs


@pytest.mark.parametrize(
    "query",
    [
        "protocol=3",
        "max_connections=1",
        "timeout=1",
        "decode_responses=True",
        "decode_responses=False&encoding=latin-1&legacy_responses=false",
        "retry_on_timeout=yes&retry_on_error=ConnectionError&health_check_interval=1",
        "db=3&client_name=houserules&socket_timeout=10&socket_connect_timeout=1",
    ],
)
def test_a_url_that_was_written_for_another_program_works(redis_url, query):
    url, woken = f"{redis_url}?{query}", []
    with closing(EventStore(url)) as store, store.watch("g") as bell:
        assert bell.wait(60)
        append(store, "g", 1)
        assert bell.wait(60) and store.head("g") == entry(1)

    queue = jobs.queue_at(url)
    jobs.waker.set(woken.append)
    jobs.enqueue(queue, ["g"])
    job = queue.dequeue_any([queue], None, connection=queue.connection, serializer=queue.serializer)[0]
    job.perform()
    assert woken == ["g"]


@pytest.mark.parametrize(
    ("url", "complaint"),
    [
        ("redis://:secret@127.0.0.1?pool_size=5", "`pool_size`"),
        ("redis://:secret@127.0.0.1?ssl_cert_reqs=none", "`ssl_cert_reqs`, which a redis:// address"),
        ("rediss://:secret@127.0.0.1?ssl_cert_reqs=maybe", "maybe"),
        ("unix:///store?socket_keepalive=1", "`socket_keepalive`"),
        ("redis://:secret@127.0.0.1?socket_timeout=soon", "`socket_timeout`"),
        ("redis://:secret@127.0.0.1?socket_timeout=0", "`socket_timeout`"),
        ("redis://:secret@127.0.0.1/games", "database's number"),
        ("redis://:secret#1@127.0.0.1", "percent-encoded"),
        ("redis+sentinel://:secret@127.0.0.1", "must be a redis://"),
    ],
)
def test_what_cannot_work_is_refused_by_name_without_the_password(url, complaint):
    with pytest.raises(BadAddress, match=complaint) as refusal:
        address(url)

    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize("setting", ["REDIS_URL", "HOUSERULES_QUEUE_URL"])
def test_a_role_names_the_setting_and_the_option(redis_url, setting):
    result = houserules("worker", **{"REDIS_URL": redis_url, setting: f"{redis_url}?pool_size=5"})

    assert result.returncode == 1
    assert result.stderr.startswith(f"Error: {setting} has the option `pool_size`")


def test_a_database_that_the_store_lacks_is_named(redis_url):
    with pytest.raises(Unavailable, match="no database with the number"):
        EventStore(f"{redis_url}?db=99").ping()


def test_a_store_with_no_room_for_another_client_says_so():
    with Valkey("--maxclients", "1", tcp=True) as server, pytest.raises(Unavailable, match="maxclients"):
        EventStore(server.url).ping()
