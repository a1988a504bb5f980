"""Optional, each purchase by another.

Rule: You may make another player's purchase blind: they pay the price of the property landed on, then draw at
random from all available properties. An auction winner other than you likewise gets a random one.

Rulings: Only purchases of Bank deeds. The draw is uniform over all of them, the original included. Discounts
still apply. The buyer cannot back out. If not drawn, the original stays with the Bank, unauctioned. If a Zap
then raises the cost, it is owed as a debt. With one deed left in the Bank, you are not asked.

Asks: You, B3 or after bidding (no).
Secret: None.
Zap: Normal purchase.

Example: Bob pays $400 on Boardwalk and draws Baltic.
"""

from functools import partial

from domain.kernel import Event, Flow, Names, phrase
from domain.monopoly.hooks import Game, Power
from domain.monopoly.hooks.contexts import Purchase
from domain.monopoly.model.words import name


class Laser(Power, tag="laser"):
    """Make another player's purchase blind."""

    def before_deed(self, game: Game, purchase: Purchase) -> Flow[None]:
        if purchase.buyer == self.holder or len(game.state.deeds_of(None)) < 2:
            return
        text = game.phrase(
            "laser.question",
            "Give {seat} a random deed instead of {square}?",
            seat=purchase.buyer,
            square=purchase.square,
        )
        options, facts = (
            [self.option(phrase("laser.use", "Make it blind"), square=purchase.square)],
            {"square": purchase.square},
        )
        if (yield from self.offer(game, text, options, about=purchase.buyer, facts=facts)):
            purchase.draw, purchase.stop = partial(self._draw, game), True

    def _draw(self, game: Game, purchase: Purchase) -> None:
        # Bankruptcies while the buyer raised the money may have emptied the Bank.
        if for_sale := [deed.square for deed in game.state.deeds_of(None)]:
            purchase.deed = game.chance.pick(self.id, for_sale)
            game.emit(DeedDrawn(purchase.buyer, purchase.deed, rule=self.id))


class DeedDrawn(Event, frozen=True, tag="deed_drawn"):
    """The deed that a blind purchase turns out to be for."""

    seat: int
    square: int

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} draws {name(names, self.square)}."
