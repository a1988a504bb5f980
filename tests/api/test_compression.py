"""gzip: only for those who ask, and never around a secret."""

import gzip
import zlib
from contextlib import ExitStack

import pytest

from api import compression
from tests.api.support import Client, bearer
from tests.api.test_access import GAME, MATRIX
from tests.players.support import Person

PLAIN, GZIP = {"Accept-Encoding": "identity"}, {"Accept-Encoding": "gzip"}
SECRETS = {"token", "arbiter_token", "invite", "ticket", "secret"}


def raw(client, method, url, **more):
    with client.stream(method, url, **more) as response:
        return response.headers, b"".join(response.iter_raw())


def test_a_long_reply_is_gzipped_for_those_who_ask(api, clock):
    game = api.finished_game()
    of_the_game = [game.url + path for path in ("", "/records", "/export", "/materials", "/stream?view=1")]

    for url in ("/v1/rulesets/monopoly", "/v1/phrases", "/", "/table/table.js", *of_the_game):
        (plain_headers, plain), (headers, packed) = (raw(api, "GET", url, headers=h) for h in (PLAIN, GZIP))

        assert (plain_headers.get("Content-Encoding"), headers["Content-Encoding"]) == (None, "gzip")
        assert "Accept-Encoding" in plain_headers["Vary"] == headers["Vary"]
        assert gzip.decompress(packed) == plain
        assert int(headers.get("Content-Length", len(packed))) == len(packed) < len(plain)


def test_a_commands_reply_is_gzipped_too(api):
    game = api.open()
    asked = {"json": {"type": "chat", "text": "Hi"}, "url": f"{game.url}/commands"}
    headers = game.headers(0) | {"Idempotency-Key": "once"}

    plain, packed = (raw(api, "POST", headers=headers | each, **asked)[1] for each in (PLAIN, GZIP))

    assert gzip.decompress(packed) == plain


@pytest.mark.parametrize(
    ("accepted", "used"),
    [
        ("gzip, deflate, br, zstd", "gzip"),
        ("GZIP;q=0.5", "gzip"),
        ("*", "gzip"),
        ("", None),
        ("br", None),
        ("gzip;q=0", None),
        ("*, gzip;q=0", None),
        ("gzip;q=0.5, identity", None),
    ],
)
def test_accept_encoding_decides(api, accepted, used):
    reply = api.get("/v1/rulesets/monopoly", headers={"Accept-Encoding": accepted})

    assert reply.headers.get("Content-Encoding") == used


@pytest.mark.parametrize("url", ["/v1/keys", "/fonts/figtree.woff2"])
def test_what_is_short_or_compressed_already_is_sent_as_it_is(api, url):
    assert "Content-Encoding" not in api.get(url, headers=GZIP).headers


def test_each_message_of_a_stream_can_be_read_as_it_arrives(server):
    with Client(base_url=server.url) as client:
        game = client.open()
        with client.stream("GET", f"{game.url}/stream?after=1&view=patch", headers=GZIP) as response:
            assert response.headers["Content-Encoding"] == "gzip"
            chunks, inflate, text = response.iter_raw(), zlib.decompressobj(wbits=31), b""
            for number in range(3):
                game.send(0, "chat", text=f"Line {number}")
                while not (b"Line %d" % number in text and text.endswith(b"\n\n")):
                    text += inflate.decompress(next(chunks))

    assert text.count(b"data: ") == 3


@pytest.mark.parametrize("room", [compression.FULL_WINDOWS, 1])
def test_streams_that_share_their_compression_each_get_their_own_bytes(start, clock, monkeypatch, room):
    monkeypatch.setattr(compression, "FULL_WINDOWS", room)
    api = start()
    game, followers = api.open(), []
    with ExitStack() as lines:

        def follow(who, after, encoding):
            url = f"{game.url}/stream?view=1&after={after}"
            opened = lines.enter_context(api.stream("GET", url, headers=game.headers(who) | encoding))
            return opened.iter_bytes()

        for seq in range(1, 16):
            if seq < 5:
                followers += [[follow(who, seq - 1, each) for each in (PLAIN, GZIP)] for who in (None, 0)]
                assert {next(each) for pair in followers[-2:] for each in pair} == {b"retry: 1000\n\n"}
            for plain, packed in followers:
                assert next(packed) == next(plain)
            game.send(1, "chat", text=f"Line {seq}")


def names_in(value):
    if isinstance(value, dict):
        return set(value).union(*map(names_in, value.values()))
    return set().union(*map(names_in, value)) if isinstance(value, list) else set()


def test_no_reply_that_holds_a_secret_is_compressed_on_any_route(start, monkeypatch):
    monkeypatch.setattr(compression, "SMALLEST", 0)
    api = start(webhook_origins=("http://127.0.0.1",), heartbeat_seconds=0.01)
    gave_secrets, were_compressed = set(), set()

    for operation, (body, *_) in MATRIX.items():
        ann, (method, path) = Person(api, "Ann"), operation.split()
        if path.endswith(("/forks", "/rematch", "/summary")):
            game = api.finished_game(headers=ann.headers)
        else:
            seats = [{"name": "Ann"}, {}, {}]
            game = api.open(seats=seats, headers=ann.headers, visibility="public", arbiter=True)
        url = path.format(game_id=game.id, ruleset_id="monopoly", seq=1, webhook_id="a")
        token = game.tokens[0] if "/games/" in path else ann.token
        with api.stream(method, url, json=body, headers=bearer(token) | GZIP) as response:
            if "Content-Encoding" in response.headers:
                were_compressed.add(operation)
            if response.headers.get("Content-Type") == "application/json":
                response.read()
                gave_secrets |= {operation} if SECRETS & names_in(response.json()) else set()

    of_a_game = ("join", "invites", "tokens", "tickets", "forks", "rematch")
    assert gave_secrets == {f"POST {GAME}/{name}" for name in of_a_game} | {
        f"POST /v1/{name}" for name in ("games", "players", "me/tokens", "webhooks")
    }
    assert {"GET /v1/me", f"POST {GAME}/commands"} < were_compressed
    assert gave_secrets & were_compressed == set()
