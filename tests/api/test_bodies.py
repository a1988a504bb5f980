"""Requests as people send them work, or get a message that names the cause."""

import gzip
import json

import pytest

from tests.api.support import ok, refused

NAMES = ["Zoë Ångström", "🎩 李雷"]
CREATE = {"ruleset": "monopoly", "seats": [{"name": name} for name in NAMES]}
TEXT = json.dumps(CREATE, ensure_ascii=False)


@pytest.mark.parametrize(
    ("content", "media_type"),
    [
        pytest.param(TEXT.encode(), None, id="no content type"),
        pytest.param(TEXT.encode(), "application/x-www-form-urlencoded", id="curl -d"),
        pytest.param(TEXT.encode(), "text/plain;charset=UTF-8", id="fetch"),
        pytest.param(TEXT.encode("utf-8-sig"), "application/json", id="BOM"),
        pytest.param(TEXT.encode("utf-16"), "application/json", id="PowerShell"),
        pytest.param(
            json.dumps(CREATE, indent=2).replace("\n", "\r\n").encode(), None, id="escapes and CRLF"
        ),
        pytest.param(TEXT[:-1].encode() + b', "options": {"turn_seconds": 60.0}}', None, id="a whole float"),
    ],
)
def test_the_names_arrive_as_they_were_typed(api, content, media_type):
    headers = {"Content-Type": media_type} if media_type else {}

    created = api.post("/v1/games", content=content, headers=headers)

    assert created.status_code == 201, created.text
    assert [seat["name"] for seat in ok(api.get(created.headers["Location"]))["seats"]] == NAMES


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"ruleset": "monopoly",\n}', "trailing comma in object (byte 24)"),
        (b"{'ruleset': 'monopoly'}", "keys must be strings"),
        (b"'{ruleset:monopoly}'", "invalid character (byte 0)"),
        ("{\u201cruleset\u201d: 1}".encode(), "keys must be strings"),
        (b"ruleset=monopoly&seats=2", "not JSON"),
        ('{"name": "Zoë"}'.encode("cp1252"), "not UTF-8"),
        (json.dumps(TEXT).encode(), "JSON object"),
        (b"[]", "JSON object"),
        (b'{"at": NaN}', "not JSON"),
        (b'{"name": "\\ud83c"}', "not JSON"),
    ],
)
def test_a_body_that_is_not_a_json_object_is_told_why(api, content, cause):
    assert cause in refused(api.post("/v1/games", content=content), 400, "bad_json")["detail"]


def test_a_compressed_body_is_told_to_come_plain(api):
    reply = api.post("/v1/games", content=gzip.compress(TEXT.encode()), headers={"Content-Encoding": "gzip"})

    assert "Content-Encoding" in refused(reply, 400, "bad_json")["detail"]


@pytest.mark.parametrize(
    ("change", "field", "cause"),
    [
        ({"option": {}}, "option", "Did you mean `options`?"),
        ({"options": {"turnSeconds": 60}}, "options.turnSeconds", "Did you mean `turn_seconds`?"),
        ({"options": {"turn_seconds": "60"}}, "options.turn_seconds", "without quotes"),
        ({"options": {"turn_seconds": 0}}, "options.turn_seconds", "from 1 to"),
        ({"options": {"turn_seconds": True}}, "options.turn_seconds", "whole number"),
        ({"seats": ["Ann", {}]}, "seats[0]", "Must be an object"),
        ({"seats": [{}, {"nmae": "Bob"}]}, "seats[1].nmae", "Did you mean `name`?"),
        ({"seats": [{}, {"name": "x" * 41}]}, "seats[1].name", "40"),
        ({"seats": [{}, {"bot": "clever"}]}, "seats[1].bot", "one of: random, standard"),
        ({"scenario": {"players": [{"cash": 1.5}]}}, "scenario.players[0].cash", "whole number"),
    ],
)
def test_a_mistaken_field_is_named_by_its_path(api, change, field, cause):
    problem = refused(api.post("/v1/games", json=CREATE | change), 422, "invalid")

    assert cause in problem["errors"][field]
    assert f"`{field}`" in problem["detail"]


def test_every_mistake_is_named_at_once(api):
    assert set(refused(api.post("/v1/games"), 422, "invalid")["errors"]) == {"ruleset", "seats"}


@pytest.mark.parametrize(
    ("command", "code", "cause"),
    [
        ({"type": "rol"}, "unknown_command", "roll"),
        ({"type": "timeout"}, "unknown_command", "no command"),
        ({"type": "roll", "promt": "p1-0"}, "invalid", "Did you mean `prompt`?"),
        ({"type": "bid"}, "invalid", "`amount`: Missing"),
        ({"type": "bid", "amount": 10**30}, "invalid", "too large"),
        ({"id": "a", "label": "Roll", "command": {"type": "roll"}}, "invalid", "not the option"),
        ({"type": "chat", "text": "one\ntwo"}, "invalid", "control character"),
        ({"type": "chat", "text": "x" * 501}, "invalid", "500"),
    ],
)
def test_a_mistaken_command_is_told_why(api, command, code, cause):
    assert cause in refused(api.open().post("/commands", 0, command), 422, code)["detail"]


def test_a_trailing_slash_is_forgiven(api):
    assert api.post("/v1/games/", json=CREATE).status_code == 201


def test_a_wrong_path_method_or_query_is_a_problem_too(api):
    refused(api.post("/v1/game"), 404, "not_found")
    refused(api.get("/v1/games/no%20such%0Agame"), 404, "no_such_game")
    refused(api.get("/missing.js"), 404, "not_found")
    assert "POST" in refused(api.delete("/v1/games"), 405, "method_not_allowed")["detail"]
    assert list(refused(api.open().get(at="last"), 422, "invalid")["errors"]) == ["at"]
