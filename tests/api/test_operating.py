"""Health, metrics, logs, outages and pages."""

import json
import logging
import re
from contextlib import closing

from freezegun import freeze_time
from prometheus_client.parser import text_string_to_metric_families

from service.json_logging import JsonFormatter
from tests.api.support import Process, messages, ok, refused
from tests.support.valkey import DURABLE, Valkey
from tests.support.waiting import eventually


def metric(api, name, **labels):
    families = text_string_to_metric_families(api.get("/metrics").text)
    (value,) = [
        s.value for family in families for s in family.samples if (s.name, s.labels) == (name, labels)
    ]
    return value


def test_health_needs_a_dispatcher_and_a_worker(api):
    api.service.store.beat("dispatcher")

    assert "No worker" in refused(api.get("/healthz"), 503, "unhealthy")["detail"]
    checks = ok(api.get("/healthz?workers=0"))["checks"]
    assert [part for part, working in checks.items() if not working] == ["worker"]
    api.service.store.beat("worker")
    assert ok(api.get("/healthz"))["status"] == "ok"


def test_an_outage_of_the_store_is_a_503_that_changes_nothing_and_a_stream_waits_it_out(tmp_path):
    with (
        Valkey(*DURABLE) as valkey,
        closing((api := Process(valkey.url, tmp_path, heartbeat_seconds=0.1)).service),
    ):
        game = api.open(scenario={"first": 0, "dice": [1, 2]})
        with api.stream("GET", f"{game.url}/stream?after=1") as stream:
            lines = filter(None, all_lines := stream.iter_lines())
            valkey.kill()

            refused(api.get("/healthz"), 503, "unhealthy")
            assert metric(api, "houserules_up", part="store") == 0
            response = game.attempt(0, "roll", key="one")
            assert (response.status_code, response.headers["Retry-After"]) == (503, "1")
            assert [next(lines), next(lines)] == ["retry: 1000", ": heartbeat"]

            valkey.start()
            eventually(lambda: game.get().is_success)
            assert game.send(0, "roll", key="one")["game"]["state"]["players"][0]["position"] == 3
            assert next(messages(all_lines))[0] == 2


def test_metrics_add_up_over_processes_and_say_how_late_timers_are(start):
    api, worker = start(), start()
    with freeze_time() as clock:
        game = api.open(turn_seconds=5)
        worker.open()
        clock.tick(5.3)
        worker.service.wake(game.id)
    worker.service.metrics.flush()

    assert metric(api, "houserules_requests_total", operation="create_game", status="201") == 2
    assert metric(api, "houserules_timer_lateness_seconds_bucket", le="0.25") == 0
    assert metric(api, "houserules_timer_lateness_seconds_bucket", le="0.5") == 1
    assert round(metric(api, "houserules_timer_lateness_seconds_sum"), 2) == 0.3


def test_a_request_id_ties_the_reply_to_a_json_line_in_the_log(api, caplog):
    caplog.set_level(logging.INFO, "api")
    caplog.handler.setFormatter(JsonFormatter())

    problem = api.get("/v1/games/abc", headers={"X-Request-Id": "trace-7"})

    line = json.loads(caplog.text)
    assert problem.json()["request_id"] == problem.headers["X-Request-Id"] == line["request_id"] == "trace-7"
    assert (line["operation"], line["status"], line["level"]) == ("get_game", 404, "info")
    assert re.fullmatch(r"\w{16}", api.get("/docs", headers={"X-Request-Id": "a b"}).headers["X-Request-Id"])


def test_a_fault_is_a_problem_that_gives_nothing_away_and_loses_no_game(api, monkeypatch, caplog):
    game = api.open(scenario={"first": 0, "dice": [1, 2]})
    with monkeypatch.context() as broken:
        broken.setattr("records.codec.encode", lambda *_: {}["the seed is 42"])
        response = game.attempt(0, "roll")

    assert "seed" not in refused(response, 500, "internal_error")["detail"]
    assert "the seed is 42" in caplog.text
    assert game.send(0, "roll")["game"]["state"]["players"][0]["position"] == 3


def test_the_web_table_is_served_under_a_strict_policy_and_no_source_file_is(api):
    page = api.get("/")

    assert page.headers["Content-Type"].startswith("text/html")
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    for path in ("/__init__.py", "/x/%2e%2e/%2e%2e/package.json"):
        refused(api.get(path), 404, "not_found")


def test_the_reference_needs_no_network_and_has_no_broken_link(api):
    page = api.get("/docs").text
    links = set(re.findall(r'(?:href|src)="([^"]+)"', page))
    anchors = {f"#{name}" for name in re.findall(r'id="([^"]+)"', page)}

    assert links - anchors == {".", "icon.svg", "docs/reference.css", "openapi.json"}
    assert {api.get(f"/{link}").status_code for link in links - anchors} == {200}
    assert {"#send_command", "#MonopolyBidCommand"} <= links
    assert api.get("/docs/reference.css").headers["Content-Type"].startswith("text/css")
