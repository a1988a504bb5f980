"""Crowded late positions, which play from the start would take far too long to reach.

Lists and sums are at their largest there, so that is where an option outgrows what a request may hold.
"""

from random import Random

import msgspec

from domain.monopoly.model.board import COLOURS, GROUPS, MOST_DOLLARS, PROPERTIES
from domain.politricks.shop import TOP_LEVEL, UpgradeLevels

HOUSES, HOTELS = 32, 12


def late_setup(ruleset, seed):
    """The arguments of `sit` for the ruleset's largest table. A game that has none starts as usual."""
    return SETUPS[ruleset.id](ruleset, Random(seed)) if ruleset.id in SETUPS else {}


def _monopoly(ruleset, random):
    """Seat 0 is a millionaire with most of the board, and the Bank is all but out of buildings."""
    seats = ruleset.seats[-1]
    owners = {square: random.choice([0, random.randrange(seats)]) for square in PROPERTIES}
    levels, houses, hotels = {}, HOUSES, HOTELS
    for place, colour in enumerate(random.sample(COLOURS, len(COLOURS))):
        streets = GROUPS[colour]
        if hotels >= len(streets):
            level, hotels = 5, hotels - len(streets)
        else:
            level = min(random.randint(2, 4), houses // len(streets))
            houses -= level * len(streets)
        levels |= dict.fromkeys(streets, level)
        owners |= dict.fromkeys(streets, 0 if place < 7 else 1)
    deeds = [{"square": each, "owner": owners[each], "buildings": levels.get(each, 0)} for each in PROPERTIES]
    players = [
        {
            "cash": random.choice([40, 3000, MOST_DOLLARS]) if seat else MOST_DOLLARS,
            "position": random.randrange(30),
        }
        for seat in range(seats)
    ]
    return {"scenario": {"first": 0, "players": players, "properties": deeds}}


def _powers_monopoly(ruleset, random):
    """Half of all powers are in play. The amoeba, whose options are the longest, is with the buildings."""
    setup = _monopoly(ruleset, random)
    players = setup["scenario"]["players"]
    others = [power.id for power in ruleset.describe().powers if power.id != "amoeba"]
    powers = ["amoeba", *random.sample(others, len(others) // 2)]
    for seat, player in enumerate(players):
        player["powers"] = powers[seat :: len(players)]
    return setup | {"power_trading": True}


def _sorry(ruleset, random):
    """No pawn is in Start, and each seat has two in its Safety Zone or Home."""
    players = [{"pawns": [64, random.randint(59, 63), 56 - seat, 36 - seat]} for seat in range(4)]
    return {"scenario": {"players": players}, "ties": "confer"}


def _politricks(ruleset, random):
    upgrades = {field.encode_name: TOP_LEVEL - 1 for field in msgspec.structs.fields(UpgradeLevels)}
    return {"scenario": {"debt": 10**9, "funds": 10**9, "upgrades": upgrades}}


SETUPS = {
    "monopoly": _monopoly,
    "powers-monopoly": _powers_monopoly,
    "sorry-democrat": _sorry,
    "politricks": _politricks,
}
