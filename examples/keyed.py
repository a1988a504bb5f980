"""Plays a seat that signs its commands and commits to its dice, against a bot. It needs `cryptography`.

python examples/keyed.py [URL] [ROUNDS]
"""

import json
import os
import sys
from hashlib import sha256
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from play import call, choose

server, rounds = (sys.argv[1:] or ["http://127.0.0.1:8000"])[0], int((sys.argv[2:] or [10])[0])
private, entropy = Ed25519PrivateKey.generate(), os.urandom(32)
key = private.public_key().public_bytes_raw().hex()
seats = [{"name": "Ann", "key": key, "commitment": sha256(entropy).hexdigest()}, {"bot": "standard"}]
request = {
    "ruleset": "monopoly",
    "version": 2,
    "seats": seats,
    "options": {"max_rounds": rounds, "bot_milliseconds": 0},
}
created = json.loads(call(f"{server}/v1/games", request))
game, token, counter = f"{server}/v1/games/{created['id']}", created["token"], 0

while (view := json.loads(call(game, token=token)))["status"] != "finished":
    if not (asked := next((each for each in view["prompts"] if each["seat"] == 0), None)):
        call(f"{game}/records?after={view['seq']}&wait=10")
        continue
    command = {"type": "reveal", "value": entropy.hex()} if asked["kind"] == "reveal" else dict(choose(asked))
    command.pop("prompt", None)
    (seen,) = json.loads(call(f"{game}/records?after={view['seq'] - 1}&limit=1"))["records"]
    said = {"game": view["id"], "seat": 0, "counter": (counter := counter + 1), "prompt": asked["id"]}
    text = json.dumps(
        said | {"after": seen["hash"], "command": command}, sort_keys=True, separators=(",", ":")
    )
    signature = {
        "seat": 0,
        "counter": counter,
        "after": seen["seq"],
        "value": private.sign(text.encode()).hex(),
    }
    call(f"{game}/commands", command | {"prompt": asked["id"], "signature": signature}, token)

Path("game.jsonl").write_bytes(call(f"{game}/export"))
print(f"Saved game.jsonl. Check it with: houserules audit game.jsonl --seat-key 0={key}")
