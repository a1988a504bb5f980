"""Optional, once per lap.

Rule: Having rolled, you may make another player move by that number, with the usual costs and rewards. This
replaces your turn, except that doubles still let you roll again.

Rulings: The target must be out of Jail, moves forwards and makes their own decisions. It is not their roll,
so no speedster, about_face, ride or skipper stop of theirs applies. You still get T6.

Asks: You, R8 (no).
Secret: None.
Zap: You move.

Example: Ann rolls 1+3 and sends Bob from 35 to her Boardwalk. He pays $50; she stays put.
"""

from domain.kernel import Flow, phrase
from domain.monopoly.hooks import Game, Power
from domain.monopoly.hooks.contexts import Throw


class Tram(Power, tag="tram"):
    """Once a lap, have another player move by your roll."""

    once_per_lap = True

    def direct_roll(self, game: Game, throw: Throw) -> Flow[None]:
        if throw.seat != self.holder:
            return
        free = [seat for seat in game.state.others(self.holder) if not game.players[seat].in_jail]
        options = [
            self.option(game.phrase("tram.move", "Move {seat}", seat=seat), seat=seat) for seat in free
        ]
        text = phrase("tram.question", "Have another player move {total} instead of you?", total=throw.total)
        if command := (yield from self.offer(game, text, options, facts={"total": throw.total})):
            throw.mover, throw.stop = command.seat, True
