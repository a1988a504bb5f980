"""What a board is, and the layout that every Monopoly set shares."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from domain.kernel import Names
from domain.kernel.phrases import Lexicon
from domain.monopoly.model.cards import DECK_TITLES, Card, DeckName

SquareKind = Literal[
    "go",
    "street",
    "railroad",
    "utility",
    "tax",
    "chance",
    "community_chest",
    "jail",
    "free_parking",
    "go_to_jail",
]
SquareNumber = Annotated[int, Meta(ge=0, le=39, description="A square, counted from GO, which is 0.")]
SeatNumber = Annotated[int, Meta(ge=0, le=7, description="A seat, counted from 0.")]
MOST_DOLLARS = 1_000_000
Dollars = Annotated[int, Meta(ge=0, le=MOST_DOLLARS)]

SIZE = 40
GO, INCOME_TAX, JAIL, FREE_PARKING, GO_TO_JAIL, LUXURY_TAX = 0, 4, 10, 20, 30, 38
HOTEL = 5
HOUSES, HOTELS = 32, 12
STARTING_CASH, SALARY, BAIL = 1500, 200, 50

GROUPS: dict[str, tuple[int, ...]] = {
    "dark_purple": (1, 3),
    "railroad": (5, 15, 25, 35),
    "light_blue": (6, 8, 9),
    "pink": (11, 13, 14),
    "utility": (12, 28),
    "orange": (16, 18, 19),
    "red": (21, 23, 24),
    "yellow": (26, 27, 29),
    "green": (31, 32, 34),
    "dark_blue": (37, 39),
}
RAILROADS, UTILITIES = GROUPS["railroad"], GROUPS["utility"]
COLOURS = tuple(group for group in GROUPS if group not in ("railroad", "utility"))
PROPERTIES = tuple(sorted(square for group in GROUPS.values() for square in group))
STREETS = tuple(square for colour in COLOURS for square in GROUPS[colour])
GROUP_AT = tuple(next((group for group in GROUPS if square in GROUPS[group]), "") for square in range(SIZE))


class Square(msgspec.Struct, frozen=True):
    """One square of the board.

    A street's `rents` run from bare to a hotel. A railroad's go by the number owned, and so do a utility's,
    which multiply the roll.
    """

    index: int
    name: str
    kind: SquareKind
    group: str = ""
    price: int = 0
    rents: tuple[int, ...] = ()
    house_cost: int = 0
    tax: int = 0

    @property
    def mortgage(self) -> int:
        return self.price // 2

    @property
    def interest(self) -> int:
        return tenth(self.mortgage)


def tenth(amount: int) -> int:
    """Ten per cent, rounded up (G4)."""
    return -(-amount // 10)


@dataclass(frozen=True, eq=False)
class Board(Lexicon):
    """One set: its squares, its cards and its words. `editions` has those that a table can choose."""

    squares: tuple[Square, ...]
    decks: Mapping[DeckName, tuple[Card, ...]]
    currency: str = "$"
    income_tax_rate: int | None = None
    """The percentage of their worth that a player may pay instead of the flat Income Tax."""
    words: Mapping[str, str] = field(default_factory=dict)
    """What this set says where the American one says "Boardwalk", "railroad" or "$"."""

    def __getitem__(self, square: int) -> Square:
        return self.squares[square]

    def name(self, square: int) -> str:
        return self.squares[square].name

    def money(self, amount: int) -> str:
        return f"{self.currency}{amount:,}"

    def colour(self, group: str) -> str:
        return self.worded(group.replace("_", " "))

    def word_for(self, kind: str, value: Any, names: Names) -> str:
        match kind:
            case "seat" if value is None:
                return "the Bank"
            case "square":
                return self.name(value)
            case "amount":
                return self.money(value)
            case "card":
                return self.cards[value].text
            case "deck":
                return DECK_TITLES[value]
            case "group":
                return self.colour(value)
        return super().word_for(kind, value, names)

    def worded(self, text: str) -> str:
        """A text of the rules' own, written for the American board, in this one's words. Never a player's."""
        return self._american.sub(lambda found: self.words[found[0]], text) if self.words else text

    @cached_property
    def cards(self) -> Mapping[str, Card]:
        """By id, in this board's words."""
        cards = [card for deck in self.decks.values() for card in deck]
        return {card.id: replace(card, text=self.worded(card.text)) for card in cards}

    @cached_property
    def _american(self) -> re.Pattern[str]:
        """A word in backticks is the API's, which is the same on every board."""
        longest_first = "|".join(map(re.escape, sorted(self.words, key=len, reverse=True)))
        return re.compile(rf"(?<![\w`])(?:{longest_first})(?![a-z])")


def group_of(square: int) -> tuple[int, ...]:
    return GROUPS.get(GROUP_AT[square], ())
