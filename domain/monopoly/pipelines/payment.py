"""G20. Every sum that changes hands goes through `pay`."""

from collections.abc import Sequence

import msgspec

from domain.kernel import Flow
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.contexts import Payment
from domain.monopoly.model.events.money import ChargeWaived, DealFellThrough, Paid, Share
from domain.monopoly.pipelines import debt

_AGREEING = (Hooks.adjust_payment, Hooks.redirect_payment, Hooks.ease_payment)
_STEPS = frozenset({*_AGREEING, Hooks.before_paying, Hooks.tender, Hooks.take_cut, Hooks.after_payment})


def pay(game: Game, payment: Payment) -> Flow[bool]:
    """False if a voluntary payment fell through, or the payer is bankrupt. Nothing is unwound."""
    if game.heeded.isdisjoint(_STEPS) and _is_straightforward(game, payment):
        _address(game, payment)
        transfer(game, payment)
        return True
    return (yield from agree(game, payment)) and (yield from complete(game, payment))


def _is_straightforward(game: Game, payment: Payment) -> bool:
    """Whether, with nobody listening, P1 to P7 come to no more than moving the money."""
    if not payment.amount or payment.spoiled or payment.defer:
        return False
    payer = None if payment.payer is None else game.players[payment.payer]
    return payer is None or (payer.cash >= payment.amount and not payer.bankrupt)


def agree(game: Game, payment: Payment) -> Flow[bool]:
    """P1 to P3: settle on the amount, the payee and whether it is due now. No money moves yet."""
    if payment.payer is not None and game.players[payment.payer].bankrupt:
        return False
    for hook in _AGREEING:
        if game.listeners[hook] and payment.amount:
            yield from game.step(hook, payment)
    return not (payment.spoiled and falls_through(game, payment))


def complete(game: Game, payment: Payment) -> Flow[bool]:
    if not payment.amount:
        if payment.steps:
            game.emit(
                ChargeWaived(payment.payer, payment.reason, payment.square, payment.steps, rule=payment.rule)
            )
        return True
    if payment.defer:
        payment.defer(payment)
        return True
    return (yield from settle(game, payment))


def agree_all(game: Game, payments: Sequence[Payment]) -> Flow[bool]:
    """Payments that stand or fall together are all agreed before any money moves."""
    for payment in payments:
        if not (yield from agree(game, payment)):
            return False
    return True


def complete_all(game: Game, payments: Sequence[Payment]) -> Flow[None]:
    """Once all are agreed, no payer can back out."""
    for payment in payments:
        payment.terms = "binding"
        if payment.payer is not None and game.in_play(payment.payer):
            yield from complete(game, payment)


def settle(game: Game, payment: Payment) -> Flow[bool]:
    """P4 to P7."""
    if payment.payer is not None and not (yield from _find_money(game, payment, payment.payer)):
        return False
    if not payment.amount:
        return (yield from complete(game, payment))
    _address(game, payment)
    if game.listeners[Hooks.take_cut]:
        yield from game.step(Hooks.take_cut, payment)
    transfer(game, payment)
    if game.listeners[Hooks.after_payment]:
        yield from game.step(Hooks.after_payment, payment)
    return True


def _find_money(game: Game, payment: Payment, payer: int) -> Flow[bool]:
    while True:
        yield from game.step(Hooks.before_paying, payment)
        if game.players[payer].cash < payment.amount and shortfall(game, payment) > 0:
            if falls_through(game, payment):
                return False
            yield from debt.raise_money(game, payment, payer)
            if not game.in_play(payer):
                return False
        if game.listeners[Hooks.tender]:
            yield from game.step(Hooks.tender, payment)
        if payment.spoiled and falls_through(game, payment):
            return False
        if game.players[payer].cash >= payment.amount - payment.covered:
            return True


def falls_through(game: Game, payment: Payment) -> bool:
    """Call off a spoiled payment if it is one that the payer may back out of (G7)."""
    if payment.terms != "voluntary" or payment.payer is None:
        return False
    game.emit(DealFellThrough(payment.payer, rule="G7"))
    return True


def _address(game: Game, payment: Payment) -> None:
    """Work out who gets what before any cut. What is owed to a bankrupt goes to the Bank."""
    if payment.payee is not None and game.players[payment.payee].bankrupt:
        payment.payee = None
    payment.shares = [Share(payment.payee, payment.amount, payment.rule)]
    if other := payment.split_with:
        seat = other.seat if other.seat in game.state.alive() else None
        payment.cut(0, payment.amount - payment.amount // 2, seat, other.rule)


def transfer(game: Game, payment: Payment) -> None:
    """Just move the money, with no power taking part."""
    shares = tuple(payment.shares) if len(payment.shares) > 1 else ()
    game.emit(
        Paid(
            payment.payer,
            payment.payee,
            payment.amount,
            payment.reason,
            payment.square,
            payment.steps,
            shares,
            payment.covered,
            rule=payment.rule,
        )
    )
    for listener in game.listeners[Hooks.on_cash_moved]:
        listener.on_cash_moved(game, payment)


def shortfall(game: Game, payment: Payment) -> int:
    """How much more cash the payer needs for a payment whose amount is settled."""
    assert payment.payer is not None
    short = payment.amount - game.players[payment.payer].cash
    if short > 0 and game.listeners[Hooks.stretches]:
        short -= max(game.query(Hooks.stretches, payment))
    return short


def estimate(game: Game, payment: Payment) -> Payment:
    """The payment as it would be due now, if nobody Zapped."""
    if not game.listeners[Hooks.estimate_payment]:
        return payment
    scratch = msgspec.structs.replace(payment)
    game.query(Hooks.estimate_payment, scratch)
    return scratch


def can_pay(game: Game, payment: Payment) -> bool:
    assert payment.payer is not None
    return game.players[payment.payer].cash >= payment.amount or shortfall(game, estimate(game, payment)) <= 0
