"""The two classic decks of sixteen cards, worded for the American board."""

from typing import Literal

import msgspec

DeckName = Literal["chance", "community_chest"]
DECK_TITLES: dict[DeckName, str] = {"chance": "Chance", "community_chest": "Community Chest"}

CardEffect = Literal[
    "advance",
    "nearest",
    "back",
    "jail",
    "jail_card",
    "collect",
    "pay",
    "tax",
    "pay_each",
    "collect_each",
    "repairs",
]


class Card(msgspec.Struct, frozen=True, omit_defaults=True):
    """A card. `amount` is dollars (for each house, in repairs), squares to go back, or a rent multiplier."""

    id: str
    text: str
    effect: CardEffect
    amount: int = 0
    squares: tuple[int, ...] = ()
    per_hotel: int = 0


_RAILROAD = "Go on to the next railroad, and pay its owner double rent."
_JAIL = "Go straight to Jail, with no salary."
_JAIL_CARD = "Get out of Jail free. Keep this card until you use it or trade it."

DECKS: dict[DeckName, tuple[Card, ...]] = {
    "chance": (
        Card("ch_go", "Advance to GO.", "advance", squares=(0,)),
        Card("ch_illinois", "Advance to Illinois Avenue.", "advance", squares=(24,)),
        Card("ch_st_charles", "Advance to St. Charles Place.", "advance", squares=(11,)),
        Card("ch_reading", "Advance to Reading Railroad.", "advance", squares=(5,)),
        Card("ch_boardwalk", "Advance to Boardwalk.", "advance", squares=(39,)),
        Card("ch_railroad_1", _RAILROAD, "nearest", 2, (5, 15, 25, 35)),
        Card("ch_railroad_2", _RAILROAD, "nearest", 2, (5, 15, 25, 35)),
        Card(
            "ch_utility",
            "Go on to the next utility, and pay 10 times a fresh throw.",
            "nearest",
            10,
            (12, 28),
        ),
        Card("ch_back_3", "Go back 3 spaces.", "back", 3),
        Card("ch_jail", _JAIL, "jail"),
        Card("ch_jail_free", _JAIL_CARD, "jail_card"),
        Card("ch_dividend", "A dividend: collect $50.", "collect", 50),
        Card("ch_loan", "Your loan matures: collect $150.", "collect", 150),
        Card("ch_poor_tax", "Poor tax: pay $15.", "tax", 15),
        Card("ch_chairman", "You chair the board: pay each player $50.", "pay_each", 50),
        Card(
            "ch_repairs", "General repairs: pay $25 a house and $100 a hotel.", "repairs", 25, per_hotel=100
        ),
    ),
    "community_chest": (
        Card("cc_go", "Advance to GO.", "advance", squares=(0,)),
        Card("cc_jail", _JAIL, "jail"),
        Card("cc_jail_free", _JAIL_CARD, "jail_card"),
        Card("cc_bank_error", "The Bank errs in your favour: collect $200.", "collect", 200),
        Card("cc_stock", "You sell stock: collect $45.", "collect", 45),
        Card("cc_xmas", "Your holiday fund matures: collect $100.", "collect", 100),
        Card("cc_tax_refund", "A tax refund: collect $20.", "collect", 20),
        Card("cc_insurance", "Your life insurance matures: collect $100.", "collect", 100),
        Card("cc_services", "A fee for your services: collect $25.", "collect", 25),
        Card("cc_beauty", "Second prize in a beauty contest: collect $10.", "collect", 10),
        Card("cc_inherit", "An inheritance: collect $100.", "collect", 100),
        Card("cc_opera", "Opening night at the opera: collect $50 from each player.", "collect_each", 50),
        Card("cc_doctor", "The doctor's fee: pay $50.", "pay", 50),
        Card("cc_hospital", "The hospital's bill: pay $100.", "pay", 100),
        Card("cc_school_tax", "School tax: pay $150.", "tax", 150),
        Card(
            "cc_street_repairs",
            "Street repairs: pay $40 a house and $115 a hotel.",
            "repairs",
            40,
            per_hotel=115,
        ),
    ),
}

DECK_OF: dict[str, DeckName] = {card.id: name for name, deck in DECKS.items() for card in deck}
JAIL_CARDS = tuple(card.id for deck in DECKS.values() for card in deck if card.effect == "jail_card")
