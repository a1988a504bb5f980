"""Optional, each move.

Rule: When your roll carries you across a railroad, you may resume counting from the next railroad. On landing
on a railroad you may move to any other. A ride past GO earns salary.

Rulings: Forwards only. A *ride* needs a railroad stepped onto with steps left, on your own roll, and costs no
step. A *hop* ends any forward dice or card move, once, goes clockwise, and replaces the first landing, along
with any card multiplier.

Asks: You, M2 and M3 (no).
Secret: None.
Zap: Ordinary move.

Example: On 3 Ann rolls 2+4, reaches 5, rides to 15 and counts four more to New York (19).
"""

from domain.kernel import Flow, phrase
from domain.monopoly.hooks import Game, Power
from domain.monopoly.hooks.contexts import Journey
from domain.monopoly.model.board import RAILROADS
from domain.monopoly.pipelines import move


class Passenger(Power, tag="passenger"):
    """Ride the railroads."""

    wordless = True

    def on_pass(self, game: Game, journey: Journey) -> Flow[None]:
        if self._at_station(journey) and journey.own_roll and journey.stepped:
            station = move.next_of(game, self.holder, journey.square, RAILROADS)
            text = game.phrase(
                "passenger.question_ride",
                "Ride to {square}, with {steps:count} still to go?",
                square=station,
                steps=journey.steps,
            )
            facts = {"square": journey.square, "steps": journey.steps}
            if (
                yield from self.offer(
                    game, text, [self.option(phrase("passenger.ride", "Ride"), square=station)], facts=facts
                )
            ):
                journey.riding_to = station

    def on_arrive(self, game: Game, journey: Journey) -> Flow[None]:
        if not self._at_station(journey):
            return
        stations = [
            each for each in RAILROADS if each != journey.square and not game.skips(self.holder, each)
        ]
        options = [
            self.option(game.phrase("passenger.hop", "Hop to {square}", square=station), square=station)
            for station in stations
        ]
        text = game.phrase(
            "passenger.question_hop", "Hop from {square} to another railroad?", square=journey.square
        )
        if command := (
            yield from self.offer(game, text, options, facts={"square": journey.square}, topic="hop")
        ):
            journey.laps += command.square < journey.square
            journey.square, journey.multiplier, journey.stop = command.square, None, True

    def _at_station(self, journey: Journey) -> bool:
        boarding = journey.seat == self.holder and not journey.backwards and journey.riding_to is None
        return boarding and journey.square in RAILROADS
