"""What is within the rules, but may matter to whoever judges a game: a seat that was away, or changed hands.

A new flag is a name in `MEANINGS`, and a case in `Flags._note`.
"""

from domain.kernel import Event
from domain.table.absence_events import GameScored, SeatAbsent, SeatReplaced
from domain.table.events import SeatHanded
from domain.table.labels import labels
from domain.table.record import Record
from records.report import Flag, Report

MEANINGS = {
    "absent": "A seat counted as absent.",
    "replaced": "The others handed a seat to a bot or a guest, or had it forfeit.",
    "scored": "The game could not go on, and was scored as it stood.",
    "stand_in": "A bot played a person's seat.",
}


class Flags:
    """Raises each flag once for a seat, at the first record that calls for it."""

    def __init__(self, report: Report) -> None:
        self._report = report

    def add(self, record: Record) -> None:
        for event in record.events:
            self._note(event, record)

    def _note(self, event: Event, record: Record) -> None:
        match event:
            case SeatAbsent(seat):
                self._raise("absent", record, event, seat)
            case SeatReplaced(seat):
                self._raise("replaced", record, event, seat)
            case GameScored():
                self._raise("scored", record, event)
            case SeatHanded(seat, bot) if bot:
                self._raise("stand_in", record, event, seat)

    def _raise(self, name: str, record: Record, event: Event, seat: int | None = None) -> None:
        report = self._report
        if not any((each.flag, each.seat) == (name, seat) for each in report.flags):
            report.flags.append(Flag(name, event.tell(labels(tuple(report.players))), record.seq, seat))
