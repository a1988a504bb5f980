"""One game's log in the store, as the records and snapshots that a table reads."""

import zlib
from collections import deque
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from itertools import chain
from typing import Self

import msgspec

import eventstore
from domain.table.history import SNAPSHOT_EVERY, Snapshot
from domain.table.record import Record
from records import codec
from records.chain import Entry

RECENT = SNAPSHOT_EVERY + 4
"""So many entries stay in memory. They normally reach back to a snapshot, and serve every live stream."""

PAGE = 500

SNAPSHOT_FORMAT = 2
RELEASE = f"{version('houserules')} {SNAPSHOT_FORMAT}\n".encode()
"""A state's shape may change between releases, so each reads only its own snapshots."""


class Log:
    def __init__(self, store: eventstore.EventStore, game: str) -> None:
        self.game = game
        self.latest_snapshot = 0
        self._store = store
        self._recent: deque[Entry] = deque(maxlen=RECENT)
        self._opening_snapshot: Snapshot | None = None

    @classmethod
    def open(cls, store: eventstore.EventStore, game: str) -> Self:
        """With all that loading the game normally takes, from one round trip."""
        log, (packed, stored) = cls(store, game), store.tail(game, RECENT)
        if snapshot := _unpack(packed):
            log._opening_snapshot, log.latest_snapshot = snapshot, snapshot.seq
        needed = [each for each in stored if each.seq > log.latest_snapshot] or stored[-1:]
        log._recent.extend([codec.decode(each.payload) for each in needed])
        return log

    @property
    def head(self) -> Entry | None:
        return self._recent[-1] if self._recent else None

    def extend(self, entry: Entry) -> None:
        self._recent.append(entry)

    def entries(self, first: int, last: int) -> list[Entry]:
        if self._recent and (oldest := self._recent[0].record.seq) <= first:
            return list(self._recent)[first - oldest : max(0, last - oldest + 1)]
        return [codec.decode(each.payload) for each in self._store.read(self.game, first, last)]

    def paged(self, last: int, first: int = 1) -> Iterator[Entry]:
        pages = (self.entries(start, min(last, start + PAGE - 1)) for start in range(first, last + 1, PAGE))
        return chain.from_iterable(pages)

    def records(self, first: int, last: int) -> Sequence[Record]:
        return [entry.record for entry in self.paged(last, first)]

    def snapshot(self, at_most: int) -> Snapshot | None:
        if (known := self._opening_snapshot) and known.seq == self.latest_snapshot <= at_most:
            return known
        if at_most < SNAPSHOT_EVERY:  # None is taken so early, so a young game is spared the round trip.
            return None
        return _unpack(self._store.snapshot(self.game, at_most))


def pack(snapshot: Snapshot) -> bytes:
    return RELEASE + zlib.compress(msgspec.msgpack.encode(snapshot))


def _unpack(packed: bytes | None) -> Snapshot | None:
    if packed is None or not packed.startswith(RELEASE):
        return None
    return msgspec.msgpack.decode(zlib.decompress(packed.removeprefix(RELEASE)), type=Snapshot)
