"""Who may do what."""

import io
import logging
import zipfile
from itertools import islice

import pytest

from records import codec
from service.json_logging import JsonFormatter
from tests.api.support import bearer, ok, refused
from tests.players.support import Person, empty_outbox

GAME = "/v1/games/{game_id}"

# What each operation answers to: no token, another seat's token, another game's token, an invite, a ticket.
# Seat 0's own token is always enough. The bodies ask for something of seat 0's, where there is such a thing.
MATRIX = {
    "GET /healthz": (None, 200, 200, 200, 200, 200),
    "GET /metrics": (None, 200, 200, 200, 200, 200),
    "GET /v1/keys": (None, 200, 200, 200, 200, 200),
    "GET /v1/phrases": (None, 200, 200, 200, 200, 200),
    "GET /v1/rulesets": (None, 200, 200, 200, 200, 200),
    "GET /v1/rulesets/{ruleset_id}": (None, 200, 200, 200, 200, 200),
    "GET /v1/games": (None, 200, 200, 200, 200, 200),
    "POST /v1/games": ({"ruleset": "monopoly", "seats": [{}, {}]}, 201, 201, 201, 201, 201),
    "POST /v1/audits": ({}, 422, 422, 422, 422, 422),
    "POST /v1/players": ({"name": "Eve"}, 201, 201, 201, 201, 201),
    "GET /v1/me": (None, 401, 401, 401, 401, 401),
    "DELETE /v1/me": (None, 401, 401, 401, 401, 401),
    "POST /v1/me/tokens": (None, 401, 401, 401, 401, 401),
    "GET /v1/me/games": (None, 401, 401, 401, 401, 401),
    "GET /v1/me/stream": (None, 401, 401, 401, 401, 401),
    "GET /v1/me/exports": (None, 401, 401, 401, 401, 401),
    "GET /v1/webhooks": (None, 401, 401, 401, 401, 401),
    "POST /v1/webhooks": ({"url": "http://127.0.0.1/"}, 401, 401, 401, 401, 401),
    "DELETE /v1/webhooks/{webhook_id}": (None, 401, 401, 401, 401, 401),
    f"GET {GAME}": (None, 200, 200, 401, 401, 200),
    f"GET {GAME}/materials": (None, 200, 200, 401, 401, 200),
    f"GET {GAME}/records": (None, 200, 200, 401, 401, 200),
    f"GET {GAME}/records/{{seq}}/finding": (None, 200, 200, 401, 401, 200),
    f"GET {GAME}/stream": (None, 200, 200, 401, 401, 200),
    f"GET {GAME}/summary": (None, 409, 409, 401, 401, 409),
    f"GET {GAME}/export": (None, 200, 200, 401, 401, 200),
    f"GET {GAME}/rematch": (None, 200, 200, 401, 401, 200),
    f"POST {GAME}/commands": ({"type": "chat", "text": "Hi", "as": 0}, 401, 403, 401, 401, 401),
    f"POST {GAME}/previews": ({"type": "undo", "to": 1, "as": 0}, 401, 403, 401, 401, 401),
    f"POST {GAME}/invites/check": ({"invite": "any"}, 200, 200, 200, 200, 200),
    f"POST {GAME}/erasures": ({"record": 1, "seat": 0}, 401, 409, 401, 401, 401),
    f"POST {GAME}/tickets": (None, 401, 200, 401, 401, 401),
    f"POST {GAME}/tokens": ({"seat": 0}, 401, 403, 401, 401, 401),
    f"POST {GAME}/invites": ({"seat": 2}, 401, 200, 401, 401, 401),
    f"POST {GAME}/join": ({"name": "Eve"}, 403, 403, 403, 403, 403),
    f"POST {GAME}/forks": ({"at": 1}, 409, 409, 409, 409, 409),
    f"POST {GAME}/rematch": ({}, 401, 409, 401, 401, 401),
}


def test_the_matrix_has_every_operation(api):
    paths = ok(api.get("/openapi.json"))["paths"]

    assert set(MATRIX) == {f"{method.upper()} {path}" for path in paths for method in paths[path]}


@pytest.mark.parametrize("operation", MATRIX)
def test_a_token_is_good_only_for_its_own_seats_of_one_game(api, operation):
    game, other = (api.open(seats=[{"name": "Ann"}, {"name": "Bob"}, {}, {}]) for _ in range(2))
    game.send(0, "standing_answer", preset="recommended")
    callers = [(token, {}) for token in (None, game.tokens[1], other.tokens[0], game.invites[3])]
    callers.append((None, {"ticket": ok(game.post("/tickets", 1))["ticket"]}))
    method, path = operation.split()
    body, *expected = MATRIX[operation]
    url = path.format(game_id=game.id, ruleset_id="monopoly", seq=2, webhook_id="a")
    for role in ("dispatcher", "worker"):
        api.service.store.beat(role)

    statuses = []
    for token, query in callers:
        with api.stream(method, url, json=body, params=query, headers=bearer(token)) as response:
            statuses.append(response.status_code)
            chunks = response.iter_bytes()
            shown = next(chunks) + next(chunks, b"") if url.endswith("/stream") else b"".join(chunks)
            assert b"standing_answers_changed" not in shown

    assert statuses == expected


# What each of a player's operations answers to another player. To a game they are a spectator, with no seat.
TO_ANOTHER_PLAYER = {
    "DELETE /v1/me": 204,
    "POST /v1/webhooks": 201,
    "DELETE /v1/webhooks/{webhook_id}": 404,
}


@pytest.mark.parametrize("operation", [each for each in MATRIX if MATRIX[each][3] == 401 or GAME in each])
def test_one_player_never_sees_anothers_list_stream_exports_or_secrets(start, operation):
    api = start(webhook_origins=("http://127.0.0.1",), heartbeat_seconds=0.01)
    ann, eve = Person(api, "Ann"), Person(api, "Eve")
    game = api.open(
        seats=[{"name": "Ann"}, {"name": "Bob"}, {}], headers=ann.headers, labels={"tags": ["hush"]}
    )
    game.send(ann.token, "standing_answer", preset="recommended", **{"as": 0})
    webhook = ok(ann.post("/webhooks", {"url": "http://127.0.0.1/never-called"}))
    api.open(headers=eve.headers, labels={"tags": ["her-own"]})
    empty_outbox(api)
    before = ann.games(), ann.webhooks()
    method, path = operation.split()
    body, as_spectator, *_ = MATRIX[operation]
    url = path.format(game_id=game.id, seq=2, webhook_id=webhook["id"])

    with api.stream(method, url, json=body, headers=eve.headers) as response:
        chunks = response.iter_bytes()
        shown = b"".join(islice(chunks, 3) if url.endswith("/stream") else chunks)

    if url.endswith("/exports"):
        bundle = zipfile.ZipFile(io.BytesIO(shown))
        shown = b"".join(map(bundle.read, bundle.namelist()))
    secrets = ["standing_answers_changed", "hush", "never-called", ann.id, webhook["id"], webhook["secret"]]
    if GAME in operation:
        assert response.status_code == (403 if as_spectator == 401 else as_spectator)
    else:
        assert response.status_code == TO_ANOTHER_PLAYER.get(operation, 200)
        secrets.append(game.id)
    assert [secret for secret in secrets if secret.encode() in shown] == []
    assert (ann.games(), ann.webhooks()) == before


def test_a_host_with_no_seat_sees_no_seats_secrets(api):
    host, ann = Person(api, "Host"), Person(api, "Ann")
    game = api.open(seats=[{}, {}], headers=host.headers)
    ok(ann.join(game, 0))
    game.send(ann.token, "standing_answer", preset="recommended")

    def exported(player):
        return zipfile.ZipFile(io.BytesIO(player.get("/me/exports").content)).read(f"{game.id}.jsonl")

    assert b"standing_answers_changed" in exported(ann)
    assert b"standing_answers_changed" not in exported(host)


def test_a_seat_cannot_answer_anothers_prompt(api):
    game = api.open(scenario={"first": 0})

    refused(game.post("/commands", 1, game.prompt(0)["default"]), 403, "not_yours")
    refused(game.attempt(1, "roll"), 409, "not_asked")


def test_no_token_reaches_the_store_or_the_log(api, valkey, caplog):
    caplog.set_level(logging.DEBUG, "api")
    game = api.open(seats=[{"name": "Ann"}, {}], headers={"Idempotency-Key": "f" * 32})
    game.join("Bob", game.invites[1])
    ticket = ok(game.post("/tickets", 0))["ticket"]
    game.view(ticket=ticket)
    refused(game.get(token=game.token), 401, "bad_token")
    refused(api.get(f"/v1/games/{game.token}"), 404, "no_such_game")

    decoded = [codec.decode(entry.payload) for entry in api.service.store.read(game.id)]
    stored = repr([decoded, [(key, valkey.client.dump(key)) for key in valkey.client.scan_iter()]])
    logged = "".join(map(JsonFormatter().format, caplog.records))
    assert game.id in stored
    assert game.id in logged
    for secret in (game.token, *game.tokens.values(), *game.invites.values(), ticket, "f" * 32):
        assert secret not in stored + logged


@pytest.mark.parametrize("header", ["abc", "Basic abc", "Bearer"])
def test_a_malformed_authorization_header_is_not_taken_for_a_spectator(api, header):
    response = api.get(api.open().url, headers={"Authorization": header})

    assert "Bearer TOKEN" in refused(response, 401, "bad_token")["detail"]
    assert response.headers["WWW-Authenticate"] == "Bearer"


def test_api_keys_guard_creating_and_forking_but_not_playing(start):
    finished = start().finished_game()
    api = start(api_keys=("first", "second"))
    body = {"ruleset": "monopoly", "seats": [{}, {}]}

    refused(api.post("/v1/games", json=body), 401, "api_key_required")
    refused(api.post("/v1/games", json=body, headers={"X-API-Key": "third"}), 401, "api_key_required")
    refused(finished.through(api).post("/forks", body={"at": 1}), 401, "api_key_required")
    assert api.open(headers=bearer("first")).send(0, "chat", text="Hi")
    assert api.open(headers={"X-API-Key": "second"}).send(0, "chat", text="Hi")


def test_any_site_may_call_the_api_and_read_its_errors(api):
    origin = {"Origin": "https://frontend.example"}

    preflight = api.options(
        "/v1/games/abc/commands", headers=origin | {"Access-Control-Request-Method": "POST"}
    )
    error = api.get("/v1/games/abc", headers=origin)

    assert preflight.status_code == 200
    assert "Authorization" in preflight.headers["Access-Control-Allow-Headers"]
    assert (
        error.headers["Access-Control-Allow-Origin"]
        == preflight.headers["Access-Control-Allow-Origin"]
        == "*"
    )
    assert {"ETag", "Retry-After"} <= set(error.headers["Access-Control-Expose-Headers"].split(", "))


def test_origins_can_be_limited(start):
    api = start(cors_origins=("https://ours.example/",))

    def allowed(origin):
        response = api.get("/v1/keys", headers={"Origin": origin})
        assert response.headers["Vary"] == "Origin"
        return response.headers.get("Access-Control-Allow-Origin")

    assert allowed("https://ours.example") == "https://ours.example"
    assert allowed("https://ours.example.net") is None
