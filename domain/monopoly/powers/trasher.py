"""Optional, each rent you owe.

Rule: When you owe rent, you may first knock down a single building on the square where you stand. The owner
gets nothing for it.

Rulings: Rent is worked out afterwards. A hotel drops to four houses, or as many as the Bank has.

Asks: You, N2 (yes, unless it is your own).
Secret: None.
Zap: The building stands.

Example: Illinois (24) has three houses. Ann destroys one and pays $300, not $750.
"""

from domain.kernel import Flow, phrase
from domain.monopoly.hooks import PASS, Game, Power
from domain.monopoly.hooks.contexts import Rent
from domain.monopoly.model.board import HOTEL
from domain.monopoly.model.events.property import BuildingsSet


class Trasher(Power, tag="trasher"):
    """Before paying rent, knock down one building on that square."""

    wordless = True
    automatic = ("power",)

    def before_rent(self, game: Game, rent: Rent) -> Flow[None]:
        deed = game.state.deed(rent.square)
        if rent.payer != self.holder or not deed.buildings:
            return
        yes = self.option(phrase("trasher.use", "Knock it down"), square=deed.square)
        default = PASS if deed.owner == self.holder else yes.command
        text = game.phrase("trasher.question", "Knock down a building on {square}?", square=deed.square)
        if (yield from self.offer(game, text, [yes], default=default, about=deed.owner)):
            left = min(HOTEL - 1, game.state.bank.houses) if deed.buildings == HOTEL else deed.buildings - 1
            game.emit(BuildingsSet(deed.square, left, rule=self.id))
