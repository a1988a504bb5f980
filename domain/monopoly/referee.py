"""Joins the pipelines to the kernel."""

from collections.abc import Iterable, Sequence

from domain.kernel import Ask, Command, Flow, Option, Preview, Prompt
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.power import power_classes
from domain.monopoly.model.commands import RaiseHand, Resign, Use
from domain.monopoly.model.settings import MonopolyCorrection, MonopolyScenario
from domain.monopoly.pipelines import arbitration, bankruptcy, managing, setup, turn, unasked
from domain.monopoly.pipelines import correction as remedy
from domain.monopoly.view import MonopolyView, view


class Referee(Game):
    resignation = Resign()
    sure_actions = frozenset({RaiseHand, Resign})

    def begin(self, scenario: MonopolyScenario | None) -> Flow[None]:
        return setup.begin(self, scenario or MonopolyScenario())

    def play(self) -> Flow[None]:
        return turn.play(self)

    def view(self, seats: Sequence[int]) -> MonopolyView:
        return view(self, seats)

    def worth(self, seat: int) -> int:
        return bankruptcy.net_worth(self, seat)

    def actions(self, seat: int, waiting: Ask) -> Iterable[Option]:
        return unasked.actions(self, seat, waiting)

    def act(self, seat: int, command: Command, waiting: Ask) -> Flow[None] | None:
        return unasked.act(self, seat, command, waiting)

    def preview(self, prompt: Prompt, command: Command) -> Preview | None:
        return managing.preview(self, prompt.seat, command)

    def is_secret(self, command: Command) -> bool:
        power = power_classes(self.rules).get(command.power) if isinstance(command, Use) else None
        return power is not None and power.acts_in_secret

    def hear(self, seat: int, text: str, waiting: Ask) -> Flow[None] | None:
        return unasked.hear(self, seat, text, waiting)

    def gags(self, seat: int) -> bool:
        return bool(self.listeners[Hooks.gags]) and any(self.query(Hooks.gags, seat))

    def arbiter_actions(self) -> Iterable[Option]:
        return arbitration.actions(self)

    def arbitrate(self, command: Command) -> Flow[None] | None:
        return arbitration.act(self, command)

    def check_correction(self, correction: MonopolyCorrection) -> None:
        remedy.check(self, correction)

    def correct(self, correction: MonopolyCorrection) -> Flow[None]:
        remedy.correct(self, correction)
        yield from self.settled()
