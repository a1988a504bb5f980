"""For each power, a position in which it comes up. Ann holds it."""

from dataclasses import dataclass, replace

import pytest

from tests.web.games import FOUR, ORANGE, RED, deeds, player

ESTATES = (
    deeds(0, *ORANGE, buildings=2) + deeds(0, 5, 31, 32, 37, 39) + deeds(1, *RED, buildings=2) + deeds(1, 3)
)


@dataclass(frozen=True)
class Scene:
    """`moves` are made as soon as they are offered. Any other question gets its default."""

    first: int = 0
    at: tuple = (10, 20, 20, 0)
    dice: tuple = (1, 2)
    moves: tuple = ()


def ann_rolls(square, *dice):
    return Scene(at=(square, 20, 20, 0), dice=dice or (1, 2))


def bob_rolls(square, *moves):
    return Scene(first=1, at=(16, square, 20, 0), moves=moves)


def ann_orders(type, *squares):
    return Scene(moves=({"type": type, "squares": squares},))


A_TURN, PAYING_RENT, PASSING_GO = Scene(), ann_rolls(18), ann_rolls(38)
BOB_PAYS_RENT, BOB_PAYS_TAX, BOB_BUYS = bob_rolls(13), bob_rolls(35), bob_rolls(10, {"type": "buy"})
A_GIFT = {"type": "offer_trade", "transfers": [{"from": 1, "to": 2, "squares": [3]}]}

ASKING = {
    **dict.fromkeys(["about_face", "amoeba", "anomaly", "deuce", "gambler", "queue"], A_TURN),
    **dict.fromkeys(["schizoid", "terrorist", "tram", "triplicate", "tweak"], A_TURN),
    **dict.fromkeys(["changeling", "grief", "mint", "trasher", "witch"], PAYING_RENT),
    **dict.fromkeys(["clone", "lloyd", "plant"], BOB_PAYS_RENT),
    **dict.fromkeys(["laser", "negator", "realtor"], BOB_BUYS),
    **dict.fromkeys(["dealer", "waiter"], ann_rolls(4)),
    **dict.fromkeys(["insect", "skipper"], PASSING_GO),
    **dict.fromkeys(["slug", "warden"], ann_rolls(27)),
    "bully": Scene(at=(10, 14, 20, 0)),
    "land_grabber": ann_rolls(0),
    "negotiator": bob_rolls(10, A_GIFT, {"type": "accept"}),
    "passenger": ann_rolls(13),
    "seeker": Scene(
        moves=({"type": "use", "power": "seeker", "seat": 1, "question": {"form": "will_challenge"}},)
    ),
    "snail": bob_rolls(10, {"type": "build", "squares": RED}),
    "snatcher": bob_rolls(10),
    "trader": ann_rolls(2),
    "transporter": Scene(at=(10, 13, 20, 0)),
    "usurer": bob_rolls(10, {"type": "mortgage", "square": 3}),
    "visa": ann_rolls(19, 1, 1, 1, 1, 6, 4, *[4, 6] * 4),
    "warrior": ann_rolls(19, 1, 1, 1, 1),
}

# These ask their holder nothing, so their one question is whether to Zap them.
SILENT = {
    **dict.fromkeys(["butler", "depositor", "taxman"], BOB_PAYS_TAX),
    "architect": ann_orders("build", 31),
    "centralizer": ann_orders("build", 16, 16),
    "homemaker": ann_orders("sell", 16),
    "liquifier": ann_orders("sell", 16),
    "mobile_home": BOB_PAYS_RENT,
    "proxy": PASSING_GO,
    "silencer": replace(BOB_BUYS, moves=({"type": "use", "power": "silencer", "seat": 1}, {"type": "buy"})),
    "speedster": A_TURN,
    "utilitarian": bob_rolls(38),
}


def staged(new_game, power, scene=A_TURN, zaps=0):
    spare = [each for each in ("architect", "centralizer", "liquifier") if each != power][:2]
    players = [player(power), player(*spare), player(), player(zaps=zaps)]
    players = [each | {"position": at} for each, at in zip(players, scene.at, strict=True)]
    return new_game(
        names=FOUR,
        first=scene.first,
        players=players,
        properties=ESTATES,
        dice=[*scene.dice, *[4, 6] * 8],
        chance=["ch_back_3"] if power == "waiter" else [],
        community_chest=["cc_doctor"] * 4,
    )


def play_until_asked(game, power, moves):
    view, moves = game.view(), list(moves)
    for _ in range(40):
        if asked := next((prompt for prompt in view["prompts"] if prompt["power"] == power), None):
            return asked, view["seq"]
        offered = [option for prompt in view["prompts"] for option in prompt["options"]] + view["actions"]
        if moves and any(option["command"]["type"] == moves[0]["type"] for option in offered):
            view = game.send(**moves.pop(0))["game"]
        else:
            view = game.send(**view["prompts"][0]["default"])["game"]
    pytest.fail(f"Nobody is asked about {power}.")
