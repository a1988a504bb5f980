"""Mandatory, each roll.

Rule: Your higher die counts double. On doubles both do.

Rulings: Doubles are judged on the faces. For a secret roll this use is announced at R2, and the claim is of
the doubled total.

Asks: Nobody.
Secret: None.
Zap: The plain total.

Example: From 0, 2+5 takes Ann to Electric Company (12); 4+4 would take her to 16.
"""

from collections.abc import Sequence
from typing import Any

from domain.kernel import Flow
from domain.monopoly.hooks import Game, Power
from domain.monopoly.hooks.contexts import Throw
from domain.monopoly.pipelines.stakes import Stakes


class Speedster(Power, tag="speedster"):
    """Your higher die counts double."""

    routine = True

    def before_roll(self, game: Game, throw: Throw) -> Flow[None]:
        if throw.secret:
            yield from self._speed_up(game, throw)

    def total_roll(self, game: Game, throw: Throw) -> Flow[None]:
        if throw.seat == self.holder and not throw.secret:
            fast = _doubled(throw.dice)
            deciding = Stakes(game, throw.seat).of_moves(throw.total, fast)
            yield from self._speed_up(game, throw, deciding=deciding, choice=f"{fast} squares")

    def _speed_up(self, game: Game, throw: Throw, **choices: Any) -> Flow[None]:
        if (
            throw.seat == self.holder
            and throw.reckon is not _doubled
            and (yield from self.use(game, **choices))
        ):
            throw.reckon = _doubled


def _doubled(dice: Sequence[int]) -> int:
    return sum(die * 2 if die == max(dice) else die for die in dice)
