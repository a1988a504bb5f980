"""Mandatory, each involuntary payment.

Rule: Whenever you involuntarily pay the Bank or a player, name another player, not the recipient, to pay the
Bank the same sum. Not advised with two or three players.

Rulings: The sum is what you actually paid. Takers of cuts are not recipients. The charge is neither rent nor
tax. With nobody eligible, nothing happens. A witch who shares the rent is a recipient. Boosted bills count at
the value they were spent for.

Asks: You, P7 (the eligible player with most cash).
Secret: None.
Zap: No charge.

Example: Ann pays Bob $50 on Boardwalk and names Cat, who pays the Bank $50.
"""

from domain.kernel import Flow
from domain.monopoly.hooks import Game, Power
from domain.monopoly.hooks.contexts import Payment
from domain.monopoly.pipelines import payment


class Grief(Power, tag="grief"):
    """When you must pay, someone else pays the Bank as much."""

    needs_four_players = True

    def after_payment(self, game: Game, paid: Payment) -> Flow[None]:
        if paid.payer != self.holder or paid.terms != "involuntary" or paid.rule == self.id:
            return
        recipients = (paid.payee, paid.split_with and paid.split_with.seat)
        eligible = [seat for seat in game.state.others(self.holder) if seat not in recipients]
        eligible.sort(key=lambda seat: -game.players[seat].cash)
        options = [
            self.option(game.phrase("player", "{seat}", seat=seat), seat=seat, amount=paid.amount)
            for seat in eligible
        ]
        text = game.phrase(
            "grief.question", "Who shares your grief, and pays the Bank {amount}?", amount=paid.amount
        )
        if command := (yield from self.choose(game, text, options)):
            yield from payment.pay(game, Payment(command.seat, None, "power", self.id, amount=paid.amount))
