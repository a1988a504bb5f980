"""Facts about seats that are slow or away, and what becomes of them. They fold into `TableState`."""

from typing import Literal

import msgspec

from domain.kernel import Event, Names
from domain.kernel.words import listed
from domain.table.ballot import Ballot, Motion
from domain.table.commands import Successor
from domain.table.events import TableEvent
from domain.table.state import TableState


class TimeBankUsed(TableEvent, Event, frozen=True, tag="time_bank_used"):
    """A seat has drawn on its reserve."""

    seat: int
    milliseconds: int

    def apply(self, state: TableState) -> None:
        state.seats[self.seat].bank_used += self.milliseconds

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} uses {self.milliseconds / 1000:.1f} seconds of their time bank."


class SeatAbsent(TableEvent, Event, frozen=True, tag="seat_absent"):
    """A seat counts as absent until its owner acts."""

    seat: int
    cause: Literal["timeouts", "silence"]

    def apply(self, state: TableState) -> None:
        state.seats[self.seat].absent = True

    def tell(self, names: Names) -> str:
        cause = (
            "keeps running out of time" if self.cause == "timeouts" else "has left a question open too long"
        )
        return f"{names[self.seat]} {cause}, and counts as absent."


class SeatReturned(TableEvent, Event, frozen=True, tag="seat_returned"):
    """An absent seat's owner has acted. It is no longer open to a guest."""

    seat: int

    def apply(self, state: TableState) -> None:
        seat = state.seats[self.seat]
        seat.absent = seat.vacant = False

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} is back."


class ReplacementAsked(TableEvent, Event, frozen=True, tag="replacement_asked"):
    """The others are asked to replace a seat that is away, or still `empty`. Play goes on meanwhile."""

    ballot: Ballot
    empty: bool

    def apply(self, state: TableState) -> None:
        state.motion = Motion(self.ballot, state.seq + 1)

    def tell(self, names: Names) -> str:
        return f"{names[self.ballot.seat]} asks to {self.ballot.replacement(names, empty=self.empty)}."


class ReplacementVoted(TableEvent, Event, frozen=True, tag="replacement_voted"):
    """A vote on replacing a seat, which counts for these seats."""

    seats: tuple[int, ...]
    approve: bool

    def apply(self, state: TableState) -> None:
        if state.motion and self.approve:
            state.motion.approved.extend(self.seats)

    def tell(self, names: Names) -> str:
        return f"{'Approved' if self.approve else 'Refused'} by {listed(names[seat] for seat in self.seats)}."


class ReplacementFailed(TableEvent, Event, frozen=True, tag="replacement_failed"):
    """The request is closed, and counts against its sender's limit. It lapses when it is no longer needed."""

    outcome: Literal["refused", "unanswered", "withdrawn", "lapsed"]

    def apply(self, state: TableState) -> None:
        if state.motion:
            state.seats[state.motion.ballot.seat].spend("replace")
        state.motion = None

    def tell(self, names: Names) -> str:
        ending = {"unanswered": "gets no answer", "lapsed": "lapses"}.get(self.outcome, f"is {self.outcome}")
        return f"The request to replace a seat {ending}."


class SeatReplaced(TableEvent, Event, frozen=True, tag="seat_replaced"):
    """A seat goes to a bot, is open to a guest, or forfeits: by the others' vote, or under the rule `arbiter`."""

    seat: int
    successor: Successor = msgspec.field(name="with")
    empty: bool = False

    def apply(self, state: TableState) -> None:
        seat = state.seats[self.seat]
        seat.vacant, seat.forfeits, state.motion = (
            self.successor == "invite",
            self.successor == "forfeit",
            None,
        )

    def tell(self, names: Names) -> str:
        if self.empty:
            fate = "the bot plays it" if self.successor == "bot" else "it forfeits"
            return f"Nobody has come for that seat, so {fate}."
        who, s = ("The arbiter", "s") if self.rule == "arbiter" else ("The others", "")
        return {
            "bot": f"{who} hand{s} the seat of {names[self.seat]} to a bot.",
            "invite": f"{who} open{s} the seat of {names[self.seat]} to a guest.",
            "forfeit": f"The arbiter rules that {names[self.seat]} forfeits."
            if s
            else f"The others play on without {names[self.seat]}, who forfeits.",
        }[self.successor]


class GuestSeated(TableEvent, Event, frozen=True, tag="guest_seated"):
    """A guest takes over a seat as it stands. The dice are as they were: a guest brings no entropy."""

    seat: int
    name: str
    previous: str

    def apply(self, state: TableState) -> None:
        seat = state.seats[self.seat]
        seat.former += ((self.previous, state.seq),)
        seat.name, seat.bot, seat.standing, seat.key = self.name, None, [], None
        seat.creator = seat.stand_in = seat.absent = seat.vacant = False

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} takes over the seat of {self.previous}, who is absent."


class GameScored(TableEvent, Event, frozen=True, tag="game_scored"):
    """A game that cannot go on is scored as it stands."""

    winners: tuple[int, ...]
    reason: str

    def tell(self, names: Names) -> str:
        best = (
            f"in favour of {listed(names[seat] for seat in self.winners)}"
            if self.winners
            else "with no winner"
        )
        return f"The game is scored as it stands, {best}: {self.reason}."


ABSENCE_EVENTS: tuple[type[Event], ...] = (
    TimeBankUsed,
    SeatAbsent,
    SeatReturned,
    ReplacementAsked,
    ReplacementVoted,
    ReplacementFailed,
    SeatReplaced,
    GuestSeated,
    GameScored,
)
