"""G25: proposing, agreeing and carrying out a trade."""

from collections.abc import Callable, Sequence

from domain.kernel import Accept, Command, Flow, Option, Question, Told, phrase
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.contexts import Deal, Decision
from domain.monopoly.hooks.power import own_powers
from domain.monopoly.model.commands import OfferTrade, Refuse, Transfer
from domain.monopoly.model.events.movement import JailCardMoved
from domain.monopoly.model.events.property import DeedMoved, OfferAccepted, OfferClosed, TradeOffered
from domain.monopoly.model.state import Offer
from domain.monopoly.model.words import terms
from domain.monopoly.pipelines import mortgage, payment, trade_terms

ANSWERS = (
    Option(phrase("trade.accept", "Accept"), Accept()),
    Option(phrase("trade.refuse", "Refuse"), Refuse()),
)

Condition = Callable[[Sequence[Transfer]], bool]


class OfferPrompt(Question):
    def __init__(self, game: Game, offer: Offer, seat: int) -> None:
        text = game.phrase(
            "trade.question",
            "{seat} proposes: {transfers}. Accept?",
            seat=offer.proposer,
            transfers=Told(offer.transfers, terms),
        )

        super().__init__(
            seat, "trade", text, ANSWERS, Refuse(), about=offer.proposer, facts={"offer": offer.id}
        )
        self.offer, self.step = offer, f"offer{offer.id}"


def propose(game: Game, seat: int, command: OfferTrade) -> Flow[Offer | None]:
    """Put an offer on the table, in place of the proposer's earlier one to the same players."""
    if not (yield from game.declare(Decision(seat, "trade"))):
        return None
    for earlier in game.state.offers:
        if earlier.proposer == seat and trade_terms.parties(earlier.transfers) == trade_terms.parties(
            command.transfers
        ):
            game.emit(OfferClosed(earlier.id, "withdrawn", seat, rule="G25"))
    game.emit(TradeOffered(game.state.serial + 1, seat, command.transfers, rule="G25"))
    return game.state.offers[-1]


def lapse_offers_of(game: Game, square: int) -> None:
    """The deed has been mortgaged, so it is no longer what the parties agreed to."""
    for offer in game.state.offers:
        if any(square in transfer.squares for transfer in offer.transfers):
            game.emit(OfferClosed(offer.id, "lapsed", None, rule="A11"))


def owing(game: Game, offer: Offer) -> list[int]:
    """The parties who have yet to answer."""
    last = next((seat for seat in game.query(Hooks.answers_last, offer) if seat is not None), None)
    return [
        seat for seat in trade_terms.parties(offer.transfers) if seat not in offer.accepted and seat != last
    ]


def prompts(game: Game, offer: Offer) -> list[OfferPrompt]:
    return [OfferPrompt(game, offer, seat) for seat in owing(game, offer)]


def answer(game: Game, offer: Offer, seat: int, command: Command) -> Flow[None]:
    if isinstance(command, Accept) and (yield from game.declare(Decision(seat, "trade"))):
        game.emit(OfferAccepted(offer.id, seat, rule="G25"))
    else:
        game.emit(OfferClosed(offer.id, "refused", seat, rule="G25"))


def closing(game: Game, offer: Offer, still_wanted: Condition | None = None) -> Flow[None] | None:
    """The flow in which an impossible offer lapses, or an agreed one is concluded. None while answers are owed."""
    if not trade_terms.is_possible(game, offer.transfers):
        return game.emitting(OfferClosed(offer.id, "lapsed", None, rule="A11"))
    return None if owing(game, offer) else _conclude(game, offer, still_wanted)


def bargain(game: Game, seat: int, command: OfferTrade, still_wanted: Condition) -> Flow[None]:
    """A debtor's trade, which is answered before anything else happens."""
    offer = yield from propose(game, seat, command)
    while offer in game.state.offers:
        if flow := closing(game, offer, still_wanted):
            yield from flow
            return
        if reply := (yield from game.answer_or_rework(prompts(game, offer))):
            yield from answer(game, offer, reply.prompt.seat, reply.command)


def _conclude(game: Game, offer: Offer, still_wanted: Condition | None) -> Flow[None]:
    seats = tuple(trade_terms.parties(offer.transfers))
    deal = Deal(offer.id, offer.transfers, list(offer.accepted), still_wanted or (lambda transfers: True))
    decision = Decision(offer.accepted[-1], "deal", parties=seats, shielded=still_wanted is not None)
    deal.stop = not (yield from game.declare(decision))
    if not deal.stop and owing(game, offer):
        return  # A Zap has blocked the party who was to answer last, and who now answers like any other.
    yield from game.step(Hooks.on_deal, deal)
    agreed = not deal.stop and set(trade_terms.parties(deal.transfers)) <= set(deal.accepted)
    possible = agreed and trade_terms.is_possible(game, deal.transfers)
    if possible and deal.acceptable(deal.transfers):
        yield from _exchange(game, offer, deal.transfers)
    else:
        game.emit(OfferClosed(offer.id, "stopped", None, rule="G25"))


def _exchange(game: Game, offer: Offer, transfers: Sequence[Transfer]) -> Flow[None]:
    """All at once or not at all: every cash leg is agreed before anything moves, and is binding after."""
    legs = [trade_terms.cash_leg(transfer) for transfer in transfers if transfer.cash]
    for leg in legs:
        leg.deeds = tuple(square for each in transfers if each.taker == leg.payer for square in each.squares)
    if not (yield from payment.agree_all(game, legs)):
        game.emit(OfferClosed(offer.id, "stopped", None, rule="G7"))
        return
    game.emit(OfferClosed(offer.id, "traded", None, rule="G25"))
    mortgaged = [square for each in transfers for square in each.squares if game.state.deed(square).mortgaged]
    _move_goods(game, transfers)
    yield from payment.complete_all(game, legs)
    for seat in trade_terms.parties(transfers):
        received = [square for square in mortgaged if game.state.owner(square) == seat]
        yield from mortgage.receive(game, seat, received)
    yield from game.settled()


def _move_goods(game: Game, transfers: Sequence[Transfer]) -> None:
    for card, transfer in trade_terms.jail_cards(game, transfers):
        game.emit(JailCardMoved(card, transfer.giver, transfer.taker, rule="A11"))
    for transfer in transfers:
        for square in transfer.squares:
            game.emit(DeedMoved(square, transfer.giver, transfer.taker, rule="A11"))
        for power in own_powers(game.state, transfer.giver):
            if power.id in transfer.powers:
                power.hand_to(game, transfer.taker, "G9")
