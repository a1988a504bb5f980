"""G13: deeds that a power moves, whatever their owner thinks."""

from msgspec.structs import replace

from domain.kernel import Flow, Option, phrase
from domain.monopoly.hooks import NO, PASS, Game, question
from domain.monopoly.hooks.contexts import Payment
from domain.monopoly.model.commands import Use
from domain.monopoly.model.events.property import DeedMoved
from domain.monopoly.pipelines import payment


def can_take(game: Game, square: int) -> bool:
    """Whether this is a player's unbuilt property that nothing holds in place."""
    owned = game.state.owner(square) is not None
    return owned and not game.state.deed(square).buildings and not game.lock(square, "take")


def takeable(game: Game, owner: int) -> list[int]:
    return [deed.square for deed in game.state.deeds_of(owner) if can_take(game, deed.square)]


def take(game: Game, square: int, taker: int | None, rule: str) -> None:
    """The deed keeps its mortgage unless it goes to the Bank, and costs no interest."""
    game.emit(DeedMoved(square, game.state.owner(square), taker, rule=rule))


def price(game: Game, buyer: int, square: int, amount: int, rule: str) -> Payment:
    """What a buyer pays an owner who cannot refuse."""
    owner = game.state.owner(square)
    return Payment(buyer, owner, "purchase", rule, "voluntary", square, deeds=(square,), amount=amount)


def buy(game: Game, bill: Payment) -> Flow[None]:
    while not (yield from payment.pay(game, replace(bill))):
        if not payment.can_pay(game, bill) or not (yield from _still_wanted(game, bill)):
            return
    take(game, bill.deeds[0], bill.payer, bill.rule)


def _still_wanted(game: Game, bill: Payment) -> Flow[bool]:
    """G7: a Zap has spoiled the way of paying, but the use that won the right to buy stands."""
    assert bill.payer is not None
    square = bill.deeds[0]
    text = game.phrase(
        "power.still_buy", "Still buy {square} for {amount}?", square=square, amount=bill.amount
    )
    options = (Option(phrase("power.buy", "Buy it"), Use(bill.rule, square=square, amount=bill.amount)), NO)
    asked = question(
        bill.payer, "response", bill.rule, text, options, PASS, about=bill.payee, topic="still_buy"
    )
    return (yield from game.ask(asked)) != PASS
