"""A new game from any position of a finished one."""

import msgspec

from domain.kernel import Illegal, Invalid, phrase
from domain.table import history as past
from domain.table.commands import SeatRequest, Strategy
from domain.table.history import History
from domain.table.positions import Position, position_at
from domain.table.state import Origin, TableState


def same_seats(source: TableState) -> tuple[SeatRequest, ...]:
    """The same names and bots. Whoever forks holds all the people's seats."""
    return tuple(SeatRequest(seat.name, msgspec.convert(seat.bot, Strategy | None)) for seat in source.seats)


def seats_at(source: TableState, history: History, at: int) -> tuple[SeatRequest, ...]:
    """Who played each seat at that record, whoever played it in the end."""
    return same_seats(_position(source, history, at).state)


def _position(source: TableState, history: History, at: int) -> Position:
    if source.status != "finished":
        raise Illegal(
            phrase("fork.not_finished", "Only a finished game can be forked: until then it has secrets."),
            code="not_finished",
        )
    if not 1 <= at <= source.seq:
        raise Invalid(
            phrase(
                "record.unknown",
                "There is no record {record}; the last is {last}.",
                record=at,
                last=source.seq,
            ),
            code="no_such_record",
        )
    position = position_at(history, at)
    if position.diverged:
        raise Illegal(
            phrase(
                "record.cannot_resume",
                "Today's rules cannot resume from record {record}. Choose one that has `rest`.",
                record=at,
            )
        )
    if position.match.ending or not position.match.waiting.prompts or position.state.status == "waiting":
        raise Illegal(
            phrase(
                "fork.not_in_play",
                "Nobody was playing at record {record}. Fork from between the start and the last move.",
                record=at,
            )
        )
    return position


def origin(source: TableState, history: History, at: int) -> Origin:
    _position(source, history, at)
    rested, since = past.split_at_last_rest(past.ancestry(history, past.stretch_to(history, at)))
    if rested:
        base = Origin(source.id, at, _as_json(past.game_state(source, rested)), None, (), ())
    else:
        base = source.origin or Origin(source.id, at, None, source.scenario, (), ())
    moves = [(move.seat, move.prompt, _as_json(move.command)) for record in since for move in record.moves]
    draws = [draw for record in since for draw in record.draws]
    return Origin(source.id, at, base.state, base.scenario, (*base.moves, *moves), (*base.draws, *draws))


def _as_json(value: msgspec.Struct) -> dict[str, object]:
    return msgspec.json.decode(msgspec.json.encode(value), type=dict[str, object])
