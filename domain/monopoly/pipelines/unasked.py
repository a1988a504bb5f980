"""What a player may do without being asked."""

from collections.abc import Iterator

from domain.kernel import Ask, Command, Flow, Illegal, Invalid, Option, Said, phrase
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.contexts import Decision
from domain.monopoly.hooks.power import powers_in
from domain.monopoly.model.commands import OfferTrade, RaiseHand, Refuse, Resign, Use, WithdrawOffers
from domain.monopoly.model.events.property import OfferClosed
from domain.monopoly.model.events.turns import HandRaised, Resigned
from domain.monopoly.pipelines import interval, managing, trade, trade_terms

_HANDS = {
    "once": Option(phrase("hand.once", "Raise a hand, to manage after this turn"), RaiseHand()),
    "always": Option(phrase("hand.always", "Raise a hand every turn"), RaiseHand("always")),
    "never": Option(phrase("hand.never", "Lower your hand"), RaiseHand("never")),
}
_WITHDRAW, _RESIGN = (
    Option(phrase("trade.withdraw", "Withdraw your offers"), WithdrawOffers()),
    Option(phrase("resign", "Resign"), Resign()),
)


def actions(game: Game, seat: int, waiting: Ask) -> Iterator[Option]:
    player = game.players[seat]
    if player.bankrupt or player.resigned:
        return
    for when, option in _HANDS.items():
        if when != player.raises_hand:
            yield option
    if game.state.offers:
        yield _WITHDRAW
    for listener in game.listeners[Hooks.actions]:
        yield from listener.actions(game, seat, waiting)
    if _in_interval(game, waiting) and seat not in game.state.turn.managing:
        yield from managing.options(game, interval.IntervalPrompt(game, seat))
    for asked in _open_to_counter(game, seat, waiting):
        yield Option(phrase("trade.counter", "Make a counter-offer"), OfferTrade(asked.offer.transfers))
    yield _RESIGN


def act(game: Game, seat: int, command: Command, waiting: Ask) -> Flow[None] | None:
    if not game.in_play(seat) or game.players[seat].resigned:
        raise Illegal(phrase("seat.out", "You are out of the game."), rule="A13")
    match command:
        case RaiseHand():
            return _raise_hand(game, seat, command, waiting)
        case Resign():
            return game.emitting(Resigned(seat, rule="A13"))
        case WithdrawOffers() if _may_withdraw(game, seat, waiting):
            return _withdraw(game, seat)
        case OfferTrade() if asked := _countered(game, seat, command, waiting):
            game.check(asked, Refuse())
            game.check(interval.IntervalPrompt(game, seat), command)
            return _counter(game, asked, command)
        case Use():
            return _use(game, seat, command, waiting)
        case _ if type(command) in managing.COMMANDS:
            if not _in_interval(game, waiting):
                raise Illegal(
                    phrase(
                        "manage.not_now",
                        "You can do that before you roll, at the end of your turn, or in an interval: raise a hand.",
                    ),
                    rule="G14",
                )
            game.check(interval.IntervalPrompt(game, seat), command)
            return interval.carry_out(game, seat, command)
    return None


def _in_interval(game: Game, waiting: Ask) -> bool:
    return waiting.rest and game.state.turn.phase == "interval"


def _raise_hand(game: Game, seat: int, command: RaiseHand, waiting: Ask) -> Flow[None]:
    yield from ()
    joining = command.when == "once" and _in_interval(game, waiting)
    if not joining:
        game.emit(HandRaised(seat, command.when, rule="G14"))
    if command.when != "never" and _in_interval(game, waiting):
        interval.join(game, seat)


def _open_to_counter(game: Game, seat: int, waiting: Ask) -> list[trade.OfferPrompt]:
    """Whoever is playing, or is between turns, can make any offer already."""
    if not game.state.offers or not game.rules.offers_can_be_reworked or not waiting.rest:
        return []
    if _in_interval(game, waiting) or game.state.turn.seat == seat:
        return []
    return [each for each in waiting.prompts if isinstance(each, trade.OfferPrompt) and each.seat == seat]


def _countered(game: Game, seat: int, command: OfferTrade, waiting: Ask) -> trade.OfferPrompt | None:
    parties = trade_terms.parties(command.transfers)
    offers = _open_to_counter(game, seat, waiting)
    return next((each for each in offers if trade_terms.parties(each.offer.transfers) == parties), None)


def _counter(game: Game, asked: trade.OfferPrompt, command: OfferTrade) -> Flow[None]:
    yield from trade.answer(game, asked.offer, asked.seat, Refuse())
    yield from trade.propose(game, asked.seat, command)


def _may_withdraw(game: Game, seat: int, waiting: Ask) -> bool:
    """Away from a rest, only a debtor's offer is ever waited for."""
    if waiting.rest:
        return any(offer.proposer == seat for offer in game.state.offers)
    return game.rules.offers_can_be_reworked and any(
        isinstance(each, trade.OfferPrompt) and each.offer.proposer == seat for each in waiting.prompts
    )


def _withdraw(game: Game, seat: int) -> Flow[None]:
    yield from ()
    for offer in game.state.offers:
        if offer.proposer == seat:
            game.emit(OfferClosed(offer.id, "withdrawn", seat, rule="G25"))


def _use(game: Game, seat: int, command: Use, waiting: Ask) -> Flow[None] | None:
    held = [power for power in powers_in(game.state) if power.holder == seat and power.id == command.power]
    if not held and command.power not in game.rules.powers:
        raise Invalid(phrase("power.unknown", "There is no power {given:quoted}.", given=command.power))
    if not held:
        raise Illegal(phrase("power.not_held", "You do not hold {power}.", power=command.power), rule="G5")
    return min(held, key=lambda power: power.copy).act(game, command, waiting)


def hear(game: Game, seat: int, text: str, waiting: Ask) -> Flow[None] | None:
    """Nothing runs above a Zap question, whose outcome a second one could change."""
    contested = game.listeners[Hooks.hear] and any(game.query(Hooks.hear, seat, waiting))
    if not contested or any(prompt.kind == "zap" for prompt in waiting.prompts):
        return None
    return _speak(game, seat, text)


def _speak(game: Game, seat: int, text: str) -> Flow[None]:
    if (yield from game.declare(Decision(seat, "chat"))):
        game.emit(Said(seat, text, rule="table"))
