"""Optional, each declined purchase.

Rule: When another player declines the unowned property they landed on, the Bank will at once sell it to you,
if you wish, for 10% off, rounded up.

Rulings: It is the discount that rounds up. This replaces the auction. You cannot buy through another player's
realtor. If a Zap on another of your powers spoils the terms, the snatch stands and you choose again.

Asks: You, B5 (no).
Secret: None.
Zap: Auction, in which you may bid.

Example: Bob declines Park Place (37); Ann pays $315.
"""

from domain.kernel import Flow, phrase
from domain.monopoly.hooks import NO, PASS, Game, Power
from domain.monopoly.hooks.contexts import Purchase
from domain.monopoly.model.board import tenth
from domain.monopoly.model.commands import Use
from domain.monopoly.pipelines import payment
from domain.monopoly.pipelines.purchase import at_list_price, best_terms, buy


class Snatcher(Power, tag="snatcher"):
    """Buy what others decline, at 10% off."""

    def on_declined(self, game: Game, declined: Purchase) -> Flow[None]:
        if declined.buyer == self.holder:
            return
        square, price = declined.square, best_terms(game, self._snatch(game, declined.square))
        if not payment.can_pay(game, price):
            return
        text = game.phrase(
            "snatcher.question", "Snatch {square} for {amount}?", square=square, amount=price.amount
        )
        options = [self.option(phrase("power.buy", "Buy it"), square=square, amount=price.amount)]
        wanted = bool((yield from self.offer(game, text, options, about=declined.buyer)))
        while wanted:
            declined.stop = (yield from buy(game, self._snatch(game, square))) or not game.in_play(
                self.holder
            )
            wanted = not declined.stop and (yield from self._still_wants(game, square))

    def _still_wants(self, game: Game, square: int) -> Flow[bool]:
        """The snatch stands, but a Zap on another power has spoiled its terms (G7)."""
        price = best_terms(game, self._snatch(game, square))
        if not payment.can_pay(game, price):
            return False
        text = game.phrase(
            "snatcher.question_still",
            "Still snatch {square}, for {amount} now?",
            square=square,
            amount=price.amount,
        )
        options = [self.option(phrase("power.buy", "Buy it"), square=square, amount=price.amount), NO]
        return isinstance((yield from self.ask(game, text, options, PASS, topic="still_buy")), Use)

    def price_purchase(self, game: Game, purchase: Purchase) -> None:
        if purchase.marked(self):
            purchase.change("less", purchase.amount - tenth(purchase.amount), self.id)

    estimate_price = price_purchase

    def _snatch(self, game: Game, square: int) -> Purchase:
        purchase = at_list_price(game, self.holder, square)
        purchase.from_bank_only = True
        purchase.mark(self)
        return purchase
