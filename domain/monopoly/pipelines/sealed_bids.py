"""G22: in a sealed auction everyone bids once, at the same time, and the highest pays their bid."""

from collections.abc import Mapping, Sequence

from domain.kernel import Flow, Pass
from domain.monopoly.hooks import Game
from domain.monopoly.model.commands import Bid
from domain.monopoly.model.events.property import BidderLeft, BidPlaced
from domain.monopoly.model.events.secret_bids import BidSealed, BidsShown
from domain.monopoly.model.state import SecretBid
from domain.monopoly.pipelines import bidding, managing


def take(game: Game, lot: "bidding.Lot", order: Sequence[int], after: int) -> Flow[None]:
    prompts = [bidding.BidPrompt(game, lot, seat, lot.minimums[seat], after) for seat in order]
    asked = {prompt.seat: prompt for prompt in prompts if prompt.is_worth_asking()}
    waiting = dict(asked)
    for seat in order:
        if seat not in waiting:
            game.emit(BidderLeft(seat, rule="G22"))
    while waiting:
        if not (answer := (yield from game.answer_or_rework([*waiting.values()]))):
            continue
        seat, command = answer.prompt.seat, answer.command
        if isinstance(command, Bid | Pass):
            amount = command.amount if isinstance(command, Bid) else None
            game.emit(BidSealed(seat, amount, seen_by=(seat,), rule="G22"))
            del waiting[seat]
        else:
            yield from managing.carry_out(game, seat, command)
    if asked:
        yield from _open(game, lot, asked)


def _open(game: Game, lot: "bidding.Lot", asked: Mapping[int, "bidding.BidPrompt"]) -> Flow[None]:
    """Powers act on the best bid and, if they stop it, on the next. A pass matters only if no bid stands."""
    assert game.state.auction
    amounts = {bid.seat: bid.amount for bid in game.state.auction.secret_bids or ()}
    bids = sorted(
        (SecretBid(seat, amounts[seat]) for seat in asked if seat in amounts), key=lambda bid: -bid.amount
    )
    game.emit(BidsShown(tuple(bids), rule="G22"))
    for bid in bids:
        if (yield from bidding.stands(game, lot, bid.seat, bid.amount)):
            game.emit(BidPlaced(bid.seat, bid.amount, rule="G22"))
            return
    for seat, prompt in asked.items():
        if seat not in amounts and (yield from bidding.must_stay_in(game, prompt)):
            game.emit(BidPlaced(seat, prompt.minimum, rule="G22"))
            return
