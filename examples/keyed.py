"""python examples/keyed.py [URL] plays a seat that signs and commits, against a bot. It needs `cryptography`."""

import json
import os
import sys
from hashlib import sha256
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from play import call, choose

games = (sys.argv[1:] or ["http://127.0.0.1:8000"])[0] + "/v1/games"
private, entropy = Ed25519PrivateKey.generate(), os.urandom(32)
key = private.public_key().public_bytes_raw().hex()
seats = [{"name": "Ann", "key": key, "commitment": sha256(entropy).hexdigest()}, {"bot": "standard"}]
options = {"max_rounds": 3, "bot_milliseconds": 0}
created = json.loads(call(games, {"ruleset": "monopoly", "version": 2, "seats": seats, "options": options}))
game, token, counter = f"{games}/{created['id']}", created["token"], 0

while (view := json.loads(call(game, token=token)))["status"] != "finished":
    if not (asked := next((each for each in view["prompts"] if each["seat"] == 0), None)):
        call(f"{game}/records?after={view['seq']}&wait=10")
        continue
    command = {"type": "reveal", "value": entropy.hex()} if asked["kind"] == "reveal" else choose(asked)
    command.pop("prompt", None)
    (seen,) = json.loads(call(f"{game}/records?after={view['seq'] - 1}&limit=1"))["records"]
    counter += 1
    said = {"game": view["id"], "seat": 0, "counter": counter, "prompt": asked["id"], "after": seen["hash"]}
    text = json.dumps(said | {"command": command}, sort_keys=True, separators=(",", ":")).encode()
    signature = {"seat": 0, "counter": counter, "after": seen["seq"], "value": private.sign(text).hex()}
    call(f"{game}/commands", command | {"prompt": asked["id"], "signature": signature}, token)

Path("game.jsonl").write_bytes(call(f"{game}/export"))
print(f"Saved game.jsonl. Check it with: houserules audit game.jsonl --seat-key 0={key}")
