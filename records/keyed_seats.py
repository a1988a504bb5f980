"""What an audit says of the seats that have keys, and whether those are the keys that their players kept."""

from collections.abc import Collection, Mapping

from domain.kernel import Event
from domain.table.absence_events import GuestSeated, SeatReplaced
from domain.table.events import SeatLeft, TimedOut
from domain.table.key_events import KeyChanged, KeyRegistered
from domain.table.record import Record
from records.report import KeyedSeat, Problem, Report

NOTED = (KeyRegistered, KeyChanged, SeatLeft, SeatReplaced, GuestSeated, TimedOut)


class KeyedSeats:
    """Keeps `report.keyed`."""

    def __init__(self, report: Report) -> None:
        self._report = report

    def add(self, record: Record) -> None:
        if record.signature and (keyed := self._of(record.signature.seat)):
            keyed.signed += 1

    def note(self, event: Event, record: Record) -> bool:
        """Whether the event takes a seat away from its key without that key's consent."""
        assert isinstance(event, NOTED)
        keyed = self._of(event.seat)
        match event:
            case KeyRegistered() | KeyChanged():
                self._new_key(keyed, event, record)
                return isinstance(event, KeyChanged) and not record.signature
            case SeatLeft() if keyed:
                self._report.keyed.remove(keyed)
            case TimedOut() if keyed:
                keyed.timeouts += 1
            case GuestSeated() if keyed and keyed.key:
                keyed.key = None
                if not any(isinstance(each, KeyRegistered) for each in record.events):
                    keyed.unkeyed_from = keyed.unkeyed_from or record.seq
                return True
            case SeatReplaced(successor="bot") if keyed and keyed.key:
                keyed.unkeyed_from = keyed.unkeyed_from or record.seq
                return True
        return False

    def _new_key(self, keyed: KeyedSeat | None, event: KeyRegistered | KeyChanged, record: Record) -> None:
        if keyed is None:
            late = isinstance(event, KeyChanged) or any(
                isinstance(each, GuestSeated) for each in record.events
            )
            keyed = KeyedSeat(event.seat, None, unkeyed_from=1 if late else None)
            self._report.keyed.append(keyed)
        keyed.key = event.key
        if event.key is None:
            keyed.unkeyed_from = keyed.unkeyed_from or record.seq
        elif not record.signature:
            keyed.introduced.append(event.key)

    def _of(self, seat: int) -> KeyedSeat | None:
        return next((each for each in self._report.keyed if each.seat == seat), None)


def check_pins(report: Report, pins: Mapping[int, Collection[str]]) -> Problem | None:
    """All that a pinned seat did was signed by one of these keys, or by a key that they signed for."""
    for seat, keys in sorted(pins.items()):
        keyed, wanted = next((each for each in report.keyed if each.seat == seat), None), " or ".join(keys)
        if keyed is None:
            return Problem("seat_key", f"Seat {seat} has no key.", expected=wanted)
        if stranger := next((key for key in keyed.introduced if key not in keys), None):
            return Problem(
                "seat_key", f"Another key has signed for seat {seat}.", None, None, wanted, stranger
            )
        if (record := keyed.unkeyed_from) is not None:
            return Problem(
                "seat_key", f"From record {record}, seat {seat} could be played with no key.", record
            )
    return None
