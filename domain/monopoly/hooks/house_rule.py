"""The base of every house rule."""

import inspect
from typing import ClassVar, Self

from domain.monopoly.hooks.hooks import Hooks
from domain.monopoly.model.board import Board
from domain.monopoly.model.rules import Rules
from domain.monopoly.model.settings import MonopolyOptions, MonopolyScenario


class HouseRule(Hooks):
    """Hooks with no seat: they work for the whole game, and cannot be Zapped.

    A house rule holds only its setting. What it remembers belongs in the state, and changes through events.
    """

    id: ClassVar[str]

    @property
    def rule(self) -> str:
        return self.id

    @classmethod
    def chosen_in(cls, options: MonopolyOptions) -> Self | None:
        """The rule as this table has set it; None if the table plays without it."""
        raise NotImplementedError

    def text(self, board: Board) -> str:
        """The rule as this table has set it, for its players."""
        return inspect.getdoc(self) or ""

    def check(self, seats: int, scenario: MonopolyScenario) -> None:
        """Refuse a setting that is impossible at this table."""

    def idle_powers(self, seats: int, scenario: MonopolyScenario) -> tuple[str, ...]:
        """The powers that it leaves with nothing to do, which are not dealt."""
        return ()


def chosen_house_rules(rules: Rules, options: MonopolyOptions) -> list[HouseRule]:
    return [chosen for each in rules.house_rules if (chosen := each.chosen_in(options))]
