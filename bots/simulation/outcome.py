"""What is kept of a simulated game."""

from collections.abc import Iterable

import msgspec

from domain.kernel import Event, GameEnded
from domain.monopoly.hooks.power import PowersDealt
from domain.monopoly.model.events.powers import PowerUsed, Zapped
from domain.monopoly.model.events.turns import FirstPlayerChosen

NOTABLE = {GameEnded, FirstPlayerChosen, PowersDealt, PowerUsed, Zapped}


class Outcome(msgspec.Struct, omit_defaults=True):
    game: int
    winners: tuple[int, ...] = ()
    reason: str = ""
    cut_off: bool = False
    """Whether `max_rounds` ended it."""
    rounds: int = 0
    turns: int = 0
    first: int = 0
    hands: list[tuple[str, ...]] = []
    uses: dict[str, int] = {}
    zapped: dict[str, int] = {}
    export: str = ""
    failure: str = ""
    """The traceback, if the game could not be played out."""

    def share_of_win(self, seat: int) -> float:
        return 1 / len(self.winners) if seat in self.winners else 0

    def note(self, events: Iterable[Event], rounds: int, turn: type[Event] | None) -> None:
        """Take in what has happened since the last call, so that a long game's events need not be kept."""
        self.rounds = rounds
        for event in events:
            kind = type(event)
            if kind is turn:
                self.turns += 1
            elif kind in NOTABLE:
                self._note(event)

    def _note(self, event: Event) -> None:
        match event:
            case PowerUsed(power=power):
                self.uses[power] = self.uses.get(power, 0) + 1
            case Zapped(power=power):
                self.zapped[power] = self.zapped.get(power, 0) + 1
            case PowersDealt(powers=powers):
                self.hands.append(tuple(sorted(powers)))
            case FirstPlayerChosen(seat=seat):
                self.first = seat
            case GameEnded(winners, reason):
                self.winners, self.reason = winners, reason
                self.cut_off = not winners or reason.startswith("richest after")
