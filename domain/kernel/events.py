"""Events are facts. Folding them gives the state, and the fold decides nothing."""

from collections.abc import Sequence
from typing import Any, ClassVar

import msgspec

Names = Sequence[str]
"""The players' names, by seat."""

ARBITER = -1
"""Stands for the arbiter among seats: as the one asked, or as one who is looking."""


class Event(msgspec.Struct, frozen=True, kw_only=True, tag_field="type", gc=False):
    """One fact. A subclass names its `tag`, and once released keeps its fields and their meaning."""

    rule: str

    discloses: ClassVar[bool] = False
    """Whether this public fact gives a secret away, so that going back past it needs a vote."""

    def apply(self, state: Any) -> None:
        """Fold this fact into the state. An event that only informs changes nothing."""

    def tell(self, names: Names) -> str:
        """The fact as a sentence. It is worked out on demand, and never stored or hashed."""
        raise NotImplementedError

    def visible_to(self, seats: Sequence[int]) -> bool:
        return True

    def puts_out(self) -> int | None:
        """The seat that this fact takes out of the game, and which may therefore dispute it."""
        return None


class Secret(Event, frozen=True, kw_only=True):
    """A fact that only some seats see until the game is finished.

    The others see that *a* secret is there, so whether one is emitted must depend on public facts alone.
    """

    seen_by: tuple[int, ...]

    def visible_to(self, seats: Sequence[int]) -> bool:
        return any(seat in self.seen_by for seat in seats)


class Confidence(Secret, frozen=True, kw_only=True):
    """A secret that the arbiter sees too."""

    def visible_to(self, seats: Sequence[int]) -> bool:
        return ARBITER in seats or super().visible_to(seats)
