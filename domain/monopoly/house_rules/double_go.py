"""`double_go`: ending a move on GO pays a second salary."""

from typing import Self

from domain.kernel import Flow
from domain.monopoly.hooks import Game, HouseRule
from domain.monopoly.hooks.contexts import Lap, Payment
from domain.monopoly.model.board import SALARY, Board
from domain.monopoly.model.settings import MonopolyOptions
from domain.monopoly.pipelines import payment


class DoubleGo(HouseRule):
    id = "double_go"

    @classmethod
    def chosen_in(cls, options: MonopolyOptions) -> Self | None:
        return cls() if options.house_rules.double_go else None

    def text(self, board: Board) -> str:
        return board.worded("A move that earns a salary and ends on GO earns a second one.")

    def after_salary(self, game: Game, lap: Lap) -> Flow[None]:
        if lap.ends_on_go and game.in_play(lap.seat):
            salary = Payment(None, lap.seat, "salary", self.id)
            salary.reckon("ended_on_go", SALARY, self.id)
            yield from payment.pay(game, salary)
