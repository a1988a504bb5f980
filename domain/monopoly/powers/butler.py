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
from typing import Annotated

from domain.kernel import Ask, Event, Flow, Illegal, Names, Option, phrase, since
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
        tip = min(self._tip_from(customer) or int(self.obliged(game, customer)), payment.shares[0].amount)
        if tip and (yield from self.use_by_choice(game, customer, choice="tip", amount=tip)):
            payment.cut(0, tip, self.holder, self.id)

    def _tip_from(self, customer: int | None) -> int:
        return self.tip

    def on_gained(self, game: Game) -> None:
        if self.tip != MOST:
            game.emit(TipSet(self.holder, self.copy, MOST, rule=self.id))

    def actions(self, game: Game, seat: int, waiting: Ask) -> Iterator[Option]:
        if seat == self.holder:
            tip = 0 if self.tip else MOST
            yield self.option(
                game.phrase("butler.tip", "Set your tip to {amount}", amount=tip),
                fields(amount=whole_number(0, MOST)),
                amount=tip,
            )

    def act(self, game: Game, command: Use, waiting: Ask) -> Flow[None]:
        if command.amount is None or not 0 <= command.amount <= MOST:
            raise Illegal(
                phrase("butler.bad_tip", "The tip is an `amount` from 0 to {most}.", most=MOST), rule=self.id
            )
        return game.emitting(TipSet(self.holder, self.copy, command.amount, rule=self.id))


class Butler2(Butler, tag="butler"):
    """Keep a `tip` from each sum that passes between the Bank and another player, or else their entry in `tips`."""

    tips: Annotated[tuple[int, ...], since(2)] = ()

    revised_text = """
    Rulings: The server does the chores in your name; you learn no secrets and can delay nothing. The tip comes
    out of the sum, in either direction, and cannot exceed it. Set the tip at any time with `use` and an `amount`:
    for the player in `seat` or, with none, for everyone. A new holder's tips start at $20.

    Asks: Nobody; you keep a standing tip of $0-20 for each player ($20).
    """

    def _tip_from(self, customer: int | None) -> int:
        return self.tips[customer] if self.tips and customer is not None else self.tip

    def on_gained(self, game: Game) -> None:
        if self.tips or self.tip != MOST:
            game.emit(TipSet(self.holder, self.copy, MOST, rule=self.id))

    def actions(self, game: Game, seat: int, waiting: Ask) -> Iterator[Option]:
        yield from Butler.actions(self, game, seat, waiting)
        for other in game.state.others(seat) if seat == self.holder else ():
            tip = 0 if self._tip_from(other) else MOST
            label = game.phrase(
                "butler.tip_from", "Set your tip from {seat} to {amount}", seat=other, amount=tip
            )
            yield self.option(label, fields(amount=whole_number(0, MOST)), seat=other, amount=tip)

    def act(self, game: Game, command: Use, waiting: Ask) -> Flow[None]:
        for_everyone = Butler.act(self, game, command, waiting)
        if command.seat is None or command.amount is None:
            return for_everyone
        if command.seat not in game.state.others(self.holder):
            raise Illegal(
                phrase("butler.bad_target", "Set a tip for another player who is still in the game."),
                rule=self.id,
            )
        return game.emitting(OwnTipSet(self.holder, self.copy, command.seat, command.amount, rule=self.id))


class TipSet(Event, frozen=True, tag="tip_set"):
    """The butler's standing tip changes, for everyone."""

    seat: int
    copy: bool
    amount: int

    def apply(self, state: State) -> None:
        butler = state.power(Butler, self.copy)
        butler.tip = self.amount
        if isinstance(butler, Butler2):
            butler.tips = ()

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]}'s tip is now {money(names, self.amount)}."


class OwnTipSet(Event, frozen=True, tag="own_tip_set"):
    """The butler's standing tip changes, for one `customer`."""

    seat: int
    copy: bool
    customer: int
    amount: int

    def apply(self, state: State) -> None:
        butler = state.power(Butler2, self.copy)
        tips = list(butler.tips or [butler.tip] * len(state.players))
        tips[self.customer] = self.amount
        butler.tips = tuple(tips)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]}'s tip from {names[self.customer]} is now {money(names, self.amount)}."
