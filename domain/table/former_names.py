"""What a record's sentences call each seat. A guest did not make the moves of whoever sat there before."""

from copy import copy

from domain.table.state import TableState


class NamesByRecord:
    """It keeps nothing that the table changes."""

    def __init__(self, state: TableState) -> None:
        self._now = state.names
        self._former = {number: seat.former for number, seat in enumerate(state.seats) if seat.former}

    def at(self, seq: int) -> list[str]:
        """Somebody who has gone has no label, so the seat's number tells them from any namesake."""
        names = copy(self._now) if self._former else self._now
        for number, former in self._former.items():
            then = (f"{name} (seat {number})" for name, last in former if seq <= last)
            names[number] = next(then, names[number])
        return names
