"""ETags, and who may keep a reply."""

import pytest

from records.keys import Keyring
from tests.api.support import ok

OF_A_GAME = ["", "/records", "/export", "/materials", "/summary"]


def again(client, first, headers=None):
    """Ask as a browser does, when it has `first`."""
    known = {"If-None-Match": first.headers["ETag"]}
    return client.get(first.url, headers=known | (headers or {}))


def finished(api):
    game = api.open(version=2)
    game.send(0, "chat", text="Call me on 555")
    game.send(1, "resign")
    list(game.play(30))
    return game


def test_what_is_the_same_for_everyone_is_sent_once(start):
    api, other = start(), start()
    urls = ["/v1/rulesets", "/v1/rulesets/monopoly", "/v1/rulesets/monopoly?version=2", "/v1/phrases"]
    urls += ["/", "/main.js", "/fonts/figtree.woff2", "/docs/reference.css"]
    replies = [api.get(url) for url in urls]

    assert len({reply.headers["ETag"] for reply in replies}) == len(urls)
    for first in replies:
        second = again(other, first, {"Accept-Encoding": "identity"})
        assert (second.status_code, second.content) == (304, b"")
        for name in ("ETag", "Vary", "Cache-Control", "Content-Security-Policy"):
            assert second.headers.get(name) == first.headers.get(name)
        assert first.headers["Cache-Control"] == "public, no-cache"


def test_the_spec_is_sent_once(server):
    for url in ("/openapi.json", "/docs"):
        assert again(server.http, server.http.get(url)).status_code == 304


def test_only_its_reader_may_keep_a_finished_game_and_nobody_a_running_one(api):
    game, running = finished(api), api.open()

    for path in OF_A_GAME:
        first = game.get(path, 0)
        assert first.headers["Cache-Control"] == "private, no-cache"
        assert "Authorization" in first.headers["Vary"]
        assert again(api, first, game.headers(0)).status_code == 304
        assert again(api, first, game.headers("an impostor")).status_code == 401
    for path in ("", "/records", "/export", "/rematch"):
        assert running.get(path, 0).headers["Cache-Control"] == "no-store"
    assert game.get("/rematch").headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("path", ["", "/records", "/export"])
def test_a_tag_holds_only_for_its_own_audience_and_position(api, path):
    game = api.open()
    game.send(0, "standing_answer", preset="recommended")
    first = game.get(path, 0)

    assert [again(api, first, game.headers(who)).status_code for who in (0, 1, None)] == [304, 200, 200]
    game.send(1, "chat", text="Hi")
    assert again(api, first, game.headers(0)).status_code == 200


def test_an_erasure_in_another_process_outdates_a_finished_game(start):
    api = start()
    game = finished(api)
    before = [game.get(path) for path in ("/records", "/export", "")]

    ok(game.through(start()).post("/erasures", 0, {"record": 2}))

    after = [again(api, first) for first in before]
    assert ["on 555" in reply.text for reply in before] == [True, True, False]
    assert [(reply.status_code, "on 555" in reply.text) for reply in after] == [(200, False)] * 3


def test_a_new_signing_key_outdates_an_export(start):
    api = start()
    first = finished(api).get("/export")

    Keyring.rotate(api.service.settings.key_file)

    assert again(start(), first).status_code == 200


def test_another_site_may_ask_and_read_the_answer(api):
    origin = {"Origin": "https://frontend.example"}
    asking = {"Access-Control-Request-Method": "GET", "Access-Control-Request-Headers": "if-none-match"}

    preflight = api.options("/v1/rulesets/monopoly", headers=origin | asking)
    second = again(api, api.get("/v1/rulesets/monopoly"), origin)

    assert "*" in preflight.headers["Access-Control-Allow-Headers"]
    assert (second.status_code, second.headers["Access-Control-Allow-Origin"]) == (304, "*")
    assert "ETag" in second.headers["Access-Control-Expose-Headers"]
