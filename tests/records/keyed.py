"""Players with keys and secrets of their own, written from docs/export.md."""

import hashlib
import json

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec import convert

from domain.table.catalog import postable_commands
from domain.table.commands import Join
from domain.table.signature import Signature
from domain.table.table import Caller
from tests.table.harness import sit


class Player:
    def __init__(self, name, seat):
        self.name, self.seat = name, seat
        self._private = Ed25519PrivateKey.from_private_bytes(hashlib.sha256(name.encode()).digest())
        self.key = self._private.public_key().public_bytes_raw().hex()
        self.value = hashlib.sha256(b"entropy of " + name.encode()).hexdigest()
        commitment = hashlib.sha256(bytes.fromhex(self.value)).hexdigest()
        self.request = {"name": name, "key": self.key, "commitment": commitment}

    def signature(self, view, head, command, **changes):
        """For a command as a view lists it. `head` is the hash of the view's last record."""
        counter = view["seats"][self.seat].get("counter", 0) + 1
        said = {"game": view["id"], "seat": self.seat, "counter": counter, "prompt": command.get("prompt")}
        bare = {name: value for name, value in command.items() if name not in ("prompt", "as")}
        said |= {"after": head, "command": bare} | changes
        value = self._private.sign(json.dumps(said, sort_keys=True, separators=(",", ":")).encode()).hex()
        return {"seat": said["seat"], "counter": said["counter"], "after": view["seq"], "value": value}

    def sign(self, game, type, **fields):
        command = {"type": type, **fields}
        signature = self.signature(game.view(), game.recorder.entries()[-1].hash, command)
        return command, signature | {"prompt": fields.get("prompt")}

    def send(self, game, type, **fields):
        return record(game, self.seat, *self.sign(game, type, **fields))

    def reveal(self, game):
        return self.send(game, "reveal", value=self.value, prompt=prompt_of(game, self.seat)["id"])


def record(game, seat, command, signature=None):
    """As an operator can, whose server checks nothing."""
    bare = {name: value for name, value in command.items() if name != "prompt"}
    caller = Caller((seat,), signature=signature and convert(signature, Signature))
    parsed = postable_commands(game.table.ruleset).parse(bare)
    return game.recorder.execute(caller, parsed.repeats()[0], game.now, command.get("prompt"))


def prompt_of(game, seat):
    return next(each for each in game.view(seat)["prompts"] if each["seat"] == seat)


def join(game, seat, **request):
    return game.recorder.keep(game.table.join(seat, Join(**request), game.now))


ANN, OPERATOR = Player("Ann", 0), Player("Op", 1)


def opened(ruleset="monopoly", seats=2, **options):
    """Ann has a key and a commitment, and waits for the others."""
    return sit(ruleset, [ANN.request, *[{}] * (seats - 1)], version=2, closing_seconds=0, **options)


def started(**options):
    """Ann is first, against a seat with no key."""
    game = opened(scenario={"first": 0, "dice": [4, 6, 4, 6]}, **options)
    join(game, 1, name="Op")
    ANN.reveal(game)
    return game
