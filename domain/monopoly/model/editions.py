"""The boards that a table can choose. Prices, rents and what each card does are the same on all of them."""

import dataclasses
from collections.abc import Mapping

from msgspec.structs import replace

from domain.monopoly.model.board import GO, JAIL, LUXURY_TAX, Board, Square
from domain.monopoly.model.cards import DECKS

SQUARES = (
    Square(0, "Go", "go"),
    Square(1, "Mediterranean Avenue", "street", "dark_purple", 60, (2, 10, 30, 90, 160, 250), 50),
    Square(2, "Community Chest", "community_chest"),
    Square(3, "Baltic Avenue", "street", "dark_purple", 60, (4, 20, 60, 180, 320, 450), 50),
    Square(4, "Income Tax", "tax", tax=200),
    Square(5, "Reading Railroad", "railroad", "railroad", 200, (25, 50, 100, 200)),
    Square(6, "Oriental Avenue", "street", "light_blue", 100, (6, 30, 90, 270, 400, 550), 50),
    Square(7, "Chance", "chance"),
    Square(8, "Vermont Avenue", "street", "light_blue", 100, (6, 30, 90, 270, 400, 550), 50),
    Square(9, "Connecticut Avenue", "street", "light_blue", 120, (8, 40, 100, 300, 450, 600), 50),
    Square(10, "Jail / Just Visiting", "jail"),
    Square(11, "St. Charles Place", "street", "pink", 140, (10, 50, 150, 450, 625, 750), 100),
    Square(12, "Electric Company", "utility", "utility", 150, (4, 10)),
    Square(13, "States Avenue", "street", "pink", 140, (10, 50, 150, 450, 625, 750), 100),
    Square(14, "Virginia Avenue", "street", "pink", 160, (12, 60, 180, 500, 700, 900), 100),
    Square(15, "Pennsylvania Railroad", "railroad", "railroad", 200, (25, 50, 100, 200)),
    Square(16, "St. James Place", "street", "orange", 180, (14, 70, 200, 550, 750, 950), 100),
    Square(17, "Community Chest", "community_chest"),
    Square(18, "Tennessee Avenue", "street", "orange", 180, (14, 70, 200, 550, 750, 950), 100),
    Square(19, "New York Avenue", "street", "orange", 200, (16, 80, 220, 600, 800, 1000), 100),
    Square(20, "Free Parking", "free_parking"),
    Square(21, "Kentucky Avenue", "street", "red", 220, (18, 90, 250, 700, 875, 1050), 150),
    Square(22, "Chance", "chance"),
    Square(23, "Indiana Avenue", "street", "red", 220, (18, 90, 250, 700, 875, 1050), 150),
    Square(24, "Illinois Avenue", "street", "red", 240, (20, 100, 300, 750, 925, 1100), 150),
    Square(25, "B. & O. Railroad", "railroad", "railroad", 200, (25, 50, 100, 200)),
    Square(26, "Atlantic Avenue", "street", "yellow", 260, (22, 110, 330, 800, 975, 1150), 150),
    Square(27, "Ventnor Avenue", "street", "yellow", 260, (22, 110, 330, 800, 975, 1150), 150),
    Square(28, "Water Works", "utility", "utility", 150, (4, 10)),
    Square(29, "Marvin Gardens", "street", "yellow", 280, (24, 120, 360, 850, 1025, 1200), 150),
    Square(30, "Go To Jail", "go_to_jail"),
    Square(31, "Pacific Avenue", "street", "green", 300, (26, 130, 390, 900, 1100, 1275), 200),
    Square(32, "North Carolina Avenue", "street", "green", 300, (26, 130, 390, 900, 1100, 1275), 200),
    Square(33, "Community Chest", "community_chest"),
    Square(34, "Pennsylvania Avenue", "street", "green", 320, (28, 150, 450, 1000, 1200, 1400), 200),
    Square(35, "Short Line", "railroad", "railroad", 200, (25, 50, 100, 200)),
    Square(36, "Chance", "chance"),
    Square(37, "Park Place", "street", "dark_blue", 350, (35, 175, 500, 1100, 1300, 1500), 200),
    Square(38, "Luxury Tax", "tax", tax=75),
    Square(39, "Boardwalk", "street", "dark_blue", 400, (50, 200, 600, 1400, 1700, 2000), 200),
)

US = Board(SQUARES, DECKS, income_tax_rate=10)
"""From before September 2008."""

_SHORT_NAMES = {
    GO: "GO", 3: "Baltic", 6: "Oriental", 9: "Connecticut", JAIL: "Jail", 19: "New York", 24: "Illinois",
    31: "Pacific", LUXURY_TAX: "Luxury",
}  # fmt: skip
"""What the rules' own texts also call these squares."""
_UNITS = {"$": "dollars", "£": "pounds", "€": "euros"}


def renamed(board: Board, names: Mapping[int, str], currency: str | None = None) -> Board:
    """The same game in other words."""
    words = dict(board.words)
    for square, name in names.items():
        # A deck keeps its title, whatever its squares are called.
        if name != board.name(square) and US[square].kind not in DECKS:
            american = {US.name(square), _SHORT_NAMES.get(square, US.name(square))} - {"Go"}  # a verb too
            words |= dict.fromkeys(american, name)
    if currency not in (None, board.currency):
        words |= {"$": currency, "dollars": _UNITS.get(currency, "units")}
    squares = tuple(replace(square, name=names.get(square.index, square.name)) for square in board.squares)
    return dataclasses.replace(board, squares=squares, currency=currency or board.currency, words=words)


US_2008 = Board(
    tuple(replace(square, tax=100) if square.index == LUXURY_TAX else square for square in SQUARES),
    DECKS,
    words={"dark purple": "brown"},
)
"""Since September 2008: Luxury Tax is $100, Income Tax is a flat $200, and the first group is brown."""

_LONDON_NAMES = {
    1: "Old Kent Road", 3: "Whitechapel Road", 5: "King's Cross Station",
    6: "The Angel, Islington", 8: "Euston Road", 9: "Pentonville Road",
    11: "Pall Mall", 13: "Whitehall", 14: "Northumberland Avenue", 15: "Marylebone Station",
    16: "Bow Street", 18: "Marlborough Street", 19: "Vine Street",
    21: "Strand", 23: "Fleet Street", 24: "Trafalgar Square", 25: "Fenchurch St. Station",
    26: "Leicester Square", 27: "Coventry Street", 29: "Piccadilly",
    31: "Regent Street", 32: "Oxford Street", 34: "Bond Street", 35: "Liverpool St. Station",
    37: "Park Lane", 38: "Super Tax", 39: "Mayfair",
}  # fmt: skip
_LONDON_WORDS = {**US_2008.words, "railroad": "station", "railroads": "stations"}

UK = renamed(dataclasses.replace(US_2008, words=_LONDON_WORDS), _LONDON_NAMES, "£")
