"""Mandatory, continuous.

Rule: You start with $500 extra and your salary is $300. When you win an auction the Bank covers up to $300 of
the price and you pay the remainder.

Rulings: Building auctions count. You may bid $300 beyond your means. Unused cover is not paid out. If the
price is owed to a homemaker, the Bank pays them its cover. A scenario's `cash` replaces the extra $500.

Asks: Nobody.
Secret: None.
Zap: $200 salary, or the whole bid is due.

Example: Ann starts with $2,000, wins Boardwalk at $420 and pays $120.
"""

from domain.kernel import Flow
from domain.monopoly.hooks import Game, Power
from domain.monopoly.hooks.contexts import Payment, Start
from domain.monopoly.pipelines.payment import transfer

BONUS, SALARY, COVER = 500, 300, 300


class Proxy(Power, tag="proxy"):
    """Start richer, earn more, and have the Bank back your bids."""

    routine = True

    def at_start(self, game: Game, start: Start) -> None:
        if self.holder not in start.cash_given:
            transfer(game, Payment(None, self.holder, "power", self.id, amount=BONUS))

    def adjust_payment(self, game: Game, payment: Payment) -> Flow[None]:
        earning = payment.reason == "salary" and payment.payee == self.holder and payment.amount < SALARY
        if earning and (yield from self.use(game, choice="salary", amount=SALARY)):
            payment.change("set", SALARY, self.id)

    def ease_payment(self, game: Game, payment: Payment) -> Flow[None]:
        cover = self._cover(payment)
        deciding = self.lacks(game, payment.amount)
        if cover and (yield from self.use(game, deciding=deciding, choice="cover", amount=cover)):
            payment.change("less", payment.amount - cover, self.id)
            if payment.payee is not None:
                transfer(game, Payment(None, payment.payee, "power", self.id, amount=cover))

    def estimate_payment(self, game: Game, payment: Payment) -> None:
        if self.active(game):
            payment.amount -= self._cover(payment)

    def _cover(self, payment: Payment) -> int:
        won = payment.reason == "auction" and payment.payer == self.holder
        return min(COVER, payment.amount) if won else 0
