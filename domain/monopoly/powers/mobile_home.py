"""Mandatory, each landing on you.

Rule: Your token is a house. Another player landing on the street where you stand pays you as though you owned
it with one more house. With a hotel, add together the street's hotel and one-house rents. Any other owner
gets nothing. Not advised with two or three players.

Rulings: It applies even if the street is unowned (it may be bought afterwards), mortgaged or the lander's
own. Four houses charge as a hotel. This is rent.

Asks: Nobody.
Secret: None.
Zap: N1 continues without you.

Example: Ann stands on Cat's New York (19), which has a hotel. Bob lands and pays Ann $1,080.
"""

from domain.kernel import Flow
from domain.monopoly.hooks import Game, Power
from domain.monopoly.hooks.contexts import Rent
from domain.monopoly.model.board import HOTEL, STREETS


class MobileHome(Power, tag="mobile_home"):
    """Your token is a house."""

    needs_four_players = True

    def find_collector(self, game: Game, rent: Rent) -> Flow[None]:
        if rent.collector is not None or rent.payer == self.holder or rent.square not in STREETS:
            return
        at_home = game.players[self.holder].position == rent.square
        if at_home and (yield from self.use(game, seat=rent.payer, square=rent.square)):
            rent.collector = self.holder
            rent.mark(self)

    def rate_street(self, game: Game, rent: Rent) -> None:
        if rent.marked(self):
            rents = game.board[rent.square].rents
            amount = rents[HOTEL] + rents[1] if rent.level == HOTEL else rents[rent.level + 1]
            rent.change("set", amount, self.id)
            rent.level += 1
