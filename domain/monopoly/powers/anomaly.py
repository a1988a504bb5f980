"""Optional, once per lap.

Rule: Cancel the latest dice roll or card draw of any player, yourself included; that player rolls or draws
again.

Rulings: Only before it takes effect. A cancelled double does not count.

Asks: You, R5 and C4 (no).
Secret: None.
Zap: The result stands.

Example: Bob on 35 rolls 1+3 towards Boardwalk. Ann cancels; he rolls 1+2 and pays $75 on 38.
"""

from domain.kernel import Flow, phrase
from domain.monopoly.hooks import Game, Power
from domain.monopoly.hooks.contexts import Drawing, Throw


class Anomaly(Power, tag="anomaly"):
    """Once a lap, cancel a roll or a card."""

    once_per_lap = True

    def after_throw(self, game: Game, throw: Throw) -> Flow[None]:
        text = game.phrase(
            "anomaly.question_roll", "Cancel {seat}'s roll of {roll}?", seat=throw.seat, roll=throw.told()
        )
        options = [self.option(phrase("power.cancel", "Cancel it"), choice="roll again")]
        facts = {"total": throw.total, "doubles": throw.doubles}
        if (yield from self.offer(game, text, options, about=throw.seat, facts=facts)):
            throw.stop = True

    def after_reveal(self, game: Game, drawing: Drawing) -> Flow[None]:
        text = game.phrase(
            "power.cancel_card", "Cancel {seat}'s card? {card}", seat=drawing.seat, card=drawing.card
        )
        options, facts = (
            [self.option(phrase("power.cancel", "Cancel it"), choice="draw again")],
            {"card": drawing.card},
        )
        if (yield from self.offer(game, text, options, about=drawing.seat, facts=facts, topic="card")):
            drawing.stop = True
