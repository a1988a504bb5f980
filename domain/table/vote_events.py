"""Facts about undoing, disputing and pausing. They fold into `TableState`."""

from typing import Any, Literal

from msgspec import UNSET, UnsetType

from domain.kernel import Event, Names, words
from domain.table.ballot import Ballot
from domain.table.events import TableEvent
from domain.table.state import TableState

Grounds = Literal["alone", "unopposed", "agreed", "faulty", "diverged"]


def listed(names: Names, seats: tuple[int, ...]) -> str:
    """No seats at all stands for the arbiter."""
    return words.listed(names[seat] for seat in seats) if seats else "the arbiter"


class Disputed(TableEvent, Event, frozen=True, tag="disputed"):
    """A seat disputes a record. `holds` is whether deciding it again gave the same record.

    The `reason` of a silenced seat is empty here, and is `confided` instead.
    """

    seat: int
    record: int
    reason: str
    holds: bool

    def apply(self, state: TableState) -> None:
        state.dispute = (state.seq + 1, self.record)

    def tell(self, names: Names) -> str:
        finding = "it holds" if self.holds else "it does not hold"
        reason = f': "{self.reason}"' if self.reason else ", in silence"
        return f"{names[self.seat]} disputes record {self.record}{reason}. Decided again, {finding}."


class DisputeNoted(TableEvent, Event, frozen=True, tag="dispute_noted"):
    """The disputed record has no remedy: it began the game, is already undone, or no move has followed."""

    seat: int

    def apply(self, state: TableState) -> None:
        state.seats[self.seat].spend("dispute")

    def tell(self, names: Names) -> str:
        return "There is nothing to take back, so the dispute is only noted."


class VoteOpened(TableEvent, Event, frozen=True, tag="vote_opened"):
    """The clocks stop while the others are asked."""

    ballot: Ballot

    def apply(self, state: TableState) -> None:
        state.ballot, state.approved = self.ballot, []
        state.before_vote = "playing" if state.status == "suspended" else state.status
        state.become("paused")

    def tell(self, names: Names) -> str:
        ballot = self.ballot
        return f"{names[ballot.seat]} asks {listed(names, ballot.voters)} to {ballot.proposal()}."


class Voted(TableEvent, Event, frozen=True, tag="voted"):
    """A vote that counts for these seats, or with none for the arbiter."""

    seats: tuple[int, ...]
    approve: bool

    def apply(self, state: TableState) -> None:
        if self.approve:
            state.approved.extend(self.seats)

    def tell(self, names: Names) -> str:
        return f"{'Approved' if self.approve else 'Refused'} by {listed(names, self.seats)}."


class VoteClosed(TableEvent, Event, frozen=True, tag="vote_closed"):
    """`against` lists the seats that refused or stayed silent. It is empty if the arbiter did."""

    outcome: Literal["approved", "refused", "unanswered", "withdrawn"]
    against: tuple[int, ...]

    def apply(self, state: TableState) -> None:
        if state.ballot and self.outcome != "approved":
            state.seats[state.ballot.seat].spend(state.ballot.kind)
        state.ballot, state.approved = None, []
        state.become(state.before_vote)

    def tell(self, names: Names) -> str:
        if self.outcome == "unanswered":
            return f"No answer came from {listed(names, self.against)}, so the request is refused."
        return f"The request is {self.outcome}."


class Undone(TableEvent, Event, frozen=True, tag="undone"):
    """The game is again as it was just after record `to`. Its clocks start afresh unless it `keeps_deadlines`."""

    seat: int
    to: int
    grounds: Grounds
    keeps_deadlines: bool | UnsetType = UNSET

    def apply(self, state: TableState) -> None:
        state.fresh_clocks = not self.keeps_deadlines
        if self.grounds == "alone":
            state.seats[self.seat].spend("undo")
        else:
            state.side_moves.begin_step("")
        state.winners, state.accepted, state.corrections = (), [], []
        if state.ballot or state.status == "closing":
            state.ballot = None
            state.become("playing")

    def tell(self, names: Names) -> str:
        why = {
            "alone": f"{names[self.seat]} takes back their move",
            "unopposed": f"At {names[self.seat]}'s request",
            "agreed": "As agreed",
            "faulty": "The record does not hold",
            "diverged": "The rules no longer agree with the log",
        }[self.grounds]
        return f"{why}: the game goes back to just after record {self.to}."


class GamePaused(TableEvent, Event, frozen=True, tag="game_paused"):
    """The clocks stop until any seat resumes."""

    def apply(self, state: TableState) -> None:
        state.become("paused")

    def tell(self, names: Names) -> str:
        return "The game is paused. Any player may resume it."


class CorrectionAgreed(TableEvent, Event, frozen=True, tag="correction_agreed"):
    """A correction waits for the next rest."""

    correction: dict[str, Any]

    def apply(self, state: TableState) -> None:
        state.corrections.append(self.correction)

    def tell(self, names: Names) -> str:
        return "A correction is agreed, and will be made as soon as no move is under way."


class CorrectionSettled(TableEvent, Event, frozen=True, tag="correction_settled"):
    """The oldest waiting correction has been made, or can no longer be."""

    made: bool

    def apply(self, state: TableState) -> None:
        del state.corrections[0]
        if self.made and state.seq + 1 not in state.corrected[-1:]:
            state.corrected.append(state.seq + 1)

    def tell(self, names: Names) -> str:
        return "The correction is made." if self.made else "The correction no longer fits, and is dropped."


VOTE_EVENTS: tuple[type[Event], ...] = (
    Disputed,
    DisputeNoted,
    VoteOpened,
    Voted,
    VoteClosed,
    Undone,
    GamePaused,
    CorrectionAgreed,
    CorrectionSettled,
)
