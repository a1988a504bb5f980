"""`deal_deeds`: each player starts with deeds, dealt free."""

from dataclasses import dataclass
from typing import Self

from domain.kernel import Invalid, phrase
from domain.monopoly.hooks import Game, HouseRule
from domain.monopoly.hooks.contexts import Start
from domain.monopoly.model.board import PROPERTIES, Board
from domain.monopoly.model.events.property import DeedMoved
from domain.monopoly.model.settings import MonopolyOptions, MonopolyScenario
from domain.monopoly.model.words import counted

NEED_THE_BANKS_DEEDS = ("laser", "realtor", "snatcher")


@dataclass
class DealDeeds(HouseRule):
    id = "deal_deeds"
    each: int

    @classmethod
    def chosen_in(cls, options: MonopolyOptions) -> Self | None:
        return cls(each) if (each := options.house_rules.deal_deeds) else None

    def text(self, board: Board) -> str:
        return f"Each player is dealt {counted(self.each, 'deed')} at the start, free."

    def check(self, seats: int, scenario: MonopolyScenario) -> None:
        if self.each * seats > (left := _unowned(scenario)):
            raise Invalid(
                phrase(
                    "deal_deeds.too_many",
                    "The Bank has {left} deeds, so `deal_deeds` can be at most {most} for {players} players.",
                    left=left,
                    most=left // seats,
                    players=seats,
                ),
                rule=self.id,
            )

    def idle_powers(self, seats: int, scenario: MonopolyScenario) -> tuple[str, ...]:
        return NEED_THE_BANKS_DEEDS if self.each * seats == _unowned(scenario) else ()

    def at_start(self, game: Game, start: Start) -> None:
        """Where a power has taken deeds and too few are left, its holder is the one who goes short."""
        state = game.state
        seats = state.in_order_from(state.turn.seat)
        left = [deed.square for deed in state.deeds_of(None)]
        taken = [deed.owner for deed in state.properties if deed.square not in start.deeds_given]
        turns = sorted(
            (taken.count(seat) + dealt, place, seat)
            for place, seat in enumerate(seats)
            for dealt in range(self.each)
        )
        for *_, seat in turns[: len(left)]:
            left.remove(square := game.chance.pick("deeds", left))
            game.emit(DeedMoved(square, None, seat, rule=self.id))


def _unowned(scenario: MonopolyScenario) -> int:
    return len(PROPERTIES) - sum(deed.owner is not None for deed in scenario.properties)
