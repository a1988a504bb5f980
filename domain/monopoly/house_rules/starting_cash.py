"""`starting_cash`: everybody starts with another sum."""

from dataclasses import dataclass
from typing import Self

from domain.kernel import Event, Names
from domain.monopoly.hooks import Game, HouseRule
from domain.monopoly.hooks.contexts import Start
from domain.monopoly.model.board import STARTING_CASH, Board
from domain.monopoly.model.settings import MonopolyOptions
from domain.monopoly.model.state import State
from domain.monopoly.model.words import money


@dataclass
class StartingCash(HouseRule):
    id = "starting_cash"
    cash: int

    @classmethod
    def chosen_in(cls, options: MonopolyOptions) -> Self | None:
        cash = options.house_rules.starting_cash
        return None if cash == STARTING_CASH else cls(cash)

    def text(self, board: Board) -> str:
        return f"Each player starts with {board.money(self.cash)}, not {board.money(STARTING_CASH)}."

    def at_start(self, game: Game, start: Start) -> None:
        for seat in game.state.alive():
            if seat not in start.cash_given:
                game.emit(StartingCashSet(seat, self.cash, rule=self.id))


class StartingCashSet(Event, frozen=True, tag="starting_cash_set"):
    """A player starts with the sum that the table chose."""

    seat: int
    cash: int

    def apply(self, state: State) -> None:
        state.players[self.seat].cash = self.cash

    def tell(self, names: Names) -> str:
        return f"By a house rule, {names[self.seat]} starts with {money(names, self.cash)}."
