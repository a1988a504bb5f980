"""Tells a player whose move it is, in all of their games. It stores nothing, and outlasts a restart of the server.

HOUSERULES_TOKEN=player_... python examples/whose_move.py [URL]
"""

import json
import os
import sys
import time
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

SILENCE_SECONDS = 60
"""The server sends a heartbeat every 15, so a line that is quiet for this long is dead."""


def changes(server, token):
    """Each game as it stands, and again whenever it changes."""
    last = "0"
    while True:
        headers = {"Authorization": f"Bearer {token}", "Last-Event-ID": last}
        try:
            with urlopen(Request(f"{server}/v1/me/stream", None, headers), timeout=SILENCE_SECONDS) as stream:
                message = {}
                for line in stream:
                    name, _, value = line.decode(errors="replace").rstrip("\n").partition(": ")
                    message[name] = value
                    if line == b"\n" and "data" in message:
                        last = message["id"]
                        yield json.loads(message.pop("data"))
        except HTTPError as error:
            if error.code < 500 and error.code != 429:
                sys.exit(json.load(error)["detail"])
        except (OSError, HTTPException) as error:
            print(f"Cannot reach {server}: {error}. Trying again.", file=sys.stderr)
        time.sleep(1)


def situation(game):
    def names(seats):
        return " and ".join(game["seats"][seat]["name"] for seat in seats)

    if game.get("left"):
        return "you have left"
    if game["status"] == "finished":
        return f"won by {names(game['winners']) or 'nobody'}"
    if game["waiting"]:
        return "your move" + (f", until {game['deadline']}" if game["deadline"] else "")
    return f"waiting for {names(game['waiting_for'])}" if game["waiting_for"] else game["status"]


if __name__ == "__main__":
    server = (sys.argv[1] if sys.argv[1:] else "http://127.0.0.1:8000").rstrip("/")
    token = os.environ.get("HOUSERULES_TOKEN") or sys.exit("Set HOUSERULES_TOKEN to a player's token.")
    said = {}
    for game in changes(server, token.strip()):
        if said.get(game["id"]) != (news := situation(game)):
            said[game["id"]] = news
            print(f"{game.get('title') or game['id']}: {news}", flush=True)
