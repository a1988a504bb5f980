"""Optional, each payment.

Rule: You do the chores (banking, turning cards, placing and removing buildings, issuing Zaps). In return you
may keep up to $20 of any sum passing between the Bank and another player.

Rulings: The server does the chores in your name; you learn no secrets and can delay nothing. The tip comes
out of the sum, in either direction, and cannot exceed it. Set the tip at any time with `use` and an `amount`.
A new holder's tip starts at $20.

Asks: Nobody; you keep a standing tip of $0-20 ($20).
Secret: None.
Zap: No tip.

Example: Bob passes GO: he gets $180, Ann $20. He buys Oriental (6) for $100: Ann $20, Bank $80.
"""

from collections.abc import Iterator

from domain.kernel import Ask, Event, Flow, Illegal, Names, Option
from domain.monopoly.hooks import Game, Power
from domain.monopoly.hooks.contexts import Payment
from domain.monopoly.model.commands import Use
from domain.monopoly.model.schemas import fields, whole_number
from domain.monopoly.model.state import State
from domain.monopoly.model.words import money

MOST = 20


class Butler(Power, tag="butler"):
    """Keep a `tip` from each sum that passes between the Bank and another player."""

    tip: int = MOST

    wordless = True
    routine = True

    def take_cut(self, game: Game, payment: Payment) -> Flow[None]:
        parties = (payment.payer, payment.payee)
        if None not in parties or self.holder in parties:
            return
        customer = payment.payee if payment.payer is None else payment.payer
        tip = min(self.tip or int(self.obliged(game, customer)), payment.shares[0].amount)
        if tip and (yield from self.use_by_choice(game, customer, choice="tip", amount=tip)):
            payment.cut(0, tip, self.holder, self.id)

    def on_gained(self, game: Game) -> None:
        if self.tip != MOST:
            game.emit(TipSet(self.holder, self.copy, MOST, rule=self.id))

    def actions(self, game: Game, seat: int, waiting: Ask) -> Iterator[Option]:
        if seat == self.holder:
            tip = 0 if self.tip else MOST
            yield self.option(
                f"Set your tip to {game.board.money(tip)}", fields(amount=whole_number(0, MOST)), amount=tip
            )

    def act(self, game: Game, command: Use, waiting: Ask) -> Flow[None]:
        if command.amount is None or not 0 <= command.amount <= MOST:
            raise Illegal(f"The tip is an `amount` from 0 to {MOST}.", rule=self.id)
        return game.emitting(TipSet(self.holder, self.copy, command.amount, rule=self.id))


class TipSet(Event, frozen=True, tag="tip_set"):
    """The butler's standing tip changes."""

    seat: int
    copy: bool
    amount: int

    def apply(self, state: State) -> None:
        state.power(Butler, self.copy).tip = self.amount

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]}'s tip is now {money(names, self.amount)}."
