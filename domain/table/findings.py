"""Deciding a record again. A dispute does it for one record, and an audit for them all."""

from typing import Any

import msgspec

from domain.kernel import Diverged, Illegal, Invalid, Refusal, phrase
from domain.table import seating, timekeeping
from domain.table.caller import Caller, NotYours
from domain.table.commands import Abandon, Create, Extend, Join, Reissue, ReplaceToken, Timeout
from domain.table.events import GameCreated, PositionSet, ScenarioSet
from domain.table.former_names import NamesByRecord
from domain.table.history import History, same
from domain.table.record import Private, Record
from domain.table.table import Table
from domain.table.vote_events import Disputed


class Step(msgspec.Struct):
    """One event, and the rule behind it."""

    rule: str
    text: str


class Finding(msgspec.Struct):
    """Whether the rules, given the same command, time and seed, write the same record.

    `before` and `after` are the game's `state` as a spectator sees it; `before` is null for record 1.
    `steps` are as logged. If the record does not hold, `expected` has those that the rules give.
    """

    record: int
    holds: bool
    text: str
    before: Any
    after: Any
    steps: list[Step]
    expected: list[Step] | None


def finding(table: Table, seq: int) -> Finding:
    """What every player is shown. Secrets stay hidden until the game is finished."""
    if not 1 <= seq <= table.state.seq:
        raise Invalid(
            phrase(
                "record.unknown",
                "There is no record {record}; the last is {last}.",
                record=seq,
                last=table.state.seq,
            ),
            code="no_such_record",
        )
    (logged,) = table.history.records(seq, seq)
    earlier = _table_before(table, seq)
    before = earlier and _position(table, earlier)
    again = _again(table, earlier, logged)
    holds = again is not None and same(again, logged)
    if holds:
        text = f"Record {seq} holds: decided again from the log and the seed, it comes out the same."
    elif again:
        text = f"Record {seq} does not hold: decided again, it comes out differently."
    else:
        text = f"Record {seq} does not hold: it cannot be decided from the position before it."
    return Finding(
        record=seq,
        holds=holds,
        text=text,
        before=before,
        after=_position(table, earlier if earlier and holds else Table.restore(table.history, seq)),
        steps=_steps(table, logged),
        expected=_steps(table, again) if again and not holds else None,
    )


def holds(table: Table, seq: int) -> bool:
    (logged,) = table.history.records(seq, seq)
    return same(_again(table, _table_before(table, seq), logged), logged)


def open_again(first: Record, private: Private, history: History) -> tuple[Table, Record]:
    """Decide record 1 again, under the version and the defaults of its day."""
    created = first.events[0] if first.events else None
    if not isinstance(first.command, Create) or not isinstance(created, GameCreated) or not private.seed:
        raise Invalid(phrase("record.not_a_beginning", "A game begins with `create`."))
    scenario = next((event.scenario for event in first.events if isinstance(event, ScenarioSet)), None)
    origin = next((event.origin for event in first.events if isinstance(event, PositionSet)), None)
    setup = seating.Setup(created.game, first.command, scenario, origin, created.version, created.options)
    return Table.open(setup, private, history, first.time)


def decide_again(table: Table, logged: Record) -> Record:
    """Give the table the inputs of its next record. Raises `Refusal` if it would not have written one."""
    seat, now, private = logged.seat, logged.time, logged.private
    if seat is not None and not 0 <= seat < len(table.state.seats):
        raise NotYours(phrase("seat.unknown", "There is no seat {seat:number}.", seat=seat))
    match logged.command:
        case Join() if seat is not None:
            return table.join(seat, logged.command, now, private)
        case ReplaceToken():
            return table.replace_token(seat, now, private)
        case Reissue():
            return table.reissue(logged.command, now, private)
        case Timeout() | Extend() | Abandon(timekeeping.NOBODY_CAME_BACK):
            if record := table.tick(now):
                return record
            raise Illegal(phrase("clock.not_out", "No clock had run out."))
        case Abandon(reason):
            return table.abandon(reason, now)
    return table.execute(_caller(table, logged), logged.command, now, logged.prompt, private)


def _caller(table: Table, logged: Record) -> Caller:
    if logged.seat is None:
        return Caller(arbiter=table.options.arbiter, signature=logged.signature)
    if not logged.holding:
        return Caller((logged.seat,), signature=logged.signature)
    creators = [number for number, seat in enumerate(table.state.seats) if seat.creator]
    if any(seat not in creators for seat in logged.holding):
        raise NotYours(phrase("seat.not_held_together", "Only the creator's seats can be held together."))
    acting = None if logged.command.collective() else logged.seat
    return Caller(logged.holding, acting=acting, signature=logged.signature)


def _table_before(table: Table, seq: int) -> Table | None:
    return Table.restore(table.history, seq - 1) if seq > 1 else None


def _again(table: Table, earlier: Table | None, logged: Record) -> Record | None:
    """It moves `earlier` on."""
    try:
        if earlier is None:
            return open_again(logged, logged.private or Private(table.state.seed), table.history)[1]
        # A dispute about a dispute takes the earlier finding as given, or a chain of them would never end.
        earlier.verdicts = {each.record: each.holds for each in logged.events if isinstance(each, Disputed)}
        return decide_again(earlier, logged)
    except (Refusal, Diverged):
        return None


def _onlooker(table: Table) -> range:
    return range(len(table.state.seats) if table.state.status == "finished" else 0)


def _position(table: Table, then: Table) -> Any:
    """A copy, since a view shares parts of the state."""
    return msgspec.to_builtins(then.match.game.view(_onlooker(table)))


def _steps(table: Table, record: Record) -> list[Step]:
    names, over = NamesByRecord(table.state).at(record.seq), table.state.status == "finished"
    return [
        Step(event.rule, event.tell(names))
        if over or event.visible_to(())
        else Step("secret", "Something happens in secret.")
        for event in record.events
    ]
