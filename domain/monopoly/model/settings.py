"""What a game can be created with: its options, and a scenario."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from domain.kernel import Correction, Names, Options, Seconds, since
from domain.kernel.words import listed
from domain.monopoly.model.board import MOST_DOLLARS, STARTING_CASH, Dollars, SeatNumber, SquareNumber
from domain.monopoly.model.commands import Id, Ids
from domain.monopoly.model.own_board import Edition, OwnBoard
from domain.monopoly.model.words import money, name, who

MOST_SCRIPTED = 10_000


class HouseRules(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The table's own rules. Each is off by default."""

    starting_cash: Annotated[Dollars, Meta(description="What each player starts with.")] = STARTING_CASH
    double_go: Annotated[bool, Meta(description="Ending a move on GO pays a second salary.")] = False
    jackpot: Annotated[
        Dollars | None,
        Meta(description="The Bank starts a pot with this sum. Fines feed it, and Free Parking takes it."),
    ] = None
    auctions: Annotated[bool, Meta(description="If false, a declined deed stays with the Bank.")] = True
    jail_rent: Annotated[bool, Meta(description="If false, a prisoner collects no rent.")] = True
    deal_deeds: Annotated[
        int, Meta(ge=0, le=14, description="How many deeds each player is dealt at the start, free.")
    ] = 0
    end_at_bankruptcy: Annotated[
        Annotated[int, Meta(ge=1, le=7)] | None,
        Meta(description="End the game when so many players are bankrupt."),
    ] = None


class MonopolyOptions(Options, frozen=True, kw_only=True):
    """The settings of a game of Monopoly."""

    turn_seconds: Annotated[Seconds | None, Meta(description="Time to roll, or to end a turn.")] = 120
    answer_seconds: Annotated[Seconds | None, Meta(description="Time for any other question.")] = 30
    interval_seconds: Annotated[Seconds | None, Meta(description="Time to manage between turns.")] = 180
    board: Annotated[
        Edition | OwnBoard,
        since(2),
        Meta(description="America's before or after 2008, London's, or one of them in your own words."),
    ] = "us"
    auction: Annotated[
        Literal["open", "sealed"],
        since(2),
        Meta(
            description="Deeds are bid for in turn, or `sealed`: all bid once, and the highest pays their bid."
        ),
    ] = "open"
    min_raise: Annotated[
        int, since(2), Meta(ge=1, le=MOST_DOLLARS, description="The least by which a bid must beat the last.")
    ] = 1
    house_rules: Annotated[HouseRules, since(2)] = HouseRules()


class PowersOptions(MonopolyOptions, frozen=True, kw_only=True):
    """The settings of a game of Powers Monopoly."""

    pool: Annotated[Ids | None, Meta(description="The powers to deal from, at least two for each seat.")] = (
        None
    )
    deal: Annotated[
        Literal["random", "balanced"] | Annotated[tuple[Ids, ...], Meta(max_length=8)],
        Meta(description="Two powers each, at `random` or in `balanced` pairs; or a list of each seat's."),
    ] = "random"
    power_trading: Annotated[bool, Meta(description="Whether trades may include powers.")] = False


class PlayerSetup(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Where a player starts. Without `powers`, they are dealt as usual."""

    cash: Dollars | None = None
    position: SquareNumber | None = None
    in_jail: bool = False
    jail_rolls: Annotated[int, Meta(ge=0, le=2)] = 0
    jail_cards: Ids = ()
    zaps: Annotated[int, Meta(ge=0, le=1000)] = 0
    powers: Ids | None = None


class DeedSetup(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How a property stands."""

    square: SquareNumber
    owner: SeatNumber | None = None
    buildings: Annotated[int, Meta(ge=0, le=5)] = 0
    mortgaged: bool = False


class MonopolyScenario(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A position to start from, and the dice and cards to come."""

    first: SeatNumber | None = None
    players: Annotated[tuple[PlayerSetup, ...], Meta(max_length=8)] = ()
    properties: Annotated[tuple[DeedSetup, ...], Meta(max_length=28)] = ()
    dice: Annotated[tuple[Annotated[int, Meta(ge=1, le=6)], ...], Meta(max_length=MOST_SCRIPTED)] = ()
    chance: Annotated[tuple[Id, ...], Meta(max_length=MOST_SCRIPTED)] = ()
    community_chest: Annotated[tuple[Id, ...], Meta(max_length=MOST_SCRIPTED)] = ()


class Restitution(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Money and deeds that change hands outside the rules. Null is the Bank."""

    giver: SeatNumber | None = msgspec.field(name="from")
    taker: SeatNumber | None = msgspec.field(name="to")
    cash: Annotated[int, Meta(ge=0, le=MOST_DOLLARS)] = 0
    squares: Annotated[tuple[SquareNumber, ...], Meta(max_length=28)] = ()

    def tell(self, names: Names) -> str:
        goods = [money(names, self.cash)] * bool(self.cash) + [name(names, square) for square in self.squares]
        return f"{who(names, self.giver)} gives {who(names, self.taker)} {listed(goods)}"


class MonopolyCorrection(Correction, frozen=True, kw_only=True):
    """What a dispute may propose instead of going back."""

    transfers: Annotated[tuple[Restitution, ...], Meta(min_length=1, max_length=16)]

    def tell(self, names: Names) -> str:
        return "; ".join(transfer.tell(names) for transfer in self.transfers)
