"""Going back: what an undo would take away, whether one player may do it alone, and doing it."""

from collections.abc import Sequence

import msgspec

from domain.kernel import Illegal, Invalid, Secret
from domain.table import history as past
from domain.table.commands import Timeout
from domain.table.draft import Draft
from domain.table.events import ResultAccepted, TableEvent
from domain.table.history import History
from domain.table.lineage import Abandoned, changes_position
from domain.table.positions import Position, position_at
from domain.table.record import Record
from domain.table.state import TableState
from domain.table.vote_events import CorrectionAgreed, Grounds, Undone

QUOTED = 5


class Consequences(msgspec.Struct, frozen=True):
    """What voters are told. It names records, and quotes only what a spectator has already read."""

    text: str
    facts: dict[str, list[int]]


def target(state: TableState, history: History, to: int) -> Position:
    """The position to go back to, if there is one."""
    if to > state.seq:
        raise Invalid(f"There is no record {to}; the last is {state.seq}.", code="no_such_record")
    if to < state.started:
        raise Illegal(f"Play began with record {state.started}; no undo goes further back.", rule="undo")
    if not has_moved_since(state, to):
        raise Illegal(f"Nothing has been played since record {to}.", code="nothing_to_undo", rule="undo")
    position = position_at(history, to)
    if position.diverged:
        raise Illegal(
            f"Today's rules cannot resume from record {to}. Choose one that has `rest`.", code="diverged"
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


def concerns_only(seats: Sequence[int], state: TableState, history: History, to: int) -> bool:
    """Whether all since the target is these seats' own doing, with no chance drawn and no secret shown."""
    return all(_is_own(record, seats) for record in _records_since(state, history, to, last=state.seq))


def _is_own(record: Record, seats: Sequence[int]) -> bool:
    for event in record.events:
        if isinstance(event, CorrectionAgreed) or (isinstance(event, Undone) and event.grounds != "alone"):
            return False
        if isinstance(event, ResultAccepted) and record.seat not in seats:
            return False
    if not changes_position(record):
        return True
    if record.draws or isinstance(record.command, Timeout) or shows_a_secret(record):
        return False
    return record.seat in seats and all(move.seat in seats for move in record.moves)


def shows_a_secret(record: Record) -> bool:
    """Choosing a secret of one's own shows nothing. What a secret answer sets off shows the others' answers."""
    if record.secret and record.prompt and any(event.visible_to(()) for event in past.game_events(record)):
        return True
    for event in record.events:
        if event.discloses:
            return True
        if isinstance(event, Secret) and not isinstance(event, TableEvent):
            chosen = record.secret and not record.draws and event.seen_by == (record.seat,)
            if not chosen:
                return True
    return False


def consequences(state: TableState, history: History, to: int) -> Consequences:
    """Of the undo that is being voted on."""
    now, then = Abandoned(state.jumps), Abandoned(state.jumps, head=to)
    since = _records_since(state, history, to, last=state.status_seq - 1)
    moves = [record for record in since if changes_position(record)]
    undone = [record for record in moves if record.seq not in now and (record.seq > to or record.seq in then)]
    restored = [
        record for record in moves if record.seq in now and record.seq <= to and record.seq not in then
    ]
    # Whether a secret came by chance may be a secret too, so such a record is listed under secrets alone.
    secrets = [record.seq for record in undone if _has_secrets(record)]
    chance = [record.seq for record in undone if record.draws and not _has_secrets(record)]
    sentences = [_quoted("undoes", undone, state)] if undone else []
    if restored:
        sentences.append(_quoted("brings back", restored, state))
    if chance:
        sentences.append(f"Dice or cards were seen in {_records(chance)}, and will be drawn afresh.")
    if secrets:
        sentences.append(f"Secrets were chosen or shown in {_records(secrets)}, and cannot be unlearned.")
    else:
        sentences.append("No secret is out.")
    facts = {
        "undoes": [record.seq for record in undone],
        "restores": [record.seq for record in restored],
        "chance": chance,
        "secrets": secrets,
    }
    return Consequences(" ".join(sentences), facts)


def _has_secrets(record: Record) -> bool:
    return shows_a_secret(record) or any(isinstance(event, Secret) for event in past.game_events(record))


def _records_since(state: TableState, history: History, to: int, last: int) -> Sequence[Record]:
    """Everything after the last record that both the present and the target descend from."""
    now, then = Abandoned(state.jumps), Abandoned(state.jumps, head=to)
    common = next(seq for seq in range(to, 0, -1) if seq not in now and seq not in then)
    return history.records(common + 1, last)


def _quoted(verb: str, records: Sequence[Record], state: TableState) -> str:
    quotes = [f"({record.seq}) {_headline(record, state)}" for record in records[:QUOTED]]
    if len(records) > QUOTED:
        quotes.append(f"And {len(records) - QUOTED} more.")
    return f"That {verb} {len(records)} move{'s' * (len(records) > 1)}: {' '.join(quotes)}"


def _headline(record: Record, state: TableState) -> str:
    public = (event for event in record.events if event.visible_to(()))
    if first := next(public, None):
        return first.tell(state.names)
    actor = "The table" if record.seat is None else state.names[record.seat]
    return f"{actor} acts in secret." if record.secret else f"{actor} sends `{record.command.type_name()}`."


def _records(numbers: Sequence[int]) -> str:
    more = f" and {len(numbers) - QUOTED} more" if len(numbers) > QUOTED else ""
    return f"record{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers[:QUOTED]))}{more}"
