"""Plays a whole four-seat game, knowing nothing but HTTP and the options that the server lists.

python examples/play.py [URL] [--ruleset powers-monopoly] [--rounds 30] [--out game.jsonl]
"""

import argparse
import json
import random
import sys
import time
import uuid
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen


def call(url, body=None, token=None, prefer=None):
    """GET, or POST if there is a body. The Idempotency-Key makes it safe to try again."""
    headers = {"Idempotency-Key": str(uuid.uuid4())} | ({"Authorization": f"Bearer {token}"} if token else {})
    headers |= {"Prefer": prefer} if prefer else {}
    request = Request(url, None if body is None else json.dumps(body).encode(), headers)
    while True:
        try:
            with urlopen(request) as response:
                return response.read()
        except HTTPError as error:
            if "Retry-After" not in error.headers:
                sys.exit(json.load(error)["detail"])
            time.sleep(int(error.headers["Retry-After"]))
        except URLError as error:
            sys.exit(f"Cannot reach {url}: {error.reason}")


def choose(prompt):
    """Usually the first option, sometimes any. Nobody resigns while there is another way."""
    commands = [option["command"] for option in prompt["options"] if option["command"]["type"] != "resign"]
    if not commands or random.random() < 0.2:
        return prompt["default"]
    return commands[0] if random.random() < 0.7 else random.choice(commands)


def play(server, ruleset, rounds):
    seats = [{"name": name} for name in ("Ann", "Bob", "Cy", "Di")]
    request = {"ruleset": ruleset, "version": "latest", "seats": seats, "options": {"max_rounds": rounds}}
    created = json.loads(call(f"{server}/v1/games", request))
    game, token = f"{server}/v1/games/{created['id']}", created["token"]
    prompts = json.loads(call(game, token=token))["prompts"]
    while prompts:  # The token holds every seat, so it is asked something until the game is finished.
        reply = json.loads(call(f"{game}/commands", choose(prompts[0]), token, prefer="return=minimal"))
        for event in reply["record"]["events"]:
            print(event["text"])
        prompts = reply["prompts"]
    return call(f"{game}/export")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("url", nargs="?", default="http://127.0.0.1:8000")
    parser.add_argument("--ruleset", default="powers-monopoly")
    parser.add_argument("--rounds", type=int, default=30, help="if nobody has won by then, the richest does")
    parser.add_argument("--out", type=Path, default=Path("game.jsonl"), help="where to save the export")
    arguments = parser.parse_args()
    arguments.out.write_bytes(play(arguments.url.rstrip("/"), arguments.ruleset, arguments.rounds))
    print(f"Saved {arguments.out}. Check it with: houserules audit {arguments.out}")
