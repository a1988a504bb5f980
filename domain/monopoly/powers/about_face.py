"""Optional, once per lap.

Rule: Having rolled, you may go backwards rather than forwards, but never back across GO.

Rulings: Unavailable if the total exceeds your square number. Backing exactly onto GO gives no salary or new
lap. Squares of a skipped side are left out of the count back to GO.

Asks: You, R8 (no).
Secret: None.
Zap: You go forwards.

Example: On 24 Ann rolls 1+3, backs to Free Parking (20) and gains a Zap.
"""

from domain.kernel import Flow, phrase
from domain.monopoly.hooks import Game, Power
from domain.monopoly.hooks.contexts import Throw


class AboutFace(Power, tag="about_face"):
    """Once a lap, move backwards."""

    once_per_lap = True
    wordless = True

    def direct_roll(self, game: Game, throw: Throw) -> Flow[None]:
        if throw.seat != self.holder:
            return
        behind = reversed(range(game.players[throw.seat].position))
        way_back = [square for square in behind if not game.skips(throw.seat, square)]
        if throw.total <= len(way_back):
            square = way_back[throw.total - 1]
            text, options = (
                game.phrase("about_face.question", "Go backwards to {square}?", square=square),
                [self.option(phrase("about_face.use", "Go backwards"), square=square)],
            )
            if (yield from self.offer(game, text, options, facts={"square": square})):
                throw.backwards = throw.stop = True
