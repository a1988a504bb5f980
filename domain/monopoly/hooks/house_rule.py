"""The base of every house rule."""

from typing import ClassVar, Self

from domain.monopoly.hooks.hooks import Hooks
from domain.monopoly.model.settings import MonopolyOptions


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
