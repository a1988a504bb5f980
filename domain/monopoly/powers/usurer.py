"""Rent mandatory, purchase optional; each time.

Rule: Whoever lands on a mortgaged property that is not yours pays you as if you owned it unmortgaged. When
someone mortgages a property, you may at once buy it from them for half its price.

Rulings: Its owner pays too; you do not. For group, railroad and utility counts, add it to your own deeds. The
seller keeps the mortgage money and cannot refuse; the deed stays mortgaged.

Asks: You, after a mortgage (no).
Secret: None.
Zap: No rent, or no sale.

Example: Bob mortgages Boardwalk for $200. Ann could buy it for $200 but declines. Cat lands there and pays
Ann $50.
"""

from domain.kernel import Flow, phrase
from domain.monopoly.hooks import Game, Power
from domain.monopoly.hooks.contexts import Moment, Rent
from domain.monopoly.pipelines import forced, payment


class Usurer(Power, tag="usurer"):
    """Collect rent on others' mortgaged deeds, and buy them cheaply."""

    def find_collector(self, game: Game, rent: Rent) -> Flow[None]:
        deed = game.state.deed(rent.square)
        unclaimed = rent.collector is None and deed.mortgaged and self.holder not in (deed.owner, rent.payer)
        if unclaimed and (yield from self.use(game, seat=rent.payer, square=rent.square)):
            rent.collector = self.holder

    def after_mortgage(self, game: Game, moment: Moment) -> Flow[None]:
        square = moment.square
        if moment.seat == self.holder or game.state.owner(square) != moment.seat:
            return
        price = forced.price(game, self.holder, square, game.board[square].price // 2, self.id)
        if forced.can_take(game, square) and payment.can_pay(game, price):
            text = game.phrase(
                "usurer.question",
                "Buy {square}, mortgaged, for {amount}?",
                square=square,
                amount=price.amount,
            )
            options = [self.option(phrase("power.buy", "Buy it"), square=square, amount=price.amount)]
            if (yield from self.offer(game, text, options, about=moment.seat)):
                yield from forced.buy(game, price)
