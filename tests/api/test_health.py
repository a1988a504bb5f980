"""Health says what is really wrong."""

from contextlib import ExitStack, closing

import pytest

from records.keys import KEY_FILE
from service.health import ROLES
from tests.api.support import Process, ok, refused
from tests.support.pair import Pair
from tests.support.relay import Relay
from tests.support.valkey import Valkey


def complaint(api, query=""):
    return refused(api.get(f"/healthz{query}"), 503, "unhealthy")["detail"]


def with_workers(api):
    for role in ROLES:
        api.service.store.beat(role)
    return api


@pytest.mark.parametrize(
    ("setting", "reason"),
    [
        ("maxmemory", "The store is out of memory."),
        (
            "min-replicas-to-write",
            "The store is not taking writes: it is short of disk space, or of replicas.",
        ),
    ],
)
def test_a_store_that_takes_no_writes_is_blamed_and_not_the_workers_who_cannot_report(
    tmp_path, setting, reason
):
    with Valkey() as valkey, closing((api := Process(valkey.url, tmp_path)).service):
        valkey.client.config_set(setting, 1)

        assert complaint(api) == reason
        assert ok(api.get("/healthz?workers=0"))["checks"]["writes"] is False

        valkey.client.config_set(setting, 0)
        assert all(ok(with_workers(api).get("/healthz"))["checks"].values())


def test_too_few_replicas_are_named(start):
    assert (
        complaint(with_workers(start(replicas=1))) == "A primary has 0 of the 1 replicas that a write needs."
    )


def test_a_job_queue_that_is_down_is_blamed_for_the_silent_worker(start, tmp_path):
    api = start(queue_url=f"unix://{tmp_path}/queue")
    api.service.store.beat("dispatcher")

    assert complaint(api).startswith("The job queue cannot be reached")


def test_a_missing_signing_key_is_named_until_it_is_back(start, tmp_path, caplog):
    running, restarted = with_workers(start()), start()
    game, key = running.open(), tmp_path / KEY_FILE
    game.view()

    kept = key.rename(tmp_path / "elsewhere")

    assert "signing key" in complaint(restarted, "?workers=0")
    assert "signing key" in refused(game.through(restarted).get(), 503, "unavailable")["detail"]
    assert "signing key" in complaint(running) and running.get("/healthz?workers=0").is_success
    assert str(key) in caplog.text
    kept.rename(key)
    assert game.through(restarted).get().is_success and restarted.get("/healthz").is_success


def test_after_a_failover_writes_go_to_where_the_address_now_leads(tmp_path):
    with ExitStack() as stack:
        pair = Pair(stack)
        address = stack.enter_context(Relay(pair.primary.port))
        api = with_workers(Process(f"redis://127.0.0.1:{address.port}", tmp_path))
        stack.callback(api.service.close)
        game = api.open()

        pair.fail_over()
        assert complaint(api) == "The store is not taking writes: it is a replica."
        assert game.view()["seq"] == 1

        address.lead_to(pair.primary.port)
        assert game.send(0, "chat", text="Still there?")["record"]["seq"] == 2
        assert api.get("/healthz").is_success
