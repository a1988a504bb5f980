"""`end_at_bankruptcy`: the game ends when so many players are out."""

from dataclasses import dataclass
from typing import Self

from domain.kernel import Invalid, phrase
from domain.monopoly.hooks import Game, HouseRule
from domain.monopoly.hooks.contexts import Moment
from domain.monopoly.model.board import Board
from domain.monopoly.model.settings import MonopolyOptions, MonopolyScenario
from domain.monopoly.pipelines import bankruptcy

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")


@dataclass
class EndAtBankruptcy(HouseRule):
    id = "end_at_bankruptcy"
    count: int

    @classmethod
    def chosen_in(cls, options: MonopolyOptions) -> Self | None:
        return cls(count) if (count := options.house_rules.end_at_bankruptcy) else None

    def text(self, board: Board) -> str:
        return f"The game ends at the {ORDINALS[self.count - 1]} bankruptcy, and the richest player wins."

    def check(self, seats: int, scenario: MonopolyScenario) -> None:
        if self.count >= seats:
            raise Invalid(
                phrase(
                    "end_at_bankruptcy.too_many",
                    "With {players} players, `end_at_bankruptcy` can be at most {most}.",
                    players=seats,
                    most=seats - 1,
                ),
                rule=self.id,
            )

    def after_bankruptcy(self, game: Game, moment: Moment) -> None:
        if len(game.players) - len(game.state.alive()) >= self.count:
            bankruptcy.end_on_worth(game, f"richest at the {ORDINALS[self.count - 1]} bankruptcy")
