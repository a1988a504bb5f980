"""Mandatory, continuous.

Rule: You start with half the houses and hotels as a hoard (also spelt "horde"). Others may buy from the Bank
as usual or from you at a 100% mark-up. You buy from either at normal cost. Every building sold goes to your
hoard. Hoard buildings can be auctioned as usual; a winner other than you pays double the final bid.

Rulings: The hoard starts at 16 houses and 6 hotels. You cannot refuse a sale, and get the whole doubled sum.
Your own purchases pay the Bank, and the Bank pays all refunds. Houses exchanged for a hotel go to the Bank.
While you are inactive the hoard is shut and sales go to the Bank. Buy from the hoard with `build` and
`source: "hoard"`. A copy's hoard sells only when the original's cannot. A bankrupt's buildings go to the
Bank.

Asks: The buyer names the source (Bank).
Secret: None.
Zap: The hoard purchase fails, or the sold buildings go to the Bank.

Example: Bob buys a hoard house for New York (19) and pays Ann $200.
"""

import msgspec

from domain.kernel import Event, Flow, Names
from domain.kernel.words import listed
from domain.monopoly.hooks import Game, Power
from domain.monopoly.hooks.contexts import BuildingOrder, Start
from domain.monopoly.model.board import HOTELS, HOUSES
from domain.monopoly.model.state import State, Stock
from domain.monopoly.model.words import counted

MARKUP = 2


class Homemaker(Power, tag="homemaker"):
    """Keep a `hoard` of buildings, and sell them at double the cost."""

    hoard: Stock = msgspec.field(default_factory=Stock)

    def at_start(self, game: Game, start: Start) -> None:
        self._take_from_bank(game, HOUSES // 2, HOTELS // 2)

    def supply(self, game: Game, order: BuildingOrder) -> None:
        unserved = not order.stock or (
            self.hoard.covers(order.pieces) and not order.stock.covers(order.pieces)
        )
        if unserved and self.active(game):
            order.stock, order.supplier = self.hoard, self
            order.seller, order.markup = (None, 1) if order.seat == self.holder else (self.holder, MARKUP)

    def on_delivery(self, game: Game, order: BuildingOrder) -> None:
        """The Bank is the counter: the pieces go there, and from there onto the board."""
        if order.supplier is self:
            self._take_from_bank(game, -order.pieces.houses, -order.pieces.hotels)

    def after_sale(self, game: Game, order: BuildingOrder) -> Flow[None]:
        if (yield from self.use(game, seat=order.seat, choice="hoarding what was sold")):
            self._take_from_bank(game, order.pieces.houses, order.pieces.hotels)
            order.stop = True

    def on_end(self, game: Game) -> None:
        self._take_from_bank(game, -self.hoard.houses, -self.hoard.hotels)

    def _take_from_bank(self, game: Game, houses: int, hotels: int) -> None:
        houses, hotels = min(houses, game.state.bank.houses), min(hotels, game.state.bank.hotels)
        if houses or hotels:
            game.emit(HoardChanged(self.holder, self.copy, houses, hotels, rule=self.id))


class Homemaker2(Homemaker, tag="homemaker"):
    """Keep a `hoard` of buildings, and sell them at double the cost."""

    revised_text = """
    Rulings: The hoard starts at 16 houses and 6 hotels. You cannot refuse a sale, and get the whole doubled sum.
    Your own purchases pay the Bank, and the Bank pays all refunds. Houses exchanged for a hotel go to the Bank.
    While you are inactive the hoard is shut and sales go to the Bank. Buy from the hoard with `build` and
    `source: "hoard"`. A copy's hoard sells only when the original's cannot. A bankrupt's buildings are sold, so
    they go to the hoard, just as they stood.
    """

    def after_liquidation(self, game: Game, order: BuildingOrder) -> Flow[None]:
        return self.after_sale(game, order)


class HoardChanged(Event, frozen=True, tag="hoard_changed"):
    """Buildings go from the Bank to the hoard or, if the numbers are negative, the other way."""

    seat: int
    copy: bool
    houses: int
    hotels: int

    def apply(self, state: State) -> None:
        for stock, sign in ((state.power(Homemaker, self.copy).hoard, 1), (state.bank, -1)):
            stock.houses += sign * self.houses
            stock.hotels += sign * self.hotels

    def tell(self, names: Names) -> str:
        pieces = [(self.houses, "house"), (self.hotels, "hotel")]
        moved = listed(counted(abs(count), piece) for count, piece in pieces if count)
        return (
            f"{names[self.seat]}'s hoard {'gains' if self.houses + self.hotels > 0 else 'gives up'} {moved}."
        )
