"""Powers with a standing choice, which their holder turns on and off in public, at any time."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar, cast

from domain.kernel import Ask, Event, Flow, Names, Option, Told
from domain.kernel.words import spoken
from domain.monopoly.hooks.game import Game
from domain.monopoly.hooks.power import Power
from domain.monopoly.hooks.questions import SWITCH_POSITIONS
from domain.monopoly.model.commands import Use
from domain.monopoly.model.state import State

_SWITCHABLE: list[type["WithSwitch"]] = []
"""Only for the wording of `PowerSwitched`, which names its power by id."""


class WithSwitch(Power, kw_only=True):
    """A subclass declares the field `switched_on`, with the position that a new holder finds it in."""

    if TYPE_CHECKING:
        switched_on: bool = True

    switch: ClassVar[str]
    """What is being switched, to follow the words "turn on"."""

    def __init_subclass__(cls) -> None:
        _SWITCHABLE.append(cls)

    def on_gained(self, game: Game) -> None:
        usual = type(self)(owner=self.owner, holder=self.holder).switched_on
        if self.switched_on != usual:
            game.emit(PowerSwitched(self.holder, self.id, self.copy, usual, rule=self.id))

    def actions(self, game: Game, seat: int, waiting: Ask) -> Iterator[Option]:
        if seat == self.holder:
            position = "off" if self.switched_on else "on"
            yield self.option(
                game.phrase(
                    "switch.turn",
                    "Turn {position} {switch}",
                    position=position,
                    switch=Told(self.id, self.switch),
                ),
                choice=position,
            )

    def act(self, game: Game, command: Use, waiting: Ask) -> Flow[None] | None:
        if command.choice not in SWITCH_POSITIONS:
            return None
        return game.emitting(
            PowerSwitched(self.holder, self.id, self.copy, command.choice == "on", rule=self.id)
        )


class Switchable(WithSwitch, kw_only=True):
    switched_on: bool = True


class PowerSwitched(Event, frozen=True, tag="power_switched"):
    """A power's standing choice is turned on or off."""

    seat: int
    power: str
    copy: bool
    on: bool

    def apply(self, state: State) -> None:
        cast(WithSwitch, state.held(self.power, self.copy)).switched_on = self.on

    def tell(self, names: Names) -> str:
        switch = next(each.switch for each in _SWITCHABLE if each.__struct_config__.tag == self.power)
        return f"{names[self.seat]} turns {'on' if self.on else 'off'} {switch} ({spoken(self.power)})."
