"""The release's installation, and its players coming back to it with the tokens that they kept."""

import gzip
import json
import tarfile

from tests.api.support import Game, ok
from tests.recorded import RELEASE

KEPT = json.loads(gzip.decompress((RELEASE / "installation.json.gz").read_bytes()))
BACKUP = RELEASE / "installation.backup"
AMOEBA = "amoeba with 43 levels"
"""The release acknowledged its second record, and could not read it again."""
MOST_COMMANDS = 1000


def data_folder(within):
    with tarfile.open(RELEASE / "data.tar.gz") as packed:
        packed.extractall(within, filter="data")
    return within / "data"


def game_called(name, client):
    kept = KEPT["games"][name]
    game = Game(client, kept["created"])
    game.tokens = {int(seat): token for seat, token in kept["tokens"].items()}
    return game


def like(now, then):
    """`now`, less the fields that `then` did not have."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: like(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(like, now, then))
    return now


def position(view):
    """Sentences and lists of options are worked out afresh, and may get better."""
    asked = [
        {key: each.get(key) for key in ("id", "seat", "kind", "deadline", "default")}
        for each in view["prompts"]
    ]
    fields = ("version", "status", "seq", "you", "winners", "commitment", "seats", "options", "state")
    return {"prompts": asked, **{key: view[key] for key in fields}}


def play_to_the_end(game, let_bots_move=None):
    """Each person votes yes, and otherwise answers as a timeout would."""
    token, view = game.token, game.view(game.token)
    for _ in range(MOST_COMMANDS):
        if view["status"] == "finished":
            return
        prompt = view["prompts"][0] if view["prompts"] else None
        if prompt is None:
            view = game.send(token, "resume")["game"]
        elif prompt["seat"] in [each["seat"] for each in view["seats"] if each["bot"]]:
            let_bots_move(game.id)
            view = game.view(token)
        elif prompt.get("default"):
            agreeing = {"approve": True} if prompt["kind"] == "vote" else {}
            view = ok(game.post("/commands", token, prompt["default"] | agreeing))["game"]
        else:
            token = _token_of(game, prompt["seat"])
            view = game.view(token)
    raise AssertionError(f"The game is still {view['status']}.")


def _token_of(game, seat):
    if seat in game.view(game.token)["you"]:
        return game.token
    return game.tokens.get(seat) or game.created["arbiter_token"]
