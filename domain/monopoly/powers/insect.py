"""Mandatory, each time you pass GO.

Rule: On passing GO pick a power another player holds. You may use it as well until you next pass GO. You
cannot pick the same one twice running.

Rulings: No copy on the first lap. The other player keeps the power and may be jailed. The copy's mandatory
parts bind you. The old copy ends first, even if you are inactive. After a lap without a copy, any power may
be picked.

Asks: You, L3 (alphabetically first legal).
Secret: None.
Zap: No copy this lap.

Example: Ann goes from 35 to 0, copies proxy and collects $300. Next lap she must pick something else.
"""

from domain.kernel import Event, Flow, Names, phrase
from domain.kernel.words import spoken
from domain.monopoly.hooks import Game, Power
from domain.monopoly.hooks.contexts import Moment
from domain.monopoly.hooks.power import powers_in
from domain.monopoly.model.state import State


class Insect(Power, tag="insect"):
    """Each lap, copy another player's power."""

    def on_new_lap(self, game: Game, moment: Moment) -> Flow[None]:
        if moment.seat != self.holder:
            return
        last = _copy(game)
        if last:
            last.end(game, self.id)
        theirs = {power.id for power in game.state.powers if power.holder != self.holder}
        choices = sorted(theirs - {last.id} if last else theirs)
        options = [
            self.option(phrase("insect.copy", "Copy {power}", power=power), take=(power,))
            for power in choices
        ]
        if command := (
            yield from self.choose(
                game, phrase("insect.question", "Which power do you copy for this lap?"), options
            )
        ):
            game.emit(PowerCopied(self.holder, command.take[0], rule=self.id))
            powers_in(game.state)[-1].on_gained(game)

    def on_gained(self, game: Game) -> None:
        if copy := _copy(game):
            copy.hand_to(game, self.holder, self.id)

    def on_end(self, game: Game) -> None:
        if copy := _copy(game):
            copy.end(game, self.id)


def _copy(game: Game) -> Power | None:
    return next((power for power in powers_in(game.state) if power.copy), None)


class PowerCopied(Event, frozen=True, tag="power_copied"):
    """A fresh copy of a power comes into the game."""

    seat: int
    power: str

    def apply(self, state: State) -> None:
        original = state.held(self.power, copy=False)
        state.powers += (type(original)(owner=self.seat, holder=self.seat, copy=True),)
        state.update_hands()

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} has a copy of {spoken(self.power)} for this lap."
