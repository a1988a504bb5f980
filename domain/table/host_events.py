"""What those who run a game without playing in it have done. These facts fold into `TableState`."""

from domain.kernel import Event, Names
from domain.table.commands import Credential, Host
from domain.table.events import TableEvent
from domain.table.state import TableState


class Reissued(TableEvent, Event, frozen=True, tag="reissued"):
    """A host has been given a seat's new token or invite, to pass on. The old one no longer works."""

    seat: int
    what: Credential
    by: Host

    def tell(self, names: Names) -> str:
        return f"The {self.by} issues a new {self.what} for {names[self.seat]}."


class PausedByArbiter(TableEvent, Event, frozen=True, tag="paused_by_arbiter"):
    """The clocks stop until the arbiter resumes."""

    def apply(self, state: TableState) -> None:
        state.become("paused")
        state.held = True

    def tell(self, names: Names) -> str:
        return "The arbiter pauses the game."


HOST_EVENTS: tuple[type[Event], ...] = (Reissued, PausedByArbiter)
