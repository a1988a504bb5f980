"""A request that is put to the table."""

from typing import Any, Literal

import msgspec
from msgspec import UNSET, UnsetType

from domain.kernel import Names
from domain.table.commands import Successor

Request = Literal["undo", "dispute", "pause", "replace"]


class Ballot(msgspec.Struct, frozen=True):
    """What a seat has asked for: to go back `to` a record, to make a `correction`, to pause, or to replace a seat.

    `record` is the one disputed. With no `voters`, the arbiter decides. If it is `personal`, no stand-in bot agrees
    for a voter. `replaces` is the seat that is away.
    """

    kind: Request
    seat: int
    voters: tuple[int, ...]
    to: int | None = None
    record: int | None = None
    correction: dict[str, Any] | None = None
    personal: bool | UnsetType = UNSET
    replaces: int | UnsetType = UNSET
    successor: Successor | UnsetType = msgspec.field(default=UNSET, name="with")

    @property
    def replaced_seat(self) -> int:
        assert self.replaces is not UNSET, "only a request to replace a seat names one"
        return self.replaces

    def proposal(self) -> str:
        if self.correction is not None:
            return "correct the position"
        return "pause the game" if self.to is None else f"go back to just after record {self.to}"

    def replacement(self, names: Names, *, empty: bool) -> str:
        if empty:
            return "give an empty seat to a bot" if self.successor == "bot" else "start with one player fewer"
        name = names[self.replaced_seat]
        if self.successor == "forfeit":
            return f"play on without {name}, who would be out of the game"
        return f"hand the seat of {name} to {'a bot' if self.successor == 'bot' else 'a guest, for good'}"


class Motion(msgspec.Struct):
    """The open request to replace a seat, made by record `seq`. Unlike the others, it does not pause play."""

    ballot: Ballot
    seq: int
    time: int = 0
    approved: list[int] = []
