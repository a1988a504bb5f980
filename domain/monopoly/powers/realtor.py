"""Mandatory, each purchase.

Rule: Another player buying a property may buy from the Bank, or from you at half price. Your own purchases
are 50% off.

Rulings: You cannot refuse, keep the whole half price and pay the Bank nothing. Neither part covers auctions
or deeds bought from players. Two realtors' discounts never stack. A buyer who could not pay the Bank's price
buys through you without being asked.

Asks: The buyer, B2 (through you).
Secret: None.
Zap: Full price to the Bank, or decline.

Example: Bob pays Ann $200 for Boardwalk. Ann pays the Bank $175 for Park Place.
"""

from domain.kernel import Flow, Option
from domain.monopoly.hooks import PASS, Game, Power, question
from domain.monopoly.hooks.contexts import Payment, Purchase
from domain.monopoly.pipelines import payment
from domain.monopoly.pipelines.purchase import bill


class Realtor(Power, tag="realtor"):
    """Buy at half price, and sell the Bank's deeds for half price in your pocket."""

    automatic = ("response",)

    def price_purchase(self, game: Game, purchase: Purchase) -> Flow[None]:
        if not self._applies(game, purchase):
            return
        own = purchase.buyer == self.holder
        if not own and not (yield from self._is_chosen(game, purchase)):
            return
        client = None if own else purchase.buyer
        # Not `use_on_terms`: the holder may have been blocked while the buyer was asked.
        purchase.spoiled = not (yield from self.use(game, seat=client, square=purchase.square))
        if not purchase.spoiled:
            purchase.halve(self.id)
            purchase.seller = None if own else self.holder

    def estimate_price(self, game: Game, purchase: Purchase) -> None:
        if self._applies(game, purchase):
            purchase.halve(self.id)

    def _applies(self, game: Game, purchase: Purchase) -> bool:
        if purchase.from_bank_only and purchase.buyer != self.holder:
            return False
        return self.active(game) and not purchase.spoiled and not purchase.changed_by(self.id)

    def _is_chosen(self, game: Game, purchase: Purchase) -> Flow[bool]:
        if not payment.can_pay(game, bill(purchase)):
            return True
        options = (
            self.option(
                game.phrase(
                    "realtor.pay_holder", "Pay {seat} {amount}", seat=self.holder, amount=purchase.amount // 2
                )
            ),
            Option(game.phrase("realtor.pay_bank", "Pay the Bank {amount}", amount=purchase.amount), PASS),
        )
        text = game.phrase(
            "realtor.question",
            "Buy {square} through {seat}, at half price?",
            square=purchase.square,
            seat=self.holder,
        )
        asked = question(purchase.buyer, "response", self.id, text, options, self.using(), about=self.holder)
        return (yield from game.ask(asked)) != PASS


class Realtor2(Realtor, tag="realtor"):
    """Buy at half price, and sell the Bank's deeds for half price in your pocket."""

    revised_text = """
    Rulings: You cannot refuse, keep the whole half price and pay the Bank nothing. You pay half of your winning bid
    for a deed too, $150 for a bid of $300, and may bid accordingly; a proxy's cover comes after that. Nobody wins
    an auction through you, and neither part covers buildings or deeds bought from players. Two realtors' discounts
    never stack. A buyer who could not pay the Bank's price buys through you without being asked.

    Zap: Full price to the Bank, or decline; a winning bid is due in full.
    """

    def ease_payment(self, game: Game, payment: Payment) -> Flow[None]:
        if self._has_won(payment) and (yield from self.use(game, square=payment.square)):
            payment.halve(self.id)

    def estimate_payment(self, game: Game, payment: Payment) -> None:
        if self._has_won(payment) and self.active(game):
            payment.halve(self.id)

    def _has_won(self, payment: Payment) -> bool:
        for_a_deed = payment.reason == "auction" and not payment.built
        return for_a_deed and payment.payer == self.holder and not payment.changed_by(self.id)
