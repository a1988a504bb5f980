"""A game in progress as the store keeps it: the keys and the raw stream. Projections are left out."""

import tempfile
from pathlib import Path

import msgspec

from eventstore import keys
from tests.api.support import Process
from tests.support.valkey import Valkey

RULESET = "powers-monopoly"
FILE = "stored.msgpack.gz"


class Stored(msgspec.Struct):
    strings: dict[bytes, bytes]
    streams: dict[bytes, list[tuple[bytes, dict[bytes, bytes]]]]
    created: dict
    """The reply to `POST /games`, with the tokens."""
    position: dict
    head: str


def position(view):
    """The part of a view that the contract fixes. Later releases may add to the rest."""
    return {
        "seq": view["seq"],
        "players": [
            [each[key] for key in ("cash", "position", "powers")] for each in view["state"]["players"]
        ],
        "owners": [each["owner"] for each in view["state"]["properties"]],
        "prompts": [[each["id"], each["seat"], each["kind"]] for each in view["prompts"]],
    }


def make(version):
    """It has a secret and an undo behind it, is long enough for a snapshot, and stops in mid-move."""
    with Valkey() as valkey, tempfile.TemporaryDirectory() as folder:
        api = Process(valkey.url, Path(folder))
        game = api.open(RULESET, 4, version=version)
        game.send(0, "standing_answer", preset="recommended")
        *_, reply = game.play(20)
        game.send(game.token, "undo", to=reply["record"]["seq"] - 5)
        reply = next(r for r in game.play(500) if r["record"]["seq"] > 130 and not r["record"]["rest"])
        api.service.close()
        store, log = valkey.client, keys.log(game.id)
        strings, streams = {keys.FORMAT: b"%d" % keys.FORMAT_VERSION}, {log: store.xrange(log)}
        stored = Stored(strings, streams, game.created, position(reply["game"]), reply["record"]["hash"])
        return msgspec.msgpack.encode(stored)


def put(data, store):
    stored = msgspec.msgpack.decode(data, type=Stored)
    store.mset(stored.strings)
    for key, entries in stored.streams.items():
        for id, fields in entries:
            store.xadd(key, fields, id)
    return stored
