"""Whose doing each record is. The state keeps the latest of each seat's, so an undo need read no records."""

from collections.abc import Sequence

from domain.kernel import Event, Secret
from domain.table.commands import Timeout
from domain.table.events import ResultAccepted, TableEvent
from domain.table.lineage import changes_position
from domain.table.record import Record
from domain.table.state import TableState
from domain.table.vote_events import CorrectionAgreed, Undone

THE_TABLE = -1
"""The author of what no seat can take back alone: chance, a secret shown, a timeout or an agreement."""


def note_authors(state: TableState, record: Record) -> None:
    latest, seq = state.authored, record.seq
    sender = THE_TABLE if record.seat is None else record.seat
    if changes_position(record):
        if record.draws or type(record.command) is Timeout or shows_a_secret(record):
            latest[THE_TABLE] = seq
            return
        latest[sender] = seq
        for move in record.moves:
            latest[THE_TABLE if move.seat is None else move.seat] = seq
    for event in record.events:
        if type(event) is CorrectionAgreed or (type(event) is Undone and event.grounds != "alone"):
            latest[THE_TABLE] = seq
        elif type(event) is ResultAccepted:
            latest[sender] = seq


def is_all_their_own(state: TableState, seats: Sequence[int], after: int) -> bool:
    return all(author in seats or seq <= after for author, seq in state.authored.items())


def shows_a_secret(record: Record) -> bool:
    """Choosing a secret of one's own shows nothing. What a secret answer sets off shows the others' answers."""
    if record.secret and record.prompt and any(map(_is_public_play, record.events)):
        return True
    for event in record.events:
        if event.discloses:
            return True
        if isinstance(event, Secret) and not isinstance(event, TableEvent):
            chosen = record.secret and not record.draws and event.seen_by == (record.seat,)
            if not chosen:
                return True
    return False


def _is_public_play(event: Event) -> bool:
    return not isinstance(event, TableEvent) and event.visible_to(())
