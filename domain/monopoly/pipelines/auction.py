"""A3 and G22: auctions."""

from domain.kernel import Flow
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.contexts import Moment, Payment, Purchase
from domain.monopoly.model.events.property import AuctionClosed, AuctionOpened
from domain.monopoly.pipelines import bidding, open_bids, purchase, sealed_bids


def sell_deed(game: Game, square: int, after: int) -> Flow[None]:
    def bill(seat: int, bid: int) -> Payment:
        return Payment(seat, None, "auction", "A3", "binding", square, amount=bid)

    yield from game.step(Hooks.before_auction, auctioning := Moment(after, square))
    if auctioning.stop:
        return
    minimums = dict.fromkeys(game.state.alive(), 1)
    lot = bidding.Lot("deed", square, minimums, bill, sealed=game.options.auction == "sealed")
    if sale := (yield from run(game, lot, after)):
        yield from purchase.convey(game, Purchase(sale[0], square, square), bill(*sale))
        yield from game.settled()


def run(game: Game, lot: "bidding.Lot", after: int) -> Flow[tuple[int, int] | None]:
    """The winner and the winning bid. The bidding order starts at the left of `after`."""
    order = [seat for seat in (*game.state.others(after), after) if seat in lot.minimums]
    game.emit(AuctionOpened(lot.kind, lot.square, tuple(order), rule="G22"))
    auction = game.state.auction
    assert auction
    yield from (sealed_bids.take if lot.sealed else open_bids.take)(game, lot, order, after)
    game.emit(AuctionClosed(auction.leader, auction.bid, rule="G22"))
    return None if auction.leader is None else (auction.leader, auction.bid)
