"""What deeds are worth, given who owns the rest of their group."""

from collections.abc import Sequence
from functools import cache
from operator import itemgetter

from domain.monopoly.model.board import COLOURS, GROUPS, PROPERTIES
from domain.monopoly.model.editions import SQUARES
from domain.monopoly.model.state import Deed

Owners = tuple[int | None, ...]
"""Who owns each property, in board order."""

PLACE = {square: place for place, square in enumerate(PROPERTIES)}

WHOLE_GROUP = {
    "orange": 1400,
    "red": 1200,
    "yellow": 1100,
    "dark_blue": 1000,
    "pink": 1000,
    "light_blue": 900,
    "green": 800,
    "dark_purple": 300,
    "railroad": 600,
    "utility": 50,
}
"""The premium on a whole group, above its list prices. The colours are in the order to build on them."""

SHARE_OF_PREMIUM = {2: (0, 0.05, 1), 3: (0, 0.02, 0.2, 1), 4: (0, 0.05, 0.2, 0.55, 1)}
"""By the size of the group, then by the number held."""

ENVY = 0.5
"""How much a rival's gain counts as the bot's own loss."""


PLACES = {group: itemgetter(*(PLACE[square] for square in squares)) for group, squares in GROUPS.items()}
"""Picks a group's entries out of anything in board order: owners, or deeds."""

BEST_COLOURS = tuple(group for group in WHOLE_GROUP if group in COLOURS)
_STREETS = [
    (group, PLACE[GROUPS[group][0]], PLACE[GROUPS[group][1]], PLACE[GROUPS[group][-1]])
    for group in BEST_COLOURS
]
"""Where each colour's first, second and last deeds are. In a group of two, the second is the last."""


def held(owners: Owners, seat: int | None, group: str) -> int:
    count: int = PLACES[group](owners).count(seat)
    return count


def whole_colours(deeds: Sequence[Deed], seat: int) -> list[str]:
    """Best first."""
    return [
        group
        for group, first, second, last in _STREETS
        if seat == deeds[first].owner == deeds[second].owner == deeds[last].owner
    ]


@cache
def premium(group: str, count: int) -> int:
    return int(WHOLE_GROUP[group] * SHARE_OF_PREMIUM[len(GROUPS[group])][count])


def change_in_worth(owners: Owners, seat: int, gained: tuple[int, ...], lost: tuple[int, ...] = ()) -> int:
    """What a seat's estate would go up by, mortgages aside."""
    change = 0
    counts: dict[str, int] = {}
    for squares, step in ((gained, 1), (lost, -1)):
        for square in squares:
            group = SQUARES[square].group
            before = counts[group] if group in counts else held(owners, seat, group)
            counts[group] = before + step
            change += step * SQUARES[square].price + premium(group, before + step) - premium(group, before)
    return change


def worth_buying(owners: Owners, seat: int, square: int) -> int:
    """What an unowned deed is worth to a seat, counting the good of keeping it from a rival."""
    rivals = set(PLACES[SQUARES[square].group](owners)) - {seat}
    denied = [change_in_worth(owners, rival, (square,)) for rival in rivals if rival is not None]
    price = SQUARES[square].price
    return change_in_worth(owners, seat, (square,)) + int(ENVY * (max(denied, default=price) - price))
