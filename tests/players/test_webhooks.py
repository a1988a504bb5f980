"""Notices, delivered to receivers that each test starts on loopback."""

import socket
from contextlib import closing

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from service import clock as wall_clock
from service.settings import BadSetting, Settings
from tests.api.support import ok, refused
from tests.players.support import Person, Receiver, call_webhooks, finish_turn

MOVE, VOTE, FINISHED = "game.your_move", "game.vote", "game.finished"
KEY = "7f1c2a9e-5b3d-4c8f-9e21-0a6b4d8c3f57"
AN_HOUR = 3600


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def api(start, receiver):
    return start(webhook_origins=(receiver.origin,))


@pytest.fixture
def ann(api):
    return Person(api, "Ann")


@pytest.fixture
def bob(api, receiver):
    bob = Person(api, "Bob")
    bob.listen_at(receiver)
    return bob


def bobs_move(ann, bob):
    game = ann.open(bob)
    finish_turn(game, 0)
    return game


def test_a_player_is_told_of_their_move_a_vote_and_the_end(api, receiver, ann, bob):
    game = ann.open(bob, scenario={"first": 0, "dice": [4, 6, 1, 2]})
    call_webhooks(api)
    assert receiver.calls == []

    for step in (
        lambda: finish_turn(game, 0),
        lambda: game.send(ann.token, "chat", text="No news"),
        lambda: game.send(bob.token, "roll"),  # He knows of the offer that this raises.
        lambda: game.send(ann.token, "pause"),
        lambda: game.send(bob.token, "vote", approve=False),
        lambda: (game.send(bob.token, "buy"), game.send(bob.token, "resign")),
    ):
        step()
        call_webhooks(api)

    assert receiver.heard() == [(MOVE, game.id), (VOTE, game.id), (FINISHED, game.id)]
    assert receiver.notices()[-1]["data"] == bob.games()[0]
    assert {notice["player"] for notice in receiver.notices()} == {bob.id}
    assert api.service.store.calls.count() == 0


def test_a_forged_call_does_not_verify(api, receiver, ann, bob):
    bobs_move(ann, bob)
    call_webhooks(api)
    ((_, headers, body),) = receiver.calls

    with pytest.raises(WebhookVerificationError):
        Webhook(receiver.secret).verify(body.replace(b"Bob", b"Eve"), headers)


def test_a_notice_holds_no_secret(api, receiver, ann, bob):
    game = ann.open(bob, labels={"tags": ["seeded-low"]})
    game.send(bob.token, "standing_answer", preset="recommended")
    finish_turn(game, 0)
    call_webhooks(api)

    assert receiver.heard() == [(MOVE, game.id)]
    for secret in (bob.token, ann.id, *game.tokens.values(), receiver.secret, "seeded-low", "options"):
        assert secret not in repr(receiver.calls)


def test_a_receiver_that_was_down_gets_every_notice_that_still_matters(api, receiver, ann, bob):
    receiver.status = 503
    waiting, answered, over = bobs_move(ann, bob), bobs_move(ann, bob), bobs_move(ann, bob)
    call_webhooks(api)
    finish_turn(answered, 1)
    over.send(bob.token, "resign")
    call_webhooks(api, AN_HOUR)
    (down,) = bob.webhooks()

    receiver.status = 204
    call_webhooks(api, AN_HOUR)

    assert sorted(receiver.heard()) == [(FINISHED, over.id), (MOVE, waiting.id)]
    (up,) = bob.webhooks()
    assert (down["failures"], down["last_failure"]["status"]) == (2, 503)
    assert (up["failures"], up["pending"], up["last_failure"]) == (0, 0, down["last_failure"])


def test_retries_keep_their_id_and_back_off(api, clock, receiver, ann, bob):
    receiver.status = 500
    bobs_move(ann, bob)

    for longest_pause in (1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 600, 600):
        call_webhooks(api, AN_HOUR)
        calls = len(receiver.calls)
        if longest_pause == 600:
            bobs_move(ann, bob)  # News does not cut a pause short.
        call_webhooks(api, longest_pause * 0.69)
        assert len(receiver.calls) == calls
        assert api.service.store.calls.overdue(wall_clock.now() + longest_pause * 1000) == 1

    assert len({headers["webhook-id"] for _, headers, _ in receiver.calls[:11]}) == 1


def test_retry_after_is_honoured(api, receiver, ann, bob):
    receiver.status, receiver.extra_headers = 429, {"Retry-After": "120"}
    bobs_move(ann, bob)

    for seconds in (0, 100, 121):
        call_webhooks(api, seconds)

    assert len(receiver.calls) == 2


def test_one_notice_that_is_always_refused_blocks_no_other(api, receiver, ann, bob):
    cursed, other = bobs_move(ann, bob), bobs_move(ann, bob)

    def refuse_the_cursed(reply):
        reply.write(b"HTTP/1.1 %d X\r\n\r\n" % (400 if cursed.id.encode() in receiver.calls[-1][2] else 200))

    receiver.behaviour = refuse_the_cursed
    for _ in range(2):
        call_webhooks(api, AN_HOUR)

    assert any(other.id.encode() in body for *_, body in receiver.calls)
    assert bob.webhooks()[0]["pending"] == 1


def test_410_disables_it(api, receiver, ann, bob):
    receiver.status = 410
    for _ in range(3):
        bobs_move(ann, bob)
        call_webhooks(api, AN_HOUR)

    assert len(receiver.calls) == 1
    assert [(each["disabled"], each["pending"]) for each in bob.webhooks()] == [(True, 0)]


def test_a_redirect_is_a_failure_and_is_not_followed(api, receiver, ann, bob):
    with Receiver() as elsewhere:
        receiver.status, receiver.extra_headers = 307, {"Location": elsewhere.url}
        bobs_move(ann, bob)
        call_webhooks(api)

    assert elsewhere.calls == []
    assert "Redirects are not followed" in bob.webhooks()[0]["last_failure"]["detail"]


@pytest.mark.parametrize(
    ("start_of_reply", "drip", "detail"),
    [
        (b"", b"", "no answer in"),
        (b"HTTP/1.1 200 OK\r\nX: ", b"x", "no answer in"),
        (b"HTTP/1.1 200 OK\r\nX: ", b"x" * 100_000, "too large"),
        (b"An internal secret\r\n", b"", "not HTTP"),
        (b"HTTP/1.1 200 OK\r\n\r\n", b"an endless body", None),
    ],
    ids=["hangs", "drips", "floods", "babbles", "rambles"],
)
def test_time_and_size_are_capped(api, receiver, ann, bob, monkeypatch, start_of_reply, drip, detail):
    def never_finish(reply):
        reply.write(start_of_reply)
        while not receiver.closing.wait(0.02):
            reply.write(drip)

    monkeypatch.setattr("service.calling.SECONDS", 0.3 if detail == "no answer in" else 60)
    receiver.behaviour = never_finish
    bobs_move(ann, bob)

    call_webhooks(api)

    failure = bob.webhooks()[0]["last_failure"]
    assert detail in failure["detail"] if detail else failure is None
    assert "secret" not in repr(failure)


def test_a_refused_connection_is_shown(start):
    with closing(socket.socket()) as deaf:
        deaf.bind(("127.0.0.1", 0))
        origin = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        api = start(webhook_origins=(origin,))
        ann = Person(api, "Ann")
        ok(ann.post("/webhooks", {"url": origin}))
        ann.open(Person(api, "Bob"))
        call_webhooks(api)

    assert "Connection refused" in ann.webhooks()[0]["last_failure"]["detail"]


def test_a_new_webhook_is_told_what_waits_already(api, receiver, ann):
    game = ann.open(Person(api, "Cy"))
    call_webhooks(api)

    ann.listen_at(receiver)
    call_webhooks(api)

    assert receiver.heard() == [(MOVE, game.id)]


def test_a_deleted_webhook_is_called_no_more(api, receiver, ann, bob):
    bobs_move(ann, bob)
    path = f"/webhooks/{bob.webhooks()[0]['id']}"

    assert bob.delete(path).status_code == 204

    call_webhooks(api)
    assert (receiver.calls, bob.webhooks(), api.service.store.calls.count()) == ([], [], 0)
    refused(bob.delete(path), 404, "no_such_webhook")


def test_a_player_has_five_at_most_and_a_retry_adds_none(receiver, ann):
    body = {"url": receiver.url}
    first = ok(ann.post("/webhooks", body, KEY))
    for _ in range(4):
        ok(ann.post("/webhooks", body))

    refused(ann.post("/webhooks", body), 409, "too_many_webhooks")
    assert ok(ann.post("/webhooks", body, KEY)) == first
    assert first["secret"] not in ann.get("/webhooks").text


def test_by_default_no_origin_is_allowed(start, receiver):
    refused(Person(start(), "Ann").post("/webhooks", {"url": receiver.url}), 422, "origin_not_allowed")


def test_only_the_very_origin_that_is_listed_is_allowed(receiver, ann):
    with Receiver() as other:
        ours, theirs = receiver.origin, other.origin.removeprefix("http://")
        for url, code in {
            other.url: "origin_not_allowed",
            ours.replace("http", "https"): "origin_not_allowed",
            f"{other.origin}/{ours}": "origin_not_allowed",
            f"{ours}@{theirs}/": "invalid",
            f"{ours}\\@{theirs}/": "invalid",
            f"{ours}/a\r\nHost: b": "invalid",
            f"{ours}/é": "invalid",
            ours.removeprefix("http://"): "invalid",
        }.items():
            refused(ann.post("/webhooks", {"url": url}), 422, code)


def test_an_origin_that_the_operator_has_taken_off_the_list_is_not_called(start, receiver, ann, bob):
    bobs_move(ann, bob)

    call_webhooks(start())

    assert receiver.calls == []
    assert "no longer calls" in bob.webhooks()[0]["last_failure"]["detail"]


def test_the_setting_takes_origins_as_people_write_them():
    def origins(text):
        return Settings.from_env({"HOUSERULES_WEBHOOK_ORIGINS": text}).webhook_origins

    assert origins("HTTPS://Bot.Example:443/, http://[::1]:8080") == (
        "https://bot.example",
        "http://[::1]:8080",
    )
    for text in ("bot.example", "*", "https://bot.example/hooks", "https://bot.example:99999"):
        with pytest.raises(BadSetting, match="HOUSERULES_WEBHOOK_ORIGINS"):
            origins(text)
