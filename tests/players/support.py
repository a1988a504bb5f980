"""Players as a frontend sees them, and receivers of their webhooks on loopback."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks import Webhook

from eventstore import keys
from service import clock, outbox
from tests.api.support import ALMOST_HOME, bearer, messages, ok

JUST_VISITING = {"first": 0, "dice": [4, 6, 4, 6]}


class Person:
    def __init__(self, client, name):
        self.client, self.name = client, name
        created = ok(client.post("/v1/players", json={"name": name}))
        self.id, self.token = created["id"], created["token"]

    @property
    def headers(self):
        return bearer(self.token)

    def get(self, path, **query):
        return self.client.get(f"/v1{path}", params=query, headers=self.headers)

    def post(self, path, body=None, key=None):
        headers = self.headers | ({"Idempotency-Key": key} if key else {})
        return self.client.post(f"/v1{path}", json=body, headers=headers)

    def delete(self, path):
        return self.client.delete(f"/v1{path}", headers=self.headers)

    def games(self, **query):
        return ok(self.get("/me/games", **query))["games"]

    def ids(self, **query):
        return [game["id"] for game in self.games(**query)]

    def open(self, *guests, ruleset="monopoly", labels=None, scenario=None, **options):
        """A game with these guests, in which the creator moves first."""
        seats = [{"name": self.name}, *({} for _ in guests)]
        game = self.client.open(
            ruleset, seats, scenario or JUST_VISITING, self.headers, labels=labels, **options
        )
        for seat, guest in enumerate(guests, 1):
            game.tokens[seat] = ok(guest.join(game, seat))["token"]
        return game

    def about_to_win(self, guest, **options):
        """It ends when the creator draws."""
        seats = [{"name": self.name}, {}, {"name": "Cy"}, {"name": "Di"}]
        game = self.client.open("sorry-democrat", seats, ALMOST_HOME, self.headers, **options)
        ok(guest.join(game, 1))
        return game

    def join(self, game, seat):
        return self.post(f"/games/{game.id}/join", {"name": self.name, "invite": game.invites[seat]})

    @contextmanager
    def stream(self, after=None):
        headers = self.headers | ({"Last-Event-ID": str(after)} if after else {})
        with self.client.stream("GET", "/v1/me/stream", headers=headers) as response:
            assert response.status_code == 200
            yield messages(response.iter_lines())

    def listen_at(self, receiver):
        webhook = ok(self.post("/webhooks", {"url": receiver.url}))
        receiver.secret = webhook["secret"]
        return webhook

    def webhooks(self):
        return ok(self.get("/webhooks"))["webhooks"]


def finish_turn(game, seat):
    """Answer by default until it is another seat's move."""
    while prompts := [each for each in game.view(seat)["prompts"] if each["seat"] == seat]:
        ok(game.post("/commands", seat, prompts[0]["default"]))


def empty_outbox(api):
    store, now = api.service.store, clock.now()
    outbox.deliver(store, store.outbox.lease(keys.PARTITIONS, now, now + 1, 1000)[0], now + 1)


def call_webhooks(api, seconds_later=0):
    """What a worker would do, so far ahead."""
    empty_outbox(api)
    now = clock.now() + round(seconds_later * 1000)
    for name in api.service.store.calls.lease(keys.PARTITIONS, now, now + 1, 1000)[0]:
        api.service.notifying.take_turn(*name.split())


class Receiver(ThreadingHTTPServer):
    """It answers with `status` and `extra_headers`, or as `behaviour` does if that is set."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}/hook?from=houserules"
        self.status, self.extra_headers, self.behaviour, self.secret = 204, {}, None, None
        self.calls, self.closing = [], threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def notices(self):
        """Those that it took, each verified by the specification's own library."""
        return [
            Webhook(self.secret).verify(body, headers)
            for status, headers, body in self.calls
            if status == 204
        ]

    def heard(self):
        return [(notice["type"], notice["data"]["id"]) for notice in self.notices()]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        receiver, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        assert self.path == "/hook?from=houserules"
        status = None if receiver.behaviour else receiver.status
        receiver.calls.append((status, dict(self.headers), body))
        if status is None:
            with suppress(OSError):
                receiver.behaviour(self.wfile)
            return
        self.send_response(status)
        for header in receiver.extra_headers.items():
            self.send_header(*header)
        self.end_headers()

    def log_message(self, *_):
        pass
