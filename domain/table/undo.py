"""Going back: where to, whether one player may do it alone, and doing it."""

from collections.abc import Sequence

import msgspec

from domain.kernel import Illegal, Invalid, phrase
from domain.table.authorship import is_all_their_own
from domain.table.draft import Draft
from domain.table.history import History
from domain.table.lineage import Rewind
from domain.table.positions import Position, position_at
from domain.table.state import TableState
from domain.table.vote_events import CorrectionAgreed, Grounds, Undone


def target(state: TableState, history: History, to: int) -> Position:
    """The position to go back to, if there is one."""
    if to > state.seq:
        raise Invalid(
            phrase(
                "record.unknown",
                "There is no record {record}; the last is {last}.",
                record=to,
                last=state.seq,
            ),
            code="no_such_record",
        )
    if to < state.started:
        raise Illegal(
            phrase(
                "undo.before_start",
                "Play began with record {record}; no undo goes further back.",
                record=state.started,
            ),
            rule="undo",
        )
    if not has_moved_since(state, to):
        raise Illegal(
            phrase("undo.nothing_played", "Nothing has been played since record {record}.", record=to),
            code="nothing_to_undo",
            rule="undo",
        )
    position = position_at(history, to)
    if position.diverged:
        raise Illegal(
            phrase(
                "record.cannot_resume",
                "Today's rules cannot resume from record {record}. Choose one that has `rest`.",
                record=to,
            ),
            code="diverged",
        )
    return position


def has_moved_since(state: TableState, seq: int) -> bool:
    return bool(state.recent) and state.started <= seq < state.recent[-1][0]


def rewind(
    draft: Draft, position: Position, seat: int, grounds: Grounds, *, keep_deadlines: bool = False
) -> None:
    draft.emit(Undone(seat, position.state.seq, grounds, keep_deadlines or msgspec.UNSET, rule="undo"))
    draft.jump(position, keep_deadlines=keep_deadlines)
    for correction in position.state.corrections:
        draft.emit(CorrectionAgreed(correction, rule="dispute"))


def concerns_only(seats: Sequence[int], state: TableState, to: int) -> bool:
    """Whether all since the target is these seats' own doing, with no chance drawn and no secret shown."""
    return is_all_their_own(state, seats, after=Rewind(state.jumps, to).last_in_common())
