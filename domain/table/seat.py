"""What the table knows of one seat."""

import msgspec

from domain.kernel import StandingAnswer
from domain.table.ballot import Request
from domain.table.signature import SeatKey


class Seat(msgspec.Struct):
    name: str | None = None
    bot: str | None = None
    creator: bool = False
    entropy: str = ""
    standing: list[StandingAnswer] = []
    spent: dict[str, int] = {}
    """How many requests of each kind count against the seat's limits."""
    stand_in: bool = False
    """Whether the bot plays for a person."""
    acted: int = 0
    """The time of play at which its person last sent anything."""
    missed: int = 0
    """The run of timeouts since."""
    absent: bool = False
    vacant: bool = False
    """Whether the others have opened it to a guest."""
    former: tuple[tuple[str, int], ...] = ()
    """Whom guests have replaced here, each with the last record of their time."""
    forfeits: bool = False
    bank_used: int = 0
    put_out: tuple[int, int] | None = None
    """The first and last records of the move that last put it out of the game."""
    commitment: str | None = None
    """To entropy that it has yet to reveal."""
    key: SeatKey | None = None

    @property
    def is_person(self) -> bool:
        return self.name is not None and self.bot is None

    @property
    def has_owner(self) -> bool:
        return self.is_person or self.stand_in

    @property
    def is_free(self) -> bool:
        return self.name is None or self.vacant

    def spend(self, kind: Request) -> None:
        self.spent[kind] = self.spent.get(kind, 0) + 1
