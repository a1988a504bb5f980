"""Who is asking."""

import msgspec

from domain.kernel import ARBITER, Refusal
from domain.table.signature import Signature


class NotYours(Refusal):
    code = "not_yours"


class Caller(msgspec.Struct, frozen=True):
    """The seats that a token holds. A spectator holds none, and neither does the arbiter."""

    seats: tuple[int, ...] = ()
    arbiter: bool = False
    acting: int | None = None
    """The seat named by `as`. A vote still counts for them all."""
    signature: Signature | None = None
    """It goes into the record as it is."""

    @property
    def eyes(self) -> tuple[int, ...]:
        """Whose secrets the caller may see."""
        return (*self.seats, ARBITER) if self.arbiter else self.seats

    @property
    def candidates(self) -> tuple[int, ...]:
        """The seats that a command may be from."""
        return self.seats if self.acting is None else (self.acting,)
