"""Requests that need the table's consent: undo, the remedy for a dispute, and a pause."""

from collections.abc import Callable

import msgspec
from msgspec import UNSET, UnsetType

from domain.kernel import Illegal, Invalid, Match, Options, phrase
from domain.table import history as past
from domain.table import undo
from domain.table.ballot import Ballot, Request
from domain.table.caller import Caller
from domain.table.clocks import time_left
from domain.table.commands import Dispute, Vote
from domain.table.confidences import confide, is_gagged
from domain.table.draft import Draft
from domain.table.events import GameResumed
from domain.table.history import History
from domain.table.lineage import Abandoned, changes_position
from domain.table.positions import Position, last_sound_position
from domain.table.rules import TableRules, table_rules
from domain.table.seating import check_text
from domain.table.state import TableState
from domain.table.vote_events import (
    CorrectionAgreed,
    Disputed,
    DisputeNoted,
    GamePaused,
    VoteClosed,
    Voted,
    VoteOpened,
)


def request_undo(draft: Draft, history: History, caller: Caller, seat: int, to: int) -> None:
    check_request(draft.state, draft.options, caller, seat, "undo")
    position = undo.target(draft.state, history, to)
    voters = _others(draft, caller, position.match)
    if not voters:
        undo.rewind(draft, position, seat, "unopposed")
    elif not undo.concerns_only(caller.seats, draft.state, to) or _too_late(draft, position):
        draft.emit(VoteOpened(Ballot("undo", seat, voters, to=to, personal=_personal(draft)), rule="undo"))
    elif draft.rules.undo_alone_keeps_deadlines:
        undo.rewind(draft, position, seat, "alone", keep_deadlines=True)
    else:
        undo.rewind(draft, position, seat, "alone")


def _too_late(draft: Draft, position: Position) -> bool:
    """Whether a clock of that position would have run out by now, so that going back would gain time."""
    left = time_left(position.state, draft.state.played_by(draft.time))
    return draft.rules.undo_alone_keeps_deadlines and any(each is not None and each <= 0 for each in left)


def _personal(draft: Draft) -> bool | UnsetType:
    return draft.rules.owners_vote or UNSET


def request_pause(draft: Draft, caller: Caller, seat: int) -> None:
    check_request(draft.state, draft.options, caller, seat, "pause")
    if voters := tuple(each for each in _others(draft, caller, draft.match) if each in draft.state.people):
        draft.emit(VoteOpened(Ballot("pause", seat, voters), rule="pause"))
    else:
        draft.emit(GamePaused(rule="pause"))


def resume(draft: Draft) -> None:
    state = draft.state
    _check_not_held(state)
    if state.ballot:
        raise Illegal(
            phrase("vote.still_open", "A vote is open. Play resumes when it is decided or withdrawn."),
            code="vote_open",
        )
    if state.status not in ("paused", "suspended"):
        raise Illegal(
            phrase("game.not_paused", "The game is {status}, not paused.", status=state.status),
            code="not_paused",
        )
    if state.status == "paused":
        draft.emit(GameResumed(rule="pause"))


def dispute(
    draft: Draft, history: History, caller: Caller, seat: int, command: Dispute, judge: Callable[[int], bool]
) -> None:
    state, before = draft.state, command.record - 1
    check_dispute(state, draft.match, caller, seat, command)
    stands = command.record not in Abandoned(state.jumps) or not _played(history, command.record)
    holds = judge(command.record)
    position = last_sound_position(history, max(before, state.started))
    can_go_back = stands and undo.has_moved_since(state, before) and not position.diverged
    gagged = is_gagged(draft.match, seat)
    draft.emit(Disputed(seat, command.record, "" if gagged else command.reason, holds, rule="dispute"))
    if gagged:
        confide(draft, seat, command.reason)
    if not holds and can_go_back:
        undo.rewind(draft, position, seat, "faulty")
    elif can_go_back or command.correction is not None:
        voters = () if draft.options.arbiter else _others(draft, caller, position.match)
        to = position.state.seq if command.correction is None else None
        ballot = Ballot("dispute", seat, voters, to, command.record, command.correction, _personal(draft))
        if voters or draft.options.arbiter:
            draft.emit(VoteOpened(ballot, rule="dispute"))
        else:
            _carry_out(draft, history, ballot)
    else:
        draft.emit(DisputeNoted(seat, rule="dispute"))


def check_dispute(state: TableState, match: Match, caller: Caller, seat: int, command: Dispute) -> None:
    check_request(state, match.game.options, caller, seat, "dispute")
    check_text("reason", command.reason)
    if command.record > state.seq:
        raise Invalid(
            phrase(
                "record.unknown",
                "There is no record {record}; the last is {last}.",
                record=command.record,
                last=state.seq,
            ),
            code="no_such_record",
        )
    if command.correction is not None:
        _check_correction(state, match, command.correction)


def _played(history: History, seq: int) -> bool:
    return changes_position(history.records(seq, seq)[0])


def _check_correction(state: TableState, match: Match, raw: dict[str, object]) -> None:
    shape = past.ruleset_of(state).correction
    if shape is None:
        raise Illegal(
            phrase(
                "dispute.no_corrections",
                "This game has no corrections; dispute without a `correction`, to propose going back.",
            ),
            rule="dispute",
        )
    if match.ending:
        raise Illegal(
            phrase(
                "dispute.too_late_to_correct",
                "The last move has been made; dispute without a `correction`, to propose going back.",
            ),
            rule="dispute",
        )
    try:
        correction = msgspec.convert(raw, shape)
    except msgspec.ValidationError as error:
        raise Invalid(
            phrase("field.malformed", "In `{field}`: {error}.", field="correction", error=str(error))
        ) from error
    match.game.check_correction(correction)


def cast(draft: Draft, history: History, caller: Caller, vote: Vote) -> None:
    """Count the vote of the arbiter, or of each of the caller's seats that has yet to vote."""
    ballot = draft.state.ballot
    assert ballot, "a vote answers an open prompt"
    seats = tuple(seat for seat in draft.state.yet_to_vote if seat in caller.seats)
    if not vote.approve:
        _refuse(draft, ballot, seats)
        return
    draft.emit(Voted(seats, True, rule=ballot.kind))
    if not draft.state.yet_to_vote:
        approve(draft, history, ballot)


def approve(draft: Draft, history: History, ballot: Ballot) -> None:
    draft.emit(VoteClosed("approved", (), rule=ballot.kind))
    _carry_out(draft, history, ballot)


def change_mind(draft: Draft, caller: Caller, vote: Vote) -> None:
    """Whoever asked, or has agreed, may still say no: nobody is held up by a voter who has gone."""
    ballot = draft.state.ballot
    if ballot is None:
        raise Illegal(phrase("vote.none_open", "No vote is open."), code="not_asked")
    agreed = tuple(seat for seat in draft.state.approved if seat in caller.seats)
    if vote.approve or not (agreed or ballot.seat in caller.seats):
        raise Illegal(phrase("vote.not_yours", "This vote is not waiting for you."), code="not_asked")
    if ballot.seat in caller.seats:
        draft.emit(VoteClosed("withdrawn", (), rule=ballot.kind))
    else:
        _refuse(draft, ballot, agreed)


def _refuse(draft: Draft, ballot: Ballot, seats: tuple[int, ...]) -> None:
    draft.emit(Voted(seats, False, rule=ballot.kind))
    draft.emit(VoteClosed("refused", seats, rule=ballot.kind))


def _carry_out(draft: Draft, history: History, ballot: Ballot) -> None:
    if ballot.correction is not None:
        draft.emit(CorrectionAgreed(ballot.correction, rule="dispute"))
    elif ballot.to is not None:
        undo.rewind(draft, last_sound_position(history, ballot.to), ballot.seat, "agreed")
    else:
        draft.emit(GamePaused(rule="pause"))


def _others(draft: Draft, caller: Caller, then: Match) -> tuple[int, ...]:
    """The people whose consent is needed: all but the caller who were in the game then, or are now.

    Somebody can be in now but not then if an undo has brought them back.
    """
    others = (seat for seat in _voting(draft.state, draft.rules) if seat not in caller.seats)
    return tuple(seat for seat in others if then.game.in_play(seat) or draft.match.game.in_play(seat))


def _voting(state: TableState, rules: TableRules) -> list[int]:
    if rules.owners_vote:
        return [number for number, seat in enumerate(state.seats) if seat.has_owner]
    return state.people


def _check_not_held(state: TableState) -> None:
    """An undo or a vote would end in play going on, so they wait too."""
    if state.held:
        why = phrase("pause.held", "The arbiter has paused the game, and only they can resume it.")
        raise Illegal(why, code="not_playing", rule="arbiter")


def check_request(state: TableState, options: Options, caller: Caller, seat: int, kind: Request) -> None:
    _check_not_held(state)
    if state.ballot:
        raise Illegal(phrase("vote.another_open", "Another vote is open."), code="vote_open")
    if (state.status == "waiting" and kind != "replace") or (
        kind == "pause" and state.status in ("paused", "closing")
    ):
        raise Illegal(
            phrase("game.wrong_status", "The game is {status}.", status=state.status), code="not_playing"
        )
    name = "undo_limit" if kind == "replace" else f"{kind}_limit"
    limit = getattr(options, name)
    used_up = limit is not None and state.seats[seat].spent.get(kind, 0) >= limit
    if used_up and any(
        other not in caller.seats for other in _voting(state, table_rules(past.ruleset_of(state)))
    ):
        raise Illegal(
            phrase(
                "seat.limit_reached",
                "This seat has reached its `{option}` of {limit}.",
                option=name,
                limit=limit,
            ),
            code="limit_reached",
            rule=kind,
        )
