"""A3 and G22: auctions."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from typing import Literal

import msgspec

from domain.kernel import Command, Flow, Illegal, Option, Pass, Prompt
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.contexts import Decision, Moment, Payment, Purchase
from domain.monopoly.model.board import MOST_DOLLARS
from domain.monopoly.model.commands import Bid
from domain.monopoly.model.events.property import AuctionClosed, AuctionOpened, BidderLeft, BidPlaced
from domain.monopoly.model.schemas import fields, whole_number
from domain.monopoly.pipelines import payment, purchase


class Lot(msgspec.Struct, frozen=True):
    kind: Literal["deed", "house", "hotel"]
    square: int | None
    minimums: Mapping[int, int]
    """Who may bid, and from how much."""
    bill: Callable[[int, int], Payment]
    """What a bidder would pay for winning at a bid."""


def sell_deed(game: Game, square: int, after: int) -> Flow[None]:
    def bill(seat: int, bid: int) -> Payment:
        return Payment(seat, None, "auction", "A3", "binding", square, amount=bid)

    yield from game.step(Hooks.before_auction, auctioning := Moment(after, square))
    if auctioning.stop:
        return
    sale = yield from run(game, Lot("deed", square, dict.fromkeys(game.state.alive(), 1), bill), after)
    if sale:
        yield from purchase.convey(game, Purchase(sale[0], square, square), bill(*sale))
        yield from game.settled()


def run(game: Game, lot: Lot, after: int) -> Flow[tuple[int, int] | None]:
    """The winner and the winning bid. Bidding goes round in seat order; whoever passes is out."""
    bidders = [seat for seat in (*game.state.others(after), after) if seat in lot.minimums]
    game.emit(AuctionOpened(lot.kind, lot.square, tuple(bidders), rule="G22"))
    auction = game.state.auction
    assert auction
    while bidders and bidders[0] != auction.leader:
        seat = bidders.pop(0)
        prompt = BidPrompt(game, lot, seat, max(auction.bid + 1, lot.minimums[seat]))
        prompt.about = after
        if amount := (yield from _standing_bid(game, prompt)):
            game.emit(BidPlaced(seat, amount, rule="G22"))
            bidders.append(seat)
        else:
            game.emit(BidderLeft(seat, rule="G22"))
    game.emit(AuctionClosed(auction.leader, auction.bid, rule="G22"))
    return None if auction.leader is None else (auction.leader, auction.bid)


def _standing_bid(game: Game, prompt: "BidPrompt") -> Flow[int | None]:
    """What a bidder bids, once the powers have had their say. None if they are out."""
    if not prompt.can_bid():
        return None
    seat, square, command = prompt.seat, prompt.lot.square, (yield from game.ask(prompt))
    if isinstance(command, Bid):
        stands = yield from game.declare(Decision(seat, "bid", square, amount=command.amount))
        return command.amount if stands else None
    leaves = game.players[seat].resigned or (yield from game.declare(Decision(seat, "drop_out", square)))
    return None if leaves else prompt.minimum


class BidPrompt(Prompt):
    kind = "auction"

    def __init__(self, game: Game, lot: Lot, seat: int, minimum: int) -> None:
        self.game, self.lot, self.seat, self.minimum = game, lot, seat, minimum
        self.facts = {"lot": lot.kind, "square": lot.square, "minimum": minimum}

    def text(self) -> str:
        what = f"a {self.lot.kind}" if self.lot.square is None else self.game.board.name(self.lot.square)
        return f"Bid {self.game.board.money(self.minimum)} or more for {what}?"

    def can_bid(self) -> bool:
        return self.minimum <= MOST_DOLLARS and self.game.allows(self, Bid(self.minimum))

    def options(self) -> Iterable[Option]:
        most = self._highest_bid()
        yield Option(
            f"Bid {self.game.board.money(self.minimum)}",
            Bid(self.minimum),
            fields(amount=whole_number(self.minimum, most)),
        )
        price = 0 if self.lot.square is None else self.game.board[self.lot.square].price
        for bid in sorted({self.minimum + 9, self.minimum + 49, price}):
            if self.minimum < bid <= most:
                yield Option(f"Bid {self.game.board.money(bid)}", Bid(bid))
        yield Option("Drop out", Pass())

    def default(self) -> Command:
        return Pass()

    def takes(self, command: Command) -> bool:
        return type(command) in (Bid, Pass)

    def check(self, command: Command) -> None:
        if isinstance(command, Bid):
            if command.amount < self.minimum:
                raise Illegal(f"The lowest bid is now {self.game.board.money(self.minimum)}.", rule="G22")
            if command.amount > MOST_DOLLARS or not self._affords(command.amount):
                raise Illegal(
                    f"You could not pay {self.game.board.money(command.amount)} at once.", rule="G22"
                )

    def _highest_bid(self) -> int:
        """Usually the bidder's cash, but a power can stretch or shrink that."""
        cash = self.game.players[self.seat].cash
        if self.minimum <= cash <= MOST_DOLLARS and self._affords(cash) and not self._affords(cash + 1):
            return cash
        return (
            bisect_left(range(MOST_DOLLARS + 1), True, self.minimum, key=lambda bid: not self._affords(bid))
            - 1
        )

    def _affords(self, bid: int) -> bool:
        return payment.can_pay(self.game, self.lot.bill(self.seat, bid))
