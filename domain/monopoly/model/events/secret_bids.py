"""Ceilings and sealed bids, which the other bidders do not see."""

from domain.kernel import Event, Names, Secret
from domain.kernel.words import listed
from domain.monopoly.model.state import SecretBid, State
from domain.monopoly.model.words import money


class CeilingSet(Secret, frozen=True, tag="ceiling_set"):
    """The highest bidder leaves an `amount` up to which the server bids for them."""

    seat: int
    amount: int

    def apply(self, state: State) -> None:
        assert state.auction
        state.auction.secret_bids = [SecretBid(self.seat, self.amount)]

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} will go up to {money(names, self.amount)}."


class CeilingTested(Event, frozen=True, tag="ceiling_tested"):
    """A new bid meets the highest bidder's ceiling, which `holds` or is spent."""

    seat: int
    holds: bool

    discloses = True

    def apply(self, state: State) -> None:
        assert state.auction
        if not self.holds:
            state.auction.forget_secret_of(self.seat)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]}'s ceiling {'holds' if self.holds else 'is passed'}."


class BidSealed(Secret, frozen=True, tag="bid_sealed"):
    """A bidder's one answer in a sealed auction. A null `amount` is no bid."""

    seat: int
    amount: int | None

    def apply(self, state: State) -> None:
        assert state.auction
        if self.amount is not None:
            state.auction.secret_bids = [
                *(state.auction.secret_bids or ()),
                SecretBid(self.seat, self.amount),
            ]

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} seals {'no bid' if self.amount is None else money(names, self.amount)}."


class BidsShown(Event, frozen=True, tag="bids_shown"):
    """Everyone has answered, and the sealed `bids` are opened. The best comes first."""

    bids: tuple[SecretBid, ...]

    discloses = True

    def apply(self, state: State) -> None:
        assert state.auction
        state.auction.secret_bids = []

    def tell(self, names: Names) -> str:
        bids = (f"{money(names, bid.amount)} from {names[bid.seat]}" for bid in self.bids)
        return f"The sealed bids are opened: {listed(bids)}."


EVENTS = (CeilingSet, CeilingTested, BidSealed, BidsShown)
