"""Optional, each landing.

Rule: On landing on another player's unbuilt property, you may buy it from them for twice its price.

Rulings: Rent comes first. The owner cannot refuse. It must have been theirs when you arrived, and you need
the money in hand.

Asks: You, L5 (no).
Secret: None.
Zap: No sale.

Example: On Bob's Illinois (24) Ann pays $20 rent, then $480 for the deed.
"""

from domain.kernel import Flow, phrase
from domain.monopoly.hooks import Game, Power
from domain.monopoly.hooks.contexts import Landing
from domain.monopoly.pipelines import forced, payment


class LandGrabber(Power, tag="land_grabber"):
    """Buy the unbuilt property that you land on, for twice its price."""

    def after_landing(self, game: Game, landing: Landing) -> Flow[None]:
        square, owner = landing.square, landing.owner_on_arrival
        if landing.seat != self.holder or owner is None or owner == self.holder:
            return
        price = forced.price(game, self.holder, square, 2 * game.board[square].price, self.id)
        if square in forced.takeable(game, owner) and payment.can_pay(game, price):
            text = game.phrase(
                "land_grabber.question",
                "Buy {square} from {seat} for {amount}?",
                square=square,
                seat=owner,
                amount=price.amount,
            )
            options = [self.option(phrase("power.buy", "Buy it"), square=square, amount=price.amount)]
            if (yield from self.offer(game, text, options, about=owner)):
                yield from forced.buy(game, price)
