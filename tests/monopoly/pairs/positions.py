"""Random middle games, in which rents, debts, building and Zaps all come up within a few turns."""

from domain.monopoly.model.board import COLOURS, GROUPS, PROPERTIES

SEATS = 4
CROWDED_SQUARES = (0, 3, 5, 16, 19, 24, 26, 31, 34, 35, 37, 39)


def middle_game(random, hands):
    return {
        "first": 0,
        "players": [_player(random, hand) for hand in hands],
        "properties": _properties(random),
    }


def _player(random, hand):
    jailed = random.random() < (0.05 if hand else 0.25)
    return {
        "powers": hand,
        "cash": random.choice((15, 200, 700, 1500, 1500, 2400)),
        "zaps": random.choice((0, 0, 0, 1, 2)),
        **(
            {"in_jail": True, "jail_rolls": random.randrange(3)}
            if jailed
            else {"position": random.choice(CROWDED_SQUARES)}
        ),
    }


def _properties(random):
    deeds, houses, hotels = [], 32, 12
    for seat, colour in enumerate(random.sample(COLOURS, SEATS)):
        level, streets = random.choice((0, 1, 2, 4, 4, 5)), GROUPS[colour]
        if level == 5 and hotels >= len(streets):
            hotels -= len(streets)
        else:
            level = min(level, 4, houses // len(streets))
            houses -= level * len(streets)
        deeds += [{"square": square, "owner": seat, "buildings": level} for square in streets]
    taken = [deed["square"] for deed in deeds]
    return deeds + [
        {"square": square, "owner": random.randrange(SEATS), "mortgaged": random.random() < 0.3}
        for square in PROPERTIES
        if square not in taken and random.random() < 0.55
    ]


def leaving_room_for(house_rules, scenario):
    """The scenario, without what would keep these house rules from acting at the start."""
    if "starting_cash" in house_rules:
        for player in scenario["players"][:2]:
            del player["cash"]
    if "deal_deeds" in house_rules:
        del scenario["properties"][len(PROPERTIES) - SEATS * house_rules["deal_deeds"] :]
    return scenario
