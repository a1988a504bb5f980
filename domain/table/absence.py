"""Who is away: a seat that keeps running out of time, or that has left a question open for too long."""

from msgspec import UNSET

from domain.kernel import Match, Prompt
from domain.table.absence_events import SeatAbsent, SeatReturned
from domain.table.clock_presets import absence_seconds
from domain.table.commands import Chat
from domain.table.draft import Draft
from domain.table.events import TimedOut
from domain.table.state import TableState


def time_out(draft: Draft, prompt: Prompt) -> None:
    seat, run = draft.state.seats[prompt.seat], draft.rules.absent_after_timeouts
    in_a_row = seat.missed + 1 if run and seat.is_person and prompt.shows_absence else UNSET
    draft.emit(TimedOut(prompt.seat, prompt.kind, draft.match.game.round(), in_a_row, rule="clock"))
    if run and seat.missed >= run and seat.is_person and not seat.absent:
        draft.emit(SeatAbsent(prompt.seat, "timeouts", rule="absence"))


def welcome_back(draft: Draft, seats: list[int]) -> None:
    """Whatever its owner sends, a seat is present again. The moves of its stand-in are not the owner's."""
    for number in seats:
        if draft.state.seats[number].absent:
            draft.emit(SeatReturned(number, rule="absence"))


def senders(draft: Draft) -> list[int]:
    """The seats whose owners sent the command."""
    seats = draft.holding or (() if draft.seat is None else (draft.seat,))
    never_a_bots = not draft.has_moves or type(draft.command) is Chat
    return [seat for seat in seats if never_a_bots or draft.state.seats[seat].is_person]


def away_from(state: TableState, match: Match, number: int) -> int | None:
    """The time from which the others may replace this seat, unless it acts first."""
    seat = state.seats[number]
    if state.status not in ("playing", "suspended") or match.ending or not match.game.in_play(number):
        return None
    if seat.absent:
        return state.time
    asked = [
        state.opened[stored.id]
        for stored, prompt in zip(state.prompts, match.waiting.prompts, strict=False)
        if prompt.seat == number and not prompt.anyone
    ]
    if not asked or not seat.is_person or state.status == "suspended":
        return None
    waited = state.played - max(min(asked), seat.acted)
    options = match.game.options
    reserve = options.time_bank_seconds if options.time_bank_seconds and state.banks()[number] else 0
    return state.time + (absence_seconds(options) + reserve) * 1000 - waited


def is_away(state: TableState, match: Match, seat: int, now: int) -> bool:
    since = away_from(state, match, seat)
    return since is not None and now >= since
