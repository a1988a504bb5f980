"""Past a published limit, the refusal names it."""

from pathlib import Path

import msgspec
import pytest

from service.settings import Rate, Settings, variable
from tests.api.support import ok, refused

DOCS = Path(__file__).parents[2] / "docs"


def test_a_client_that_is_rate_limited_in_mid_game_gets_json_and_carries_on_after_retry_after(start, clock):
    game = start(rate_limit=Rate(3, "minute")).open(scenario={"first": 0, "dice": [1, 2]})
    game.send(0, "roll")
    game.view()
    clock(15)

    response = game.attempt(0, "buy")

    problem = refused(response, 429, "rate_limited")
    assert (problem["limit"], response.headers["Retry-After"]) == ("rate_limit", "45")
    assert "3/minute" in problem["detail"]
    assert f"`rate_limit` | {Settings().rate_limit}" in (DOCS / "limits.md").read_text()
    clock(60)
    assert game.send(0, "buy")["record"]["seq"] == 3


def test_processes_share_a_rate_to_within_a_hundredth_each(start, clock):
    limits = [start(rate_limit=Rate(300, "minute")) for _ in range(2)]

    statuses = [limits[n % 2].get("/v1/keys").status_code for n in range(320)]

    assert 300 <= statuses.count(200) <= 306
    assert limits[0].get("/healthz?workers=0").status_code == 200


def statuses(api, *forwarded):
    return [api.get("/v1/keys", headers={"X-Forwarded-For": each}).status_code for each in forwarded]


def test_behind_a_proxy_each_client_is_counted_by_the_address_that_the_proxy_saw(start, clock):
    api = start(rate_limit=Rate(1, "minute"), proxies=1)

    assert statuses(api, "192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.1", "192.0.2.2:4711") == [
        200,
        200,
        429,
        429,
    ]
    assert statuses(api, '"x, 192.0.2.1', '"y, 192.0.2.1', '"x, 192.0.2.3') == [429, 429, 200]
    assert statuses(api, "2001:db8::1", "2001:db8::2", "[2001:db8:0:1::1]:80") == [200, 429, 200]


def test_with_no_proxy_a_client_cannot_choose_its_address(start, clock):
    assert statuses(start(rate_limit=Rate(1, "minute")), "192.0.2.1", "192.0.2.2") == [200, 429]


def test_creating_and_chatting_have_rates_of_their_own(start, clock):
    api = start(create_limit=Rate(1, "minute"), chat_limit=Rate(1, "minute"))
    game = api.open()
    game.send(0, "chat", text="One")

    assert refused(api.post("/v1/games"), 429, "rate_limited")["limit"] == "create_limit"
    assert refused(game.attempt(0, "chat", text="Two"), 429, "rate_limited")["limit"] == "chat_limit"
    assert game.send(1, "chat", text="Mine is separate")


def test_turning_the_rate_limit_off_lifts_them_all(start):
    api = start(rate_limit=None, create_limit=Rate(1, "hour"))

    assert api.open().id != api.open().id


def test_a_body_may_be_as_large_as_the_limit_and_no_larger(start):
    api = start(max_body_bytes=100, max_audit_bytes=200)
    body = b'{"ruleset": "monopoly", "seats": [{}, {}]}'

    ok(api.post("/v1/games", content=body.ljust(100)))
    assert (
        refused(api.post("/v1/games", content=body.ljust(101)), 413, "body_too_large")["limit"]
        == "max_body_bytes"
    )
    assert (
        refused(api.post("/v1/audits", content=b" " * 201), 413, "body_too_large")["limit"]
        == "max_audit_bytes"
    )


def test_a_chunked_body_meets_the_same_limit(server):
    refused(server.http.post("/v1/games", content=iter([b"{}", b" " * 70_000])), 413, "body_too_large")


@pytest.mark.parametrize("depth", [17, 30_000])
def test_deep_nesting_is_refused(api, depth):
    body = b'{"options":' + b"[" * depth + b"]" * depth + b"}"

    assert refused(api.post("/v1/games", content=body), 400, "too_deep")["limit"] == "max_depth"


def test_talk_cannot_fill_a_log_and_a_game_that_fills_it_is_abandoned(start):
    api = start(max_records=10)
    game = api.open("sorry-democrat", 4)
    game.send(0, "draw", count=4)

    assert refused(game.attempt(0, "chat", text="Hi"), 409, "record_limit")["limit"] == "max_records"
    assert game.send(0, "draw", count=100)["record"]["seq"] == 10
    assert refused(game.attempt(0, "draw"), 409, "record_limit")["detail"].endswith("It ends here.")
    assert api.service.store.deadlines.of(game.id) is not None
    api.service.wake(game.id)
    assert game.records()[-1]["events"][-1]["abandoned"]


@pytest.mark.parametrize("limit", ["max_streams", "max_streams_per_client"])
def test_a_stream_over_the_limit_is_refused_until_another_closes(start, limit):
    api = start(**{limit: 1})
    game = api.open()

    with api.stream("GET", f"{game.url}/stream"):
        assert refused(game.get("/stream"), 429, "too_many_streams")["limit"] == limit
        refused(game.get("/records", wait=1), 429, "too_many_streams")

    assert ok(game.get("/records", wait=1))["records"]


def test_every_setting_is_in_the_docs():
    page = (DOCS / "settings.md").read_text()

    assert [f.name for f in msgspec.structs.fields(Settings) if f"`{variable(f.name)}`" not in page] == []
