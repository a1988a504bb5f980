"""A7 and G26: going to Jail and leaving it."""

from typing import Literal

from domain.kernel import Command, Flow, Illegal, Option, Prompt, Question
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.contexts import Decision, Jailing, Moment, Payment, Throw
from domain.monopoly.model.board import BAIL
from domain.monopoly.model.commands import PayBail, UseJailCard
from domain.monopoly.model.events.movement import JailCardMoved, Jailed, JailRollFailed, Released
from domain.monopoly.pipelines import payment

LAST_ROLL = 3


def ways_out(game: Game) -> tuple[Option, Option]:
    bail, card = (
        game.phrase("jail.pay_bail", "Pay {amount} bail", amount=BAIL),
        game.phrase("jail.use_card", "Use a Jail card"),
    )
    return Option(bail, PayBail()), Option(card, UseJailCard())


def send(game: Game, seat: int, cause: Literal["square", "doubles", "card", "power"]) -> Flow[None]:
    jailing = Jailing(seat, cause)
    yield from game.step(Hooks.before_jail, jailing)
    if not jailing.stop:
        yield from game.step(Hooks.on_leave, Moment(seat, game.players[seat].position))
        game.emit(Jailed(seat, rule="A7"))


def check_leaving(game: Game, seat: int, command: Command) -> None:
    player = game.players[seat]
    if not player.in_jail:
        raise Illegal(game.phrase("jail.not_in_jail", "You are not in Jail."), rule="A7")
    if isinstance(command, UseJailCard) and not player.jail_cards:
        raise Illegal(game.phrase("jail.no_card", "You have no Get Out of Jail Free card."), rule="A7")
    if isinstance(command, PayBail) and player.cash < BAIL:
        raise Illegal(
            game.phrase(
                "jail.cannot_pay",
                "Bail is {amount}, and you have {cash:amount}.",
                amount=BAIL,
                cash=player.cash,
            ),
            rule="A7",
        )


def leave(game: Game, seat: int, command: Command) -> Flow[None]:
    """Before rolling, by bail or card."""
    if (yield from game.declare(Decision(seat, "leave_jail"))):
        yield from _release(game, seat, command, "voluntary")


def stay(game: Game, prompt: Prompt) -> Flow[bool]:
    """Whether a prisoner's choice to roll stands. If not, they leave by bail or card."""
    if not game.listeners[Hooks.on_decision]:
        return True
    seat = prompt.seat
    ways = [way for way in ways_out(game) if game.allows(prompt, way.command)]
    if not ways or (yield from game.declare(Decision(seat, "stay_in_jail"))):
        return True
    way = ways[0].command if len(ways) == 1 else (yield from _ask_how(game, seat, PayBail()))
    yield from _release(game, seat, way, "involuntary")
    return False


def _ask_how(game: Game, seat: int, default: Command) -> Flow[Command]:
    text = game.phrase("jail.must_leave", "You must leave Jail. How?")
    return game.ask(Question(seat, "bail", text, ways_out(game), default, rule="A7"))


def roll_out(game: Game, throw: Throw) -> Flow[bool]:
    """Whether the prisoner is free to move by this throw."""
    seat, player = throw.seat, game.players[throw.seat]
    if throw.doubles:
        game.emit(Released(seat, "doubles", rule="A7"))
        return True
    failures = yield from game.number(seat, "count of failed Jail rolls", player.jail_rolls + 1)
    game.emit(JailRollFailed(seat, failures, rule="A7"))
    if failures < LAST_ROLL:
        return False
    way: Command = PayBail()
    if player.jail_cards:
        way = yield from _ask_how(game, seat, way if player.cash >= BAIL else UseJailCard())
    return (yield from _release(game, seat, way, "involuntary"))


def _release(game: Game, seat: int, way: Command, terms: Literal["voluntary", "involuntary"]) -> Flow[bool]:
    if isinstance(way, UseJailCard):
        game.emit(JailCardMoved(game.players[seat].jail_cards[0], seat, None, rule="A5"))
    elif not (yield from payment.pay(game, Payment(seat, None, "bail", "A7", terms, amount=BAIL))):
        return False
    game.emit(Released(seat, "card" if isinstance(way, UseJailCard) else "bail", rule="A7"))
    return True
