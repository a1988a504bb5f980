"""Optional, each landing.

Rule: On landing on an unbuilt property of your own, you may exchange it for any unbuilt property of another
player.

Rulings: They cannot refuse. You must have owned it on arrival. Your token stays.

Asks: You, L5 (no).
Secret: None.
Zap: No exchange.

Example: Ann lands on her Baltic (3) and exchanges it for Bob's Boardwalk, paying $0.
"""

from domain.kernel import Flow
from domain.monopoly.hooks import Game, Power
from domain.monopoly.hooks.contexts import Landing
from domain.monopoly.pipelines import forced


class Trader(Power, tag="trader"):
    """Swap the property of yours that you land on for anyone else's."""

    def after_landing(self, game: Game, landing: Landing) -> Flow[None]:
        mine = landing.square
        if not landing.seat == self.holder == landing.owner_on_arrival == game.state.owner(mine):
            return
        options = [
            self.option(
                game.phrase("trader.take", "Take {seat}'s {square}", seat=seat, square=square),
                seat=seat,
                square=square,
            )
            for seat in (game.state.others(self.holder) if forced.can_take(game, mine) else ())
            for square in forced.takeable(game, seat)
        ]
        if command := (
            yield from self.offer(
                game,
                game.phrase("trader.question", "Exchange {square}?", square=mine),
                options,
                facts={"square": mine},
            )
        ):
            forced.take(game, command.square, self.holder, self.id)
            forced.take(game, mine, command.seat, self.id)
