"""Facts about the seats' own keys. They fold into `TableState`."""

from msgspec.structs import replace

from domain.kernel import Event, Names
from domain.table.events import TableEvent
from domain.table.record import Record
from domain.table.signature import SeatKey
from domain.table.state import TableState


class KeyRegistered(TableEvent, Event, frozen=True, tag="key_registered"):
    """Whoever has just taken the seat will sign its commands with this Ed25519 key."""

    seat: int
    key: str

    def apply(self, state: TableState) -> None:
        state.seats[self.seat].key = SeatKey(self.key, state.seq + 1)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} will sign their moves."


class KeyChanged(TableEvent, Event, frozen=True, tag="key_changed"):
    """A seat has another key, or none. `signed` is whether its old key agreed."""

    seat: int
    key: str | None
    signed: bool

    def apply(self, state: TableState) -> None:
        state.seats[self.seat].key = SeatKey(self.key, state.seq + 1) if self.key else None

    def tell(self, names: Names) -> str:
        change = "signs with a new key" if self.key else "stops signing"
        return f"{names[self.seat]} {change}{'' if self.signed else ', and no earlier key vouches for that'}."


KEY_EVENTS: tuple[type[Event], ...] = (KeyRegistered, KeyChanged)


def note_signature(state: TableState, record: Record) -> None:
    if signature := record.signature:
        for number, seat in enumerate(state.seats):
            if number == signature.seat and seat.key and seat.key.since < record.seq:
                seat.key = replace(seat.key, last=signature, last_record=record.seq)
