"""G22: an open auction goes round in seat order, and whoever passes is out."""

from collections.abc import Sequence
from itertools import cycle

from domain.kernel import Command, Flow, Pass
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.model.commands import Bid
from domain.monopoly.model.events.property import BidderLeft, BidPlaced
from domain.monopoly.model.events.secret_bids import CeilingSet, CeilingTested
from domain.monopoly.pipelines import bidding, managing


def take(game: Game, lot: "bidding.Lot", order: Sequence[int], after: int) -> Flow[None]:
    auction = game.state.auction
    assert auction
    for seat in cycle(order):
        if auction.bidders in ([], [auction.leader]):
            break
        if seat == auction.leader or seat not in auction.bidders:
            continue
        least = 0 if auction.leader is None else auction.bid + game.options.min_raise
        prompt = bidding.BidPrompt(game, lot, seat, max(least, lot.minimums[seat]), after)
        answer = yield from _answer(game, prompt)
        if isinstance(answer, Bid):
            yield from _place(game, prompt, answer, order)
        elif game.listeners[Hooks.on_decision] and (yield from bidding.must_stay_in(game, prompt)):
            yield from _place(game, prompt, Bid(prompt.minimum), order, by_choice=False)
        else:
            game.emit(BidderLeft(seat, rule="G22"))


def _answer(game: Game, prompt: "bidding.BidPrompt") -> Flow[Command]:
    """A bid or a pass, after any raising of cash."""
    while prompt.is_worth_asking():
        command = yield from game.ask(prompt)
        if isinstance(command, Bid | Pass):
            return command
        yield from managing.carry_out(game, prompt.seat, command)
    return Pass()


def _place(
    game: Game, prompt: "bidding.BidPrompt", bid: Bid, order: Sequence[int], *, by_choice: bool = True
) -> Flow[None]:
    """Only the highest bidder can have a ceiling, so a bid meets one at most, and one step settles the two.

    The lower is spent even if a power stops the bid that results, since that bid has given it away.
    """
    auction, lot, seat, amount, ceiling = game.state.auction, prompt.lot, prompt.seat, bid.amount, bid.up_to
    assert auction
    if auction.secret_bids:
        leader, step = auction.secret_bids[0].seat, game.options.min_raise
        own = _reach(game, prompt, seat, amount, ceiling or amount)
        theirs = _reach(game, prompt, leader, auction.bid, auction.secret_bids[0].amount)
        holds = theirs > own or (theirs == own and order.index(leader) < order.index(seat))
        game.emit(CeilingTested(leader, holds, rule="G22"))
        if not holds:
            amount = max(amount, min(own, theirs + step))
        elif (yield from bidding.stands(game, lot, leader, reply := min(theirs, own + step))):
            game.emit(BidPlaced(seat, amount, rule="G22"))
            game.emit(BidPlaced(leader, reply, rule="G22"))
            return
        else:
            ceiling = None
    if not by_choice or (yield from bidding.stands(game, lot, seat, amount)):
        game.emit(BidPlaced(seat, amount, rule="G22"))
        if ceiling is not None:
            game.emit(CeilingSet(seat, ceiling, seen_by=(seat,), rule="G22"))


def _reach(game: Game, asked: "bidding.BidPrompt", seat: int, bid: int, ceiling: int) -> int:
    """How far a seat that has bid can go towards its ceiling."""
    if game.players[seat].resigned:
        return bid
    return bidding.BidPrompt(game, asked.lot, seat, bid, asked.about).highest_allowed(ceiling)
