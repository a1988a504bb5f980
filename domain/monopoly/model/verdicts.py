"""Free text that is meant for an arbiter, and what the arbiter says to it."""

from typing import Annotated, Literal

from msgspec import Meta

from domain.kernel import Command
from domain.kernel.typed import typed
from domain.monopoly.model.board import SeatNumber

Line = Annotated[str, Meta(min_length=1, max_length=200), typed("`words`")]


class Judge(Command, frozen=True, tag="judge"):
    """For the arbiter: answer this player's free-text question, or say that they meet a sealed condition."""

    seat: SeatNumber
    verdict: Literal["yes", "no", "wins"]
