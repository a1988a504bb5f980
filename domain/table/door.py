"""The way in for what people send, in games of every version.

The door only turns commands away, so it can be stricter than a released version was. An audit does not come by it.
"""

import msgspec

from domain.kernel import Command, Event, Illegal, Refusal, phrase
from domain.table import backlog, out_seats, stand_ins, standing
from domain.table.absence_events import TimeBankUsed
from domain.table.commands import (
    Chat,
    Dispute,
    HandToBot,
    Pause,
    ReplaceSeat,
    Resume,
    SetStandingAnswer,
    Undo,
    Vote,
)
from domain.table.events import StandingAnswersChanged, TableEvent
from domain.table.record import Private, Record
from domain.table.side_moves import sender_of
from domain.table.table import Caller, Table

PER_STEP = 20
"""How often a seat may send a side move of one type in one step, unless the command says otherwise."""

HOLD_UP_ANSWERS = 2
"""In one step, a seat's side moves of one type may hold up play for this many times `answer_seconds`."""

_HAVE_OWN_LIMITS = Chat | Undo | Dispute | Pause | Resume | Vote | ReplaceSeat


class Unchanged(Refusal):
    """The command is legal, and all is already as it asks. To its sender that is a success."""


def admit(
    table: Table,
    caller: Caller,
    command: Command,
    now: int,
    prompt: str | None = None,
    private: Private | None = None,
    *,
    max_records: int,
) -> Record:
    """As `Table.execute`. What a command does is known only once it is decided, so a refusal may roll it back."""
    if table.diverged or table.state.status == "finished":
        return table.execute(caller, command, now, prompt, private)
    out_seats.check(table.state, table.match, caller, command)
    stand_ins.check(table, caller, command)
    backlog.check(table, command)
    if isinstance(command, SetStandingAnswer):
        standing.check_not_a_blank_cheque(table.ruleset, command.single())
    before = _position(table) if prompt is None else None
    record = table.execute(caller, command, now, prompt, private)
    if before and not _tells_anything(record) and _position(table) == before:
        table.roll_back()
        raise Unchanged("All is already as this command asks.")
    return within_budget(table, record, max_records)


def within_budget(table: Table, record: Record, max_records: int) -> Record:
    """The record that the table has just decided, unless it is one side move too many."""
    try:
        if sender := sender_of(record):
            _check_step(table, record, sender)
            _check_hold_up(table, record, sender)
            _check_share(table, record, sender, max_records)
    except Refusal:
        table.roll_back()
        raise
    return record


def _position(table: Table) -> bytes:
    state = table.state
    seats = [(seat.standing, seat.missed) for seat in state.seats]
    asked = [(each.seat, each.kind, each.step) for each in state.prompts]
    return msgspec.msgpack.encode((table.match.game.state, seats, asked))


def _tells_anything(record: Record) -> bool:
    """Whether it answered, drew, or holds a fact that would not show as a change of position."""

    def shows_in_position(event: Event) -> bool:
        if isinstance(event, TableEvent):
            return isinstance(event, StandingAnswersChanged | TimeBankUsed)
        return type(event).apply is not Event.apply and not event.discloses

    answered = record.prompt is not None or any(move.prompt is not None for move in record.moves)
    return answered or bool(record.draws) or not all(map(shows_in_position, record.events))


def _check_step(table: Table, record: Record, sender: tuple[int, str]) -> None:
    most = record.command.per_step or PER_STEP
    if not isinstance(record.command, _HAVE_OWN_LIMITS) and table.state.side_moves.sent.get(sender, 0) > most:
        raise Illegal(
            phrase(
                "budget.repeats",
                "This seat has sent `{command}` {most} times since play last moved on. "
                "It may again when it does.",
                command=sender[1],
                most=most,
            ),
            code="limit_reached",
            rule="budget",
        )


def _check_hold_up(table: Table, record: Record, sender: tuple[int, str]) -> None:
    counted, seconds = table.state.side_moves, table.options.answer_seconds or table.options.turn_seconds
    if seconds is None or counted.interrupted != record.seq:
        return
    if counted.held_up.get(sender, 0) >= HOLD_UP_ANSWERS * seconds * 1000:
        raise Illegal(
            phrase(
                "budget.held_up",
                "This seat has held the game up with `{command}` for {seconds} seconds. "
                "It may again when play has moved on.",
                command=sender[1],
                seconds=HOLD_UP_ANSWERS * seconds,
            ),
            code="limit_reached",
            rule="budget",
        )


def _check_share(table: Table, record: Record, sender: tuple[int, str], max_records: int) -> None:
    """Half of the log is shared out among the seats. Past its share, a seat keeps its ways in and out."""
    share, command = max_records // (2 * len(table.state.seats)), record.command
    if isinstance(command, Dispute | Resume | Vote | ReplaceSeat):
        return
    needed = command in (table.match.game.resignation, HandToBot(None))
    if not needed and table.state.side_moves.in_all[sender[0]] > share:
        raise Illegal(
            phrase(
                "budget.share",
                "This seat has used its share of the log, {records} records, on what does not move the "
                "game on. It can still answer what it is asked.",
                records=share,
            ),
            code="record_limit",
        )
