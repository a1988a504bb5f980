"""What a host may do: the arbiter, or a creator who holds no seat. Neither has a stake in who wins."""

from domain.kernel import Command, Illegal, Invalid, Match, phrase
from domain.table import replacement, timekeeping
from domain.table.caller import NotYours
from domain.table.commands import ENDED_BY_ARBITER, EndGame, Pause, Reissue, ReplaceSeat, Resume
from domain.table.draft import Draft
from domain.table.events import GameResumed
from domain.table.host_events import PausedByArbiter, Reissued
from domain.table.state import TableState

RULE = "arbiter"

Ruling = Pause | Resume | ReplaceSeat | EndGame
"""What the arbiter decides alone, with no vote."""


def reissue(draft: Draft, command: Reissue) -> None:
    state, number = draft.state, command.seat
    if not (draft.options.arbiter if command.by == "arbiter" else not any(s.creator for s in state.seats)):
        raise NotYours(phrase("reissue.not_a_host", "That takes an arbiter, or a creator who holds no seat."))
    if number >= len(state.seats):
        raise Invalid(phrase("seat.unknown", "There is no seat {seat:number}.", seat=number))
    seat = state.seats[number]
    if command.what == "invite" and not seat.is_free:
        why = phrase("reissue.taken", "That seat is taken. For its new token, post to the game's `/tokens`.")
        raise Illegal(why, code="seat_taken")
    if command.what == "token" and not seat.has_owner:
        raise Illegal(phrase("reissue.no_owner", "No person has that seat, so it has no token."))
    draft.emit(Reissued(number, command.what, command.by, rule="table"))


def rule(draft: Draft, command: Ruling) -> None:
    state = draft.state
    check(state, draft.match, command)
    match command:
        case Pause():
            draft.emit(PausedByArbiter(rule=RULE))
        case Resume() if state.status == "paused":  # Any command resumes a suspended game.
            draft.emit(GameResumed(rule=RULE))
        case ReplaceSeat():
            replacement.impose(draft, command)
        case EndGame():
            timekeeping.end_as_it_stands(draft, ENDED_BY_ARBITER)


def check(state: TableState, match: Match, command: Command) -> None:
    if isinstance(command, EndGame):
        return
    if state.ballot:
        why = phrase("vote.still_open", "A vote is open. Play resumes when it is decided or withdrawn.")
        raise Illegal(why, code="vote_open")
    if isinstance(command, ReplaceSeat):
        replacement.check_possible(state, match, command)
    elif isinstance(command, Resume):
        if state.status not in ("paused", "suspended"):
            why = phrase("game.not_paused", "The game is {status}, not paused.", status=state.status)
            raise Illegal(why, code="not_paused")
    elif state.status not in ("playing", "suspended") and (state.status != "paused" or state.held):
        why = phrase("game.wrong_status", "The game is {status}.", status=state.status)
        raise Illegal(why, code="not_playing")
