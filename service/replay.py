"""A table that goes through a game's past, record by record."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

import msgspec

from domain.kernel import Diverged
from domain.table.history import MIDWAY_EVERY, Snapshot, snapshot_is_due
from domain.table.record import Record
from domain.table.table import Table
from service.game_log import Log

SNAPSHOTS_KEPT = 4


class Replay:
    """It is its own table's history, and remembers what it has just passed: most undos go back only a little.

    Its snapshots are of the game alone. An undo does not rewind the table's state, which grows with each one.
    """

    def __init__(self, log: Log) -> None:
        self.log = log
        self._table: Table | None = None
        self._passed: deque[Record] = deque(maxlen=MIDWAY_EVERY)
        self._snapshots: deque[Snapshot] = deque(maxlen=SNAPSHOTS_KEPT)

    def table_after(self, record: Record) -> Table:
        table = self._table = self._followed(record) or Table.restore(self, record.seq)
        self._passed.append(record)
        latest = self._snapshots[-1].seq if self._snapshots else 0
        if table.match.at_rest and snapshot_is_due(record, latest, 0):
            self._snapshots.append(Snapshot(record.seq, b"", msgspec.msgpack.encode(table.match.game.state)))
        return table

    def records(self, first: int, last: int) -> Sequence[Record]:
        if self._passed and (oldest := self._passed[0].seq) <= first and last <= self._passed[-1].seq:
            return list(islice(self._passed, first - oldest, last - oldest + 1))
        return self.log.records(first, last)

    def snapshot(self, at_most: int) -> Snapshot | None:
        near = (each for each in reversed(self._snapshots) if 0 <= at_most - each.seq < MIDWAY_EVERY)
        return next(near, None) or self.log.snapshot(at_most)

    def keep(self, snapshot: Snapshot) -> None:
        self.log.keep(snapshot)

    def _followed(self, record: Record) -> Table | None:
        table, self._table = self._table, None
        if table and table.state.seq + 1 == record.seq:
            with suppress(Diverged):
                table.follow(record)
                return table
        self._passed.clear()
        self._snapshots.clear()
        return None
