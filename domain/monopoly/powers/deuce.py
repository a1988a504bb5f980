"""Optional, once per scheduled turn.

Rule: When your turn is complete you may take a second. Between the two, you alone may trade or buy buildings.

Rulings: Others may only answer your proposals. There is no third turn. The doubles count restarts.
Unavailable after a bomb cancels your turn.

Asks: You, T7 (yes).
Secret: None.
Zap: No second turn.

Example: Ann goes from 0 to Baltic (3) and buys it for $60, then starts again, rolls 2+4 and buys Connecticut
(9) for $120.
"""

from domain.kernel import Flow, phrase
from domain.monopoly.hooks import Game, Power
from domain.monopoly.hooks.contexts import Moment


class Deuce(Power, tag="deuce"):
    """Take a second turn."""

    wordless = True
    routine = True
    automatic = ("power",)

    def after_turn(self, game: Game, moment: Moment) -> Flow[None]:
        turn = game.state.turn
        if moment.seat == self.holder and turn.scheduled and not turn.cancelled:
            moment.stop = bool(
                (
                    yield from self.offer(
                        game, phrase("deuce.question", "Take a second turn?"), default=self.using()
                    )
                )
            )
