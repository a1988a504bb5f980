"""Runs an eight-player tournament of two rounds, and prints its audited standings.

python examples/tournament.py [URL] [--rounds 20] [--out tournament.zip]
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path

from play import call, choose

ENTRANTS = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


class Tournament:
    """The director holds no seat and keeps no list of games: the server has it, under their tags."""

    def __init__(self, server, rounds):
        self.api, self.rounds = f"{server}/v1", rounds
        self.director = self.register("The director")
        self.tokens = {name: self.register(name) for name in ENTRANTS}

    def ask(self, path, token, body=None):
        return json.loads(call(self.api + path, body, token))

    def register(self, name):
        return self.ask("/players", None, {"name": name})["token"]

    def play_round(self, tag, tables):
        """Gives the names at each table, the best first."""
        for title, names in tables.items():
            self.seat(title, tag, names)
        while len(finished := self.ask(f"/me/games?tag={tag}&status=finished", self.director)["games"]) < len(
            tables
        ):
            if not sum(self.move(token) for token in self.tokens.values()):
                time.sleep(0.1)
        results = {
            game["title"]: [game["seats"][each["seat"]]["name"] for each in game["standings"]]
            for game in finished
        }
        for title in tables:
            print(f"{title}: {', '.join(results[title])}", flush=True)
        return [results[title] for title in tables]

    def seat(self, title, tag, names):
        options = {"max_rounds": self.rounds, "closing_seconds": 0}
        request = {"ruleset": "monopoly", "version": "latest", "seats": [{}] * len(names), "options": options}
        game = self.ask("/games", self.director, request | {"title": title, "tags": ["cup", tag]})
        for name, seat in zip(names, game["seats"], strict=True):
            self.ask(f"/games/{game['id']}/join", self.tokens[name], {"name": name, "invite": seat["invite"]})

    def move(self, token):
        """What an entrant's own program would do. Says whether any game was waiting."""
        waiting = self.ask("/me/games?waiting=true", token)["games"]
        for game in waiting:
            view = self.ask(f"/games/{game['id']}", token)
            while mine := [prompt for prompt in view["prompts"] if prompt["seat"] in view["you"]]:
                view = self.ask(f"/games/{game['id']}/commands", token, choose(mine[0]))["game"]
        return bool(waiting)

    def audit(self, file):
        file.write_bytes(call(f"{self.api}/me/exports?tag=cup", token=self.director))
        key = self.ask("/keys", None)["keys"][0]["key"]
        checks = ["--strict", "--key", key, "--fail-on", "shared_seats", "--standings"]
        try:
            return subprocess.run(["houserules", "audit", file, *checks]).returncode
        except FileNotFoundError:
            return f"`houserules` is not on the PATH. Run: ./run audit {file} {' '.join(checks)}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("url", nargs="?", default="http://127.0.0.1:8000")
    parser.add_argument("--rounds", type=int, default=20, help="of each game, after which the richest wins")
    parser.add_argument("--out", type=Path, default=Path("tournament.zip"), help="where to save the exports")
    arguments = parser.parse_args()
    cup = Tournament(arguments.url.rstrip("/"), arguments.rounds)
    a, b = cup.play_round("heats", {"Heat A": ENTRANTS[:4], "Heat B": ENTRANTS[4:]})
    cup.play_round("finals", {"Final": a[:2] + b[:2], "Plate": a[2:] + b[2:]})
    sys.exit(cup.audit(arguments.out))
