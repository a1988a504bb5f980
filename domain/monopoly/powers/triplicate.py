"""Optional, once per lap.

Rule: On your turn you may throw three dice and take any two as your roll.

Rulings: Declare before throwing. It covers one roll; only the kept pair can be doubles. Name the pair with
`choice`, lower die first: `"1+4"`.

Asks: You, R2 (no), and which pair (the highest two).
Secret: None.
Zap: Two dice.

Example: On 35 Ann throws 1, 3, 4, keeps 1+4 and collects $200 on GO.
"""

from itertools import combinations

from domain.kernel import Flow, Told, phrase
from domain.monopoly.hooks import Game, Power
from domain.monopoly.hooks.contexts import Throw
from domain.monopoly.model.events.movement import DiceHidden, DiceSet


class Triplicate(Power, tag="triplicate"):
    """Once a lap, throw three dice and keep two."""

    once_per_lap = True
    wordless = True

    def before_roll(self, game: Game, throw: Throw) -> Flow[None]:
        if (
            throw.seat == self.holder
            and throw.count == 2
            and (yield from self.offer(game, phrase("triplicate.question", "Throw three dice?")))
        ):
            throw.count = 3
            throw.mark(self)

    def after_throw(self, game: Game, throw: Throw) -> Flow[None]:
        if not throw.marked(self):
            return
        pairs = {
            f"{low}+{high}": (low, high) for high, low in combinations(sorted(throw.dice, reverse=True), 2)
        }
        options = [
            self.option(phrase("triplicate.keep", "Keep {dice}", dice=Told(pairs[pair], pair)), choice=pair)
            for pair in pairs
        ]
        command = yield from self.ask(
            game,
            phrase("triplicate.question_keep", "Which two dice do you keep?"),
            options,
            options[0].command,
            secret=throw.secret,
            topic="keep",
        )
        throw.dice = pairs[command.choice]
        if throw.secret:
            game.emit(DiceHidden(throw.seat, throw.dice, seen_by=(throw.seat,), rule=self.id))
        else:
            game.emit(DiceSet(throw.seat, throw.dice, rule=self.id))
