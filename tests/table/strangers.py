"""Tables of people who do not trust each other. Their commands come in by the door, as a server's do."""

import msgspec
import pytest
from msgspec.structs import replace

from domain.kernel import Refusal
from domain.table import door
from domain.table.catalog import postable_commands
from domain.table.times import milliseconds
from tests.table.harness import caller, sit

NO_CLOCKS = {"turn_seconds": None, "answer_seconds": None, "interval_seconds": None}
READING_RAILROAD, BOARDWALK = 5, 39


def monopoly(*players, seats=3, dice=(), owned=None, version=2, ruleset="monopoly", **options):
    """Seat 0 is first. `owned` gives the owner of each square."""
    deeds = [{"square": square, "owner": owner} for square, owner in (owned or {}).items()]
    scenario = {"first": 0, "players": list(players), "properties": deeds, "dice": list(dice)}
    return sit(ruleset, seats, scenario=scenario, version=version, **NO_CLOCKS | options)


def post(game, who, type, /, *, max_records=100_000, **fields):
    prompt, seat = fields.pop("prompt", None), fields.pop("as", None)
    command = postable_commands(game.table.ruleset).parse({"type": type, **fields})
    game.recorder.tick(game.now)
    sender = replace(caller(who), acting=seat)
    return game.recorder.keep(
        door.admit(game.table, sender, command, game.now, prompt, max_records=max_records)
    )


def turned_away(game, who, type, /, **fields):
    """The refusal that a command meets. It must leave the table exactly as it was."""
    game.recorder.tick(game.now)
    before = msgspec.msgpack.encode((game.table.state, game.table.match.game.state))
    with pytest.raises(Refusal) as refusal:
        post(game, who, type, **fields)
    assert msgspec.msgpack.encode((game.table.state, game.table.match.game.state)) == before
    return refusal.value


def replace_seat(game, who, seat, successor):
    return post(game, who, "replace_seat", seat=seat, **{"with": successor})


def not_replaced(game, who, seat, successor="bot"):
    return turned_away(game, who, "replace_seat", seat=seat, **{"with": successor})


def seconds_left(game, seat):
    deadline = next(each["deadline"] for each in game.view()["prompts"] if each["seat"] == seat)
    return (milliseconds(deadline) - game.now) / 1000


def voters(game):
    return [each["seat"] for each in game.view()["prompts"] if each["kind"] == "vote"]


def offered(game, seat):
    return {each["command"]["type"] for each in game.view(seat)["actions"]}


def flags(report):
    """The tests' tables are opened with every seat named, so that flag is left out."""
    return {(each.flag, each.seat) for each in report.flags if each.flag != "shared_seats"}
