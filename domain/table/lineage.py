"""Which records lead to the present position. An undo is a jump: a record whose parent is further back."""

from collections.abc import Sequence

from domain.kernel import Confidence, Said
from domain.table.commands import Chat
from domain.table.record import Record

Jump = tuple[int, int]
"""An undo's record, and its target."""


class Abandoned:
    """The records that are not on the line of parents from record `head`: by default, the latest."""

    def __init__(self, jumps: Sequence[Jump], head: int | None = None) -> None:
        self._gaps: list[range] = []
        for seq, target in reversed(jumps):
            if head is None or seq <= head:
                self._gaps.append(range(target + 1, seq))
                head = target

    def __contains__(self, seq: int) -> bool:
        return any(seq in gap for gap in self._gaps)


def changes_position(record: Record) -> bool:
    """Chat, seats and votes do not, so an undo leaves them standing."""
    if record.parent != record.seq - 1:
        return True
    if type(record.command) is Chat:
        return any(not isinstance(event, Said | Confidence) for event in record.events)
    return bool(record.moves)
