"""What a Monopoly player can ask for."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from domain.kernel import Accept, Command, Pass, since
from domain.monopoly.model.board import MOST_DOLLARS, Dollars, SeatNumber, SquareNumber

Id = Annotated[str, Meta(max_length=40)]
Ids = Annotated[tuple[Id, ...], Meta(max_length=52)]
Squares = Annotated[tuple[SquareNumber, ...], Meta(max_length=40)]
MOST_LEVELS = 110
"""Five on each of the 22 streets."""
Buildings = Annotated[
    tuple[SquareNumber, ...],
    Meta(min_length=1, max_length=MOST_LEVELS, description="One entry for each building."),
]


class Roll(Command, frozen=True, tag="roll"):
    """Throw the dice."""


class DrawCard(Command, frozen=True, tag="draw"):
    """Take the top card."""


class Buy(Command, frozen=True, tag="buy"):
    """Buy the property that you landed on."""


class Decline(Command, frozen=True, tag="decline"):
    """Leave the property that you landed on to be auctioned."""


class Bid(Command, frozen=True, tag="bid"):
    """Bid in an auction."""

    amount: Annotated[int, Meta(ge=1, le=MOST_DOLLARS)]
    up_to: Annotated[
        Annotated[int, Meta(ge=1, le=MOST_DOLLARS)] | None,
        since(2),
        Meta(description="A secret ceiling, up to which the server answers other bids for you."),
    ] = None


class Build(Command, frozen=True, tag="build"):
    """Buy buildings. The fifth on a street is a hotel."""

    squares: Buildings
    source: Literal["bank", "hoard"] = "bank"

    per_step = 120


class Sell(Command, frozen=True, tag="sell"):
    """Sell buildings."""

    squares: Buildings

    per_step = 120


class Mortgage(Command, frozen=True, tag="mortgage"):
    """Mortgage a deed for half its price."""

    square: SquareNumber

    per_step = 40


class Unmortgage(Command, frozen=True, tag="unmortgage"):
    """Lift a mortgage."""

    square: SquareNumber

    per_step = 40


class RaiseCash(Command, frozen=True, tag="raise_cash"):
    """Let the server mortgage and sell until your debt is covered."""


class PayBail(Command, frozen=True, tag="pay_bail"):
    """Pay $50 to leave Jail."""


class UseJailCard(Command, frozen=True, tag="use_jail_card"):
    """Leave Jail with a card."""


class PayTax(Command, frozen=True, tag="pay_tax"):
    """Choose how to pay Income Tax."""

    choice: Literal["flat", "percent"]


class Transfer(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What one party to a trade gives another."""

    giver: SeatNumber = msgspec.field(name="from")
    taker: SeatNumber = msgspec.field(name="to")
    cash: Dollars = 0
    squares: Squares = ()
    jail_cards: Annotated[
        Annotated[int, Meta(ge=0, le=2)] | Ids, Meta(description="How many, or their ids.")
    ] = ()
    powers: Ids = ()


Transfers = Annotated[tuple[Transfer, ...], Meta(min_length=1, max_length=56)]


class OfferTrade(Command, frozen=True, tag="offer_trade"):
    """Propose a trade among two or more players, yourself included."""

    transfers: Transfers

    per_step = 20


class Refuse(Command, frozen=True, tag="refuse"):
    """Turn a trade down."""


class WithdrawOffers(Command, frozen=True, tag="withdraw_offers"):
    """Take back your open offers."""


class RaiseHand(Command, frozen=True, tag="raise_hand"):
    """Ask for an interval after this turn, in which everyone may build, mortgage and trade."""

    when: Literal["once", "always", "never"] = "once"


class EndTurn(Command, frozen=True, tag="end_turn"):
    """End your turn."""


class Resign(Command, frozen=True, tag="resign"):
    """Go bankrupt: to your creditor if you have one, else to the Bank once the move in progress is over."""


class Zap(Command, frozen=True, tag="zap"):
    """Spend a Zap to cancel the use of a power that has just been announced."""


class Use(Command, frozen=True, tag="use"):
    """Use a power, or answer a question that one asks. Each prompt's options show the fields it needs."""

    power: Id
    seat: SeatNumber | None = None
    square: SquareNumber | None = None
    take: Annotated[Ids, Meta(description="Power ids.")] = ()
    card: Id | None = None
    amount: Annotated[int, Meta(ge=-MOST_DOLLARS, le=MOST_DOLLARS)] | None = None
    choice: Id | Annotated[int, Meta(ge=0, le=MOST_DOLLARS)] | None = None
    seats: Annotated[tuple[SeatNumber, ...], Meta(max_length=8)] = ()
    squares: Annotated[tuple[SquareNumber, ...], Meta(max_length=MOST_LEVELS)] = ()


CLASSIC_COMMANDS: tuple[type[Command], ...] = (
    Roll, DrawCard, Buy, Decline, Bid, Pass, Build, Sell, Mortgage, Unmortgage, RaiseCash, PayBail, UseJailCard,
    PayTax, OfferTrade, Accept, Refuse, WithdrawOffers, RaiseHand, EndTurn, Resign,
)  # fmt: skip
