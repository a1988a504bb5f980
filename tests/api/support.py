"""Tables played over HTTP, against the app in this process or a real server."""

import json
import random

import httpx

from api.app import create_app
from records.keys import Keyring
from service import Service
from service.settings import Settings

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
NO_CLOCKS = {"turn_seconds": None, "answer_seconds": None, "interval_seconds": None, "closing_seconds": 0}
ALMOST_HOME = {"players": [{"pawns": [64, 64, 64, 61]}] + [{"pawns": [64] * 4}] * 3, "cards": ["3"]}


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def ok(response):
    assert response.is_success, response.text
    return response.json()


def refused(response, status, code):
    assert (response.status_code, response.headers["content-type"]) == (status, "application/problem+json"), (
        response.text
    )
    assert response.json()["code"] == code, response.text
    return response.json()


def messages(lines):
    """The (id, data) of each Server-Sent Event."""
    fields = {}
    for line in lines:
        name, _, value = line.partition(": ")
        fields[name] = value
        if not line and "data" in fields:
            yield int(fields["id"]), json.loads(fields.pop("data"))


def some_answer(view, chooser):
    """A listed command that moves the game on."""
    prompt = chooser.choice(view["prompts"])
    commands = [each["command"] for each in prompt["options"] if each["command"]["type"] != "resign"]
    return chooser.choice([prompt["default"], *commands[:4]])


class Client(httpx.Client):
    def open(
        self, ruleset="monopoly", seats=2, scenario=None, headers=None, version=None, labels=None, **options
    ):
        seats = [{"name": name} for name in NAMES[:seats]] if isinstance(seats, int) else seats
        body = {"ruleset": ruleset, "seats": seats, "options": NO_CLOCKS | options, "scenario": scenario}
        body |= labels or {}
        return Game(
            self,
            ok(
                self.post("/v1/games", json=body | ({"version": version} if version else {}), headers=headers)
            ),
        )

    def finished_game(self, seats=4, **options):
        game = self.open("sorry-democrat", seats, ALMOST_HOME, **options)
        for seat, invite in game.invites.items():
            game.join(NAMES[seat], invite)
        game.send(0, "draw")
        return game


class Process(Client):
    """An API process of its own, with its own cache, and a client of it."""

    def __init__(self, redis_url, folder, **settings):
        settings = Settings(redis_url=redis_url, data=folder, **settings)
        Keyring.load_or_create(settings.key_file)
        self.service = Service(settings)
        self.app = create_app(self.service)
        super().__init__(transport=httpx.WSGITransport(self.app), base_url="http://houserules.test")


class Game:
    """Wherever a seat is asked for, a token will do too, and None is a spectator."""

    def __init__(self, client, created):
        self.client, self.created, self.id = client, created, created["id"]
        self.url, self.token = f"/v1/games/{self.id}", created["token"]
        self.tokens = {seat["seat"]: seat["token"] for seat in created["seats"] if "token" in seat}
        self.invites = {seat["seat"]: seat["invite"] for seat in created["seats"] if "invite" in seat}

    def through(self, client):
        other = Game(client, self.created)
        other.tokens = self.tokens
        return other

    def headers(self, seat):
        return bearer(self.tokens[seat] if isinstance(seat, int) else seat)

    def get(self, path="", seat=None, **query):
        return self.client.get(self.url + path, params=query, headers=self.headers(seat))

    def post(self, path, seat=None, body=None, key=None):
        headers = self.headers(seat) | ({"Idempotency-Key": key} if key else {})
        return self.client.post(self.url + path, json=body, headers=headers)

    def join(self, name, invite=None):
        joined = ok(self.post("/join", body={"name": name, "invite": invite}))
        self.tokens[joined["seat"]] = joined["token"]
        return joined

    def view(self, seat=None, **query):
        return ok(self.get("", seat, **query))

    def records(self, seat=None, after=0):
        return ok(self.get("/records", seat, after=after, limit=1000))["records"]

    def attempt(self, seat, type, /, key=None, **fields):
        return self.post("/commands", seat, {"type": type, **fields}, key)

    def send(self, seat, type, /, **fields):
        return ok(self.attempt(seat, type, **fields))

    def prompt(self, seat):
        return next(prompt for prompt in self.view(seat)["prompts"] if prompt["seat"] == seat)

    def play(self, most, seed=0):
        """Post listed options at random with the creator's token, and give each reply."""
        chooser, view = random.Random(seed), self.view(self.token)
        for _ in range(most):
            if view["status"] == "finished":
                return
            reply = ok(self.post("/commands", self.token, some_answer(view, chooser)))
            view = reply["game"]
            yield reply
