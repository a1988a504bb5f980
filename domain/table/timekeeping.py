"""What happens when nobody acts: timeouts, the grace after an outage, suspension and the end of closing."""

from domain.kernel import Match, Move, Options
from domain.table import absence, replacement, reveals
from domain.table.absence_events import GameScored
from domain.table.clocks import LATE_AFTER
from domain.table.commands import Abandon, Extend, Timeout
from domain.table.draft import Draft
from domain.table.events import ClocksExtended, GameSuspended
from domain.table.questions import motion_deadline, table_deadline
from domain.table.state import TableState
from domain.table.vote_events import VoteClosed

IDLE_ROUNDS = 2
NOBODY_CAME_BACK = "nobody came back"
LOG_IS_FULL = "the game has reached the limit on records"
BOTS_PLAYED_ON = "bots have played alone up to the limit on their records"


def next_deadline(state: TableState, options: Options) -> int | None:
    if state.status == "finished":
        return None
    if state.status == "playing":
        deadlines = [each.deadline for each in state.prompts if each.deadline is not None]
    else:
        deadlines = [table_deadline(state, options) or state.time + options.abandon_seconds * 1000]
    if state.motion and (voting := motion_deadline(state, options)) is not None:
        deadlines.append(voting)
    return min(deadlines) if deadlines else None


def expire(state: TableState, match: Match, deadline: int, now: int) -> Draft:
    """Deal with a deadline that has passed."""
    late = now - deadline > LATE_AFTER
    if state.motion and deadline == motion_deadline(state, match.game.options):
        if late and state.grace_time < state.motion.time:
            return _extend(state, match, deadline, now)
        draft = Draft(state, match, None, Timeout(), now)
        replacement.expire(draft)
        draft.settle()
        return draft
    if state.status == "playing":
        index = [each.deadline for each in state.prompts].index(deadline)
        paced = match.waiting.prompts[index].clock == "pace"
        if late and not paced and not state.prompts[index].extended:
            return _extend(state, match, deadline, now)
        return _time_out(state, match, index, now)
    if table_deadline(state, match.game.options) is None:
        return abandon(state, match, Abandon(NOBODY_CAME_BACK), now)
    if late and not state.grace_time:
        return _extend(state, match, deadline, now)
    draft = Draft(state, match, None, Timeout(), now)
    if state.ballot:
        draft.emit(VoteClosed("unanswered", state.yet_to_vote, rule=state.ballot.kind))
        replacement.review(draft)
        draft.settle()
    elif state.status == "waiting":
        reveals.expire(draft)
        draft.settle()
    else:
        draft.finish(state.winners)
    return draft


def abandon(state: TableState, match: Match, command: Abandon, now: int) -> Draft:
    draft = Draft(state, match, None, command, now)
    if draft.rules.scores_stopped_games and _is_owed_a_result(state, command):
        end_as_it_stands(draft, command.reason)
    else:
        draft.finish(state.winners, abandoned=not match.ending)
    return draft


def end_as_it_stands(draft: Draft, reason: str) -> None:
    state, match = draft.state, draft.match
    if state.started and not match.ending:
        winners = match.game.leaders()
        draft.emit(GameScored(winners, reason, rule="table"))
        draft.finish(winners)
    else:
        draft.finish(state.winners, abandoned=not match.ending)


def _is_owed_a_result(state: TableState, command: Abandon) -> bool:
    """Only a game that everybody has walked away from is not. A pause may have had only a stand-in's consent."""
    stood_in_for = state.status == "paused" and any(seat.stand_in for seat in state.seats)
    return command.reason != NOBODY_CAME_BACK or stood_in_for


def _extend(state: TableState, match: Match, deadline: int, now: int) -> Draft:
    draft = Draft(state, match, None, Extend(), now)
    if state.status == "playing":
        overdue = [each.id for each in state.prompts if each.deadline is not None and each.deadline <= now]
        draft.clocks.refill(overdue, extended=True)
    draft.emit(ClocksExtended(now - deadline, rule="clock"))
    return draft


def _time_out(state: TableState, match: Match, index: int, now: int) -> Draft:
    prompt, game = match.waiting.prompts[index], match.game
    draft = Draft(state, match, prompt.seat, Timeout(), now)
    draft.prompt = state.prompts[index].id
    if prompt.clock != "pace":
        absence.time_out(draft, prompt)
    draft.play(Move(prompt.seat, index, game.default(prompt)))
    replacement.review(draft)
    draft.settle()
    idle_rounds = 0 if state.idle_since_round is None else game.round() - state.idle_since_round
    if idle_rounds >= IDLE_ROUNDS and prompt.clock != "pace" and not match.ending:
        draft.emit(GameSuspended(rule="clock"))
    return draft
