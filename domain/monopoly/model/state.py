"""All that a game of Monopoly remembers between rests. Only events change it."""

from collections.abc import Container
from functools import cache
from operator import itemgetter
from typing import ClassVar, Literal, TypeVar

import msgspec

from domain.kernel import Invalid, phrase
from domain.monopoly.model.board import HOTEL, HOTELS, HOUSES, PROPERTIES, STARTING_CASH, group_of
from domain.monopoly.model.cards import DECKS, DeckName
from domain.monopoly.model.commands import Transfer
from domain.monopoly.model.rules import Rules

_PLACE = {square: place for place, square in enumerate(PROPERTIES)}
_GROUP = {square: itemgetter(*(_PLACE[each] for each in group_of(square))) for square in PROPERTIES}


@cache
def _seats_from(seat: int, count: int) -> tuple[int, ...]:
    return (*range(seat, count), *range(seat))


class Player(msgspec.Struct, gc=False):
    """A player. `powers` are those in hand, borrowed and copied ones too; a Zap leaves them `blocked`."""

    cash: int = STARTING_CASH
    position: int = 0
    in_jail: bool = False
    jail_rolls: int = 0
    jail_cards: list[str] = []
    bankrupt: bool = False
    resigned: bool = False
    zaps: int = 0
    blocked: bool = False
    powers: list[str] = []
    raises_hand: Literal["once", "always", "never"] = "never"


class Deed(msgspec.Struct, gc=False):
    """A property. Its `owner` is null for the Bank, and `buildings` is 5 for a hotel."""

    square: int
    owner: int | None = None
    buildings: int = 0
    mortgaged: bool = False


class Stock(msgspec.Struct, gc=False):
    """A supply of buildings."""

    houses: int = 0
    hotels: int = 0

    def add(self, level: int, times: int = 1) -> None:
        """Add the pieces that stand on a street at this level."""
        if level == HOTEL:
            self.hotels += times
        else:
            self.houses += level * times

    def covers(self, pieces: "Stock") -> bool:
        return self.houses >= pieces.houses and self.hotels >= pieces.hotels


class Deck(msgspec.Struct, gc=False):
    """No order exists for the cards not yet seen. The others come round in the order they went under."""

    unseen: list[str]
    under: list[str] = []

    def remove(self, card: str) -> None:
        for pile in (self.unseen, self.under):
            if card in pile:
                pile.remove(card)

    def discard(self, card: str) -> None:
        self.remove(card)
        self.under.append(card)


class Turn(msgspec.Struct, gc=False):
    """The turn in progress. `number` counts every turn of the game; a deuce turn is not `scheduled`."""

    seat: int = 0
    round: int = 0
    number: int = 0
    phase: Literal["setup", "roll", "end", "interval"] = "setup"
    scheduled: bool = True
    previous: int | None = None
    played: list[int] = []
    origin: int = 0
    rolls: int = 0
    doubles: int = 0
    cancelled: bool = False
    sold_in: list[tuple[int, str]] = []
    mortgaged: list[int] = []
    proposers: list[int] = []
    managing: list[int] = []
    interval_limit: int | None = None


class Offer(msgspec.Struct, gc=False):
    """A trade that is waiting for answers."""

    id: int
    proposer: int
    transfers: tuple[Transfer, ...]
    accepted: list[int]


class Refusals(msgspec.Struct, frozen=True, gc=False):
    """How many `times` in a row `seat` has refused the proposer's offers, and the `round` of the last."""

    proposer: int
    seat: int
    times: int
    round: int


class SecretBid(msgspec.Struct, frozen=True, gc=False):
    """A ceiling, or a sealed bid."""

    seat: int
    amount: int


class Auction(msgspec.Struct, gc=False):
    """An auction in progress: for the deed of `square`, or for one building. You see only your `secret_bids`."""

    lot: Literal["deed", "house", "hotel"]
    square: int | None
    bidders: list[int]
    bid: int = 0
    leader: int | None = None
    secret_bids: list[SecretBid] | msgspec.UnsetType = msgspec.UNSET

    def forget_secret_of(self, seat: int) -> None:
        if self.secret_bids:
            self.secret_bids = [bid for bid in self.secret_bids if bid.seat != seat]


class Held(msgspec.Struct, kw_only=True, tag_field="id"):
    """A power in the game, with whatever it remembers. It is borrowed when `holder` is not `owner`."""

    owner: int
    holder: int
    copy: bool = False
    ready: bool = True

    @property
    def id(self) -> str:
        return str(self.__struct_config__.tag)


class Placed(msgspec.Struct, kw_only=True, tag_field="kind"):
    """What a power has left behind. It stays with `seat`, wherever the power goes, and cannot be Zapped."""

    seat: int

    @property
    def id(self) -> str:
        return str(self.__struct_config__.tag)

    def ends_at_turn_of(self, seat: int) -> bool:
        return False

    def leaves_with(self, bankrupt: int) -> bool:
        return bankrupt == self.seat


H = TypeVar("H", bound=Held)
P = TypeVar("P", bound=Placed)


class State(msgspec.Struct, gc=False):
    rules: ClassVar[Rules]
    """Set by each version's subclass."""

    players: list[Player]
    properties: list[Deed] = msgspec.field(default_factory=lambda: [Deed(square) for square in PROPERTIES])
    bank: Stock = msgspec.field(default_factory=lambda: Stock(HOUSES, HOTELS))
    decks: dict[DeckName, Deck] = msgspec.field(
        default_factory=lambda: {name: Deck([card.id for card in cards]) for name, cards in DECKS.items()}
    )
    turn: Turn = msgspec.field(default_factory=Turn)
    dice: tuple[int, ...] = ()
    card: str | None = None
    offers: list[Offer] = []
    auction: Auction | None = None
    serial: int = 0
    """Numbers the offers and the debts."""
    powers: tuple[Held, ...] = ()
    effects: tuple[Placed, ...] = ()
    """Like `powers`, replaced rather than changed, which is how the hooks notice."""
    pot: int | msgspec.UnsetType = msgspec.UNSET

    refusals: list[Refusals] | msgspec.UnsetType = msgspec.UNSET

    def note_answer(self, offer: Offer, refuser: int | None) -> None:
        """A refusal adds to the run of them, and a trade ends it."""
        runs = {(each.proposer, each.seat): each for each in self.refusals or ()}
        if refuser is None:
            runs = {pair: each for pair, each in runs.items() if not set(pair) <= set(offer.accepted)}
        else:
            before = runs.get((offer.proposer, refuser))
            times = before.times + 1 if before else 1
            runs[offer.proposer, refuser] = Refusals(offer.proposer, refuser, times, self.turn.round)
        self.refusals = list(runs.values())

    def deed(self, square: int) -> Deed:
        return self.properties[_PLACE[square]]

    def owner(self, square: int) -> int | None:
        return self.properties[_PLACE[square]].owner if square in _PLACE else None

    def deeds_of(self, seat: int | None) -> list[Deed]:
        return [deed for deed in self.properties if deed.owner == seat]

    def group(self, square: int) -> tuple[Deed, ...]:
        return _GROUP[square](self.properties) if square in _GROUP else ()

    def has_built_in_group(self, seat: int, square: int) -> bool:
        return seat in [deed.owner for deed in self.group(square) if deed.buildings]

    def buildings_of(self, seat: int) -> Stock:
        stock = Stock()
        for deed in self.deeds_of(seat):
            stock.add(deed.buildings)
        return stock

    def set_level(self, square: int, level: int) -> None:
        """Change a street's buildings, with the Bank supplying or taking the pieces."""
        deed = self.deed(square)
        self.bank.add(deed.buildings)
        self.bank.add(level, -1)
        deed.buildings = level

    def check_seat(self, seat: int | None) -> None:
        if seat is not None and seat >= len(self.players):
            raise Invalid(phrase("seat.unknown", "There is no seat {seat:number}.", seat=seat))

    def alive(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.bankrupt]

    def in_order_from(self, seat: int, without: Container[int] = ()) -> list[int]:
        """The surviving players, round the table from this seat."""
        survivors = []
        for each in _seats_from(seat, len(self.players)):
            if each not in without and not self.players[each].bankrupt:
                survivors.append(each)
        return survivors

    def others(self, seat: int) -> list[int]:
        """The other surviving players, in seat order starting after this one (G3)."""
        return self.in_order_from(seat, without=(seat,))

    def power(self, kind: type[H], copy: bool) -> H:
        return next(power for power in self.powers if isinstance(power, kind) and power.copy == copy)

    def held(self, power: str, copy: bool) -> Held:
        return next(each for each in self.powers if each.id == power and each.copy == copy)

    def placed(self, kind: type[P], seat: int | None = None) -> list[P]:
        return [each for each in self.effects if isinstance(each, kind) and seat in (None, each.seat)]

    def place(self, effect: Placed) -> None:
        self.effects = (*self.effects, effect)

    def lift(self, *effects: Placed) -> None:
        if effects:
            self.effects = tuple(each for each in self.effects if all(each is not gone for gone in effects))

    def update_hands(self) -> None:
        for seat, player in enumerate(self.players):
            player.powers = [power.id for power in self.powers if power.holder == seat]
