"""Entropy that is committed to when a seat is taken, and revealed once all are. Nobody can then choose the dice."""

from domain.kernel import Event, Names
from domain.kernel.words import listed
from domain.table.events import TableEvent
from domain.table.state import TableState


class EntropyCommitted(TableEvent, Event, frozen=True, tag="entropy_committed"):
    """A seat binds itself to 32 secret bytes, by their SHA-256."""

    seat: int
    commitment: str

    def apply(self, state: TableState) -> None:
        state.seats[self.seat].commitment = self.commitment

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} seals a share of the dice."


class RevealsAsked(TableEvent, Event, frozen=True, tag="reveals_asked"):
    """Every seat is taken, and can no longer be left. The game starts when these seats have revealed."""

    seats: tuple[int, ...]

    def apply(self, state: TableState) -> None:
        state.become("waiting")  # again, which starts the clock and names the prompts

    def tell(self, names: Names) -> str:
        return f"The table is full, and waits for the sealed dice of {listed(names[n] for n in self.seats)}."


class EntropyRevealed(TableEvent, Event, frozen=True, tag="entropy_revealed"):
    """What a seat committed to. It is mixed into the dice."""

    seat: int
    value: str

    def apply(self, state: TableState) -> None:
        seat = state.seats[self.seat]
        seat.entropy, seat.commitment = self.value, None

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} reveals their share of the dice."


class EntropyWithheld(TableEvent, Event, frozen=True, tag="entropy_withheld"):
    """A seat has declined to reveal, or has run out of time."""

    seat: int

    def apply(self, state: TableState) -> None:
        state.seats[self.seat].commitment = None

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} has not revealed their share of the dice, so the game does without it."


REVEAL_EVENTS: tuple[type[Event], ...] = (EntropyCommitted, RevealsAsked, EntropyRevealed, EntropyWithheld)


def yet_to_reveal(state: TableState) -> tuple[int, ...]:
    """Nobody, until every seat is taken."""
    if state.status != "waiting" or any(seat.name is None for seat in state.seats):
        return ()
    return tuple(number for number, seat in enumerate(state.seats) if seat.commitment)
