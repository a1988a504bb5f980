"""Which records lead to the present position. An undo is a jump: a record whose parent is further back."""

from bisect import bisect_left
from collections.abc import Sequence

from domain.kernel import Confidence, Said
from domain.table.commands import Chat
from domain.table.record import Record

Jump = tuple[int, int]
"""An undo's record, and its target."""


class Abandoned:
    """The records that are not on the line of parents from record `head`: by default, the latest.

    It reads the jumps from the latest back, and only as far as it is asked about.
    """

    def __init__(self, jumps: Sequence[Jump], head: int | None = None) -> None:
        self._jumps, self._unread, self._head = jumps, len(jumps), head
        self._gaps: list[range] = []

    def __contains__(self, seq: int) -> bool:
        return self.last_kept(seq) != seq

    def last_kept(self, seq: int) -> int:
        """The latest record on the line that is no later than this one."""
        while self._unread and self._jumps[self._unread - 1][0] > seq:
            self._unread -= 1
            undo, target = self._jumps[self._unread]
            if self._head is None or undo <= self._head:
                self._gaps.append(range(target + 1, undo))
                self._head = target
        index = bisect_left(self._gaps, -seq, key=lambda gap: -gap.start)
        within = index < len(self._gaps) and seq in self._gaps[index]
        return self._gaps[index].start - 1 if within else seq


class Rewind:
    """The way from the present position to the one just after record `to`."""

    def __init__(self, jumps: Sequence[Jump], to: int) -> None:
        self._now, self._then, self._to = Abandoned(jumps), Abandoned(jumps, head=to), to

    def last_in_common(self) -> int:
        """The latest record that both descend from."""
        seq = self._to
        while (earlier := self._then.last_kept(self._now.last_kept(seq))) != seq:
            seq = earlier
        return seq

    def undoes(self, seq: int) -> bool:
        return seq not in self._now and (seq > self._to or seq in self._then)

    def restores(self, seq: int) -> bool:
        return seq <= self._to and seq in self._now and seq not in self._then


def is_jump(jumps: Sequence[Jump], seq: int) -> bool:
    index = bisect_left(jumps, (seq, 0))
    return index < len(jumps) and jumps[index][0] == seq


def changes_position(record: Record) -> bool:
    """Chat, seats and votes do not, so an undo leaves them standing."""
    if record.parent != record.seq - 1:
        return True
    if type(record.command) is Chat:
        return any(not isinstance(event, Said | Confidence) for event in record.events)
    return bool(record.moves)
