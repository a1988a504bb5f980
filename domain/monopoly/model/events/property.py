"""Deeds, buildings, auctions and trades."""

from typing import Literal

from domain.kernel import Event, Names
from domain.monopoly.model.board import GROUP_AT, HOTEL
from domain.monopoly.model.commands import Transfer
from domain.monopoly.model.state import Auction, Offer, State
from domain.monopoly.model.words import buildings_on, counted, money, name, terms, who


class DeedMoved(Event, frozen=True, tag="deed_moved"):
    """A deed changes hands. Null is the Bank, which clears any mortgage."""

    square: int
    giver: int | None
    taker: int | None

    def apply(self, state: State) -> None:
        deed = state.deed(self.square)
        deed.owner = self.taker
        deed.mortgaged &= self.taker is not None

    def tell(self, names: Names) -> str:
        if self.rule == "deal_deeds":
            return f"{who(names, self.taker)} is dealt {name(names, self.square)}."
        return f"{name(names, self.square)} goes from {who(names, self.giver)} to {who(names, self.taker)}."


class Declined(Event, frozen=True, tag="declined"):
    """A player does not buy the property that they landed on."""

    seat: int
    square: int

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} does not buy {name(names, self.square)}."


class Mortgaged(Event, frozen=True, tag="mortgaged"):
    """A deed is mortgaged."""

    seat: int
    square: int

    def apply(self, state: State) -> None:
        state.deed(self.square).mortgaged = True
        state.turn.mortgaged.append(self.square)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} mortgages {name(names, self.square)}."


class Unmortgaged(Event, frozen=True, tag="unmortgaged"):
    """A mortgage is lifted."""

    seat: int
    square: int

    def apply(self, state: State) -> None:
        state.deed(self.square).mortgaged = False

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} lifts the mortgage on {name(names, self.square)}."


class Built(Event, frozen=True, tag="built"):
    """Buildings go up: one for each entry of `squares`."""

    seat: int
    squares: tuple[int, ...]

    def apply(self, state: State) -> None:
        for square in self.squares:
            state.set_level(square, state.deed(square).buildings + 1)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} puts up {buildings_on(names, self.squares)}."


class Sold(Event, frozen=True, tag="sold"):
    """Buildings are sold: one for each entry of `squares`."""

    seat: int
    squares: tuple[int, ...]

    def apply(self, state: State) -> None:
        for square in self.squares:
            state.set_level(square, state.deed(square).buildings - 1)
            if (self.seat, GROUP_AT[square]) not in state.turn.sold_in:
                state.turn.sold_in.append((self.seat, GROUP_AT[square]))

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} sells {buildings_on(names, self.squares)}."


class BuildingsSet(Event, frozen=True, tag="buildings_set"):
    """A power or a scenario changes what stands on a street. No money moves."""

    square: int
    buildings: int

    def apply(self, state: State) -> None:
        state.set_level(self.square, self.buildings)

    def tell(self, names: Names) -> str:
        standing = "a hotel" if self.buildings == HOTEL else counted(self.buildings, "house")
        return f"{name(names, self.square)} now has {standing if self.buildings else 'no buildings'}."


class AuctionOpened(Event, frozen=True, tag="auction_opened"):
    """A deed or one scarce building is auctioned among `bidders`, in that order."""

    lot: Literal["deed", "house", "hotel"]
    square: int | None
    bidders: tuple[int, ...]

    def apply(self, state: State) -> None:
        state.auction = Auction(self.lot, self.square, list(self.bidders))

    def tell(self, names: Names) -> str:
        return f"{f'A {self.lot}' if self.square is None else name(names, self.square)} is up for auction."


class BidPlaced(Event, frozen=True, tag="bid_placed"):
    """A new highest bid."""

    seat: int
    amount: int

    def apply(self, state: State) -> None:
        assert state.auction
        state.auction.leader, state.auction.bid = self.seat, self.amount

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} bids {money(names, self.amount)}."


class BidderLeft(Event, frozen=True, tag="bidder_left"):
    """A player is out of the auction."""

    seat: int

    def apply(self, state: State) -> None:
        assert state.auction
        state.auction.bidders.remove(self.seat)
        state.auction.forget_secret_of(self.seat)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} drops out."


class AuctionClosed(Event, frozen=True, tag="auction_closed"):
    """The auction is over. With no `winner`, nothing is sold."""

    winner: int | None
    amount: int

    def apply(self, state: State) -> None:
        state.auction = None

    def tell(self, names: Names) -> str:
        if self.winner is None:
            return "Nobody bids."
        return f"{names[self.winner]} wins the auction at {money(names, self.amount)}."


class TradeOffered(Event, frozen=True, tag="trade_offered"):
    """A trade is proposed."""

    offer: int
    seat: int
    transfers: tuple[Transfer, ...]

    def apply(self, state: State) -> None:
        state.serial = self.offer
        state.offers.append(Offer(self.offer, self.seat, self.transfers, [self.seat]))
        state.turn.proposers.append(self.seat)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} proposes a trade: {terms(names, self.transfers)}."


class OfferAccepted(Event, frozen=True, tag="offer_accepted"):
    """One party agrees to a trade."""

    offer: int
    seat: int

    def apply(self, state: State) -> None:
        next(offer for offer in state.offers if offer.id == self.offer).accepted.append(self.seat)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} accepts the trade."


class OfferClosed(Event, frozen=True, tag="offer_closed"):
    """An offer leaves the table. `seat` is who refused or withdrew it."""

    offer: int
    outcome: Literal["traded", "refused", "withdrawn", "lapsed", "stopped"]
    seat: int | None

    def apply(self, state: State) -> None:
        if state.rules.refusals_are_noted and self.outcome in ("refused", "traded"):
            state.note_answer(next(offer for offer in state.offers if offer.id == self.offer), self.seat)
        state.offers = [offer for offer in state.offers if offer.id != self.offer]

    def tell(self, names: Names) -> str:
        if self.seat is not None:
            return f"{names[self.seat]} {'refuses' if self.outcome == 'refused' else 'withdraws'} the trade."
        return {"traded": "The trade goes ahead.", "lapsed": "The offer lapses."}.get(
            self.outcome, "There is no trade."
        )
