"""One game's log in the store, as the records and snapshots that a table reads."""

import zlib
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from itertools import chain
from typing import Self

import msgspec

import eventstore
from domain.kernel import Ruleset
from domain.table.history import SNAPSHOT_EVERY, Snapshot, snapshot_is_due
from domain.table.record import Record
from records import codec
from records.chain import Entry
from service.words import Words

RECENT = SNAPSHOT_EVERY + 4
"""So many entries stay in memory. They normally reach back to a snapshot, and serve every live stream."""

PAGE = 500

SNAPSHOT_FORMAT = 4
RELEASE = f"{version('houserules')} {SNAPSHOT_FORMAT}\n".encode()
"""A state's shape may change between releases, so each reads only its own snapshots."""


class Log:
    def __init__(self, store: eventstore.EventStore, game: str) -> None:
        self.game = game
        self.words = Words(store, game)
        self.latest_snapshot = 0
        self._snapshot_size = 0
        self._store = store
        self._recent: deque[Entry] = deque(maxlen=RECENT)
        self._opening_snapshot: Snapshot | None = None
        self._costly: Snapshot | None = None
        self._unsent: list[eventstore.Append] | None = None

    @classmethod
    def open(cls, store: eventstore.EventStore, game: str) -> Self:
        """With all that loading the game normally takes, from one round trip."""
        log, (packed, stored) = cls(store, game), store.tail(game, RECENT)
        if snapshot := _unpack(packed):
            log._opening_snapshot = snapshot
            log.note_snapshot(snapshot)
        needed = [each for each in stored if each.seq > log.latest_snapshot] or stored[-1:]
        log._recent.extend([codec.decode(each.payload) for each in needed])
        return log

    @property
    def head(self) -> Entry | None:
        return self._recent[-1] if self._recent else None

    def extend(self, entry: Entry) -> None:
        self._recent.append(entry)

    def append(self, entry: Entry, stored: eventstore.Append) -> None:
        if self._unsent is None:
            self._store.append(self.game, stored)
        else:
            self._unsent.append(stored)
        self.extend(entry)

    @contextmanager
    def together(self) -> Iterator[None]:
        """What is appended meanwhile shares one round trip at the end, unless the store has to be read before."""
        self._unsent = []
        try:
            yield
        finally:
            self.flush()
            self._unsent = None

    def flush(self) -> None:
        if unsent := self._unsent:
            self._unsent = []
            self._store.append(self.game, *unsent)

    def needs_snapshot(self, record: Record) -> bool:
        return snapshot_is_due(record, self.latest_snapshot, self._snapshot_size)

    def note_snapshot(self, snapshot: Snapshot) -> None:
        self.latest_snapshot, self._snapshot_size = snapshot.seq, len(snapshot.table)

    def entries(self, first: int, last: int) -> list[Entry]:
        return list(self.lazily(first, last))

    def lazily(self, first: int, last: int) -> Iterator[Entry]:
        """They are read at once, and decoded as they are taken."""
        if self._recent and (oldest := self._recent[0].record.seq) <= first:
            return iter(list(self._recent)[first - oldest : max(0, last - oldest + 1)])
        self.flush()
        return (codec.decode(each.payload) for each in self._store.read(self.game, first, last))

    def paged(self, last: int, first: int = 1) -> Iterator[Entry]:
        pages = (self.lazily(start, min(last, start + PAGE - 1)) for start in range(first, last + 1, PAGE))
        return chain.from_iterable(pages)

    def records(self, first: int, last: int) -> Sequence[Record]:
        return [entry.record for entry in self.paged(last, first)]

    def snapshot(self, at_most: int) -> Snapshot | None:
        if (known := self._opening_snapshot) and known.seq == self.latest_snapshot <= at_most:
            return known
        if (known := self._costly) and known.seq == at_most:
            return known
        if at_most < SNAPSHOT_EVERY:  # None is taken so early, so a young game is spared the round trip.
            return None
        self.flush()
        return _unpack(self._store.snapshot(self.game, at_most))

    def keep(self, snapshot: Snapshot) -> None:
        self._costly = snapshot


_Packed = tuple[int, bytes, bytes, int | None, list[bytes]]


def pack(snapshot: Snapshot, ruleset: Ruleset) -> bytes:
    since = [codec.encode(Entry(record, ""), ruleset) for record in snapshot.since]
    fields: _Packed = (snapshot.seq, snapshot.table, snapshot.game, snapshot.rest, since)
    return RELEASE + zlib.compress(msgspec.msgpack.encode(fields))


def _unpack(packed: bytes | None) -> Snapshot | None:
    if packed is None or not packed.startswith(RELEASE):
        return None
    fields = zlib.decompress(packed.removeprefix(RELEASE))
    seq, table, game, rest, since = msgspec.msgpack.decode(fields, type=_Packed)
    return Snapshot(seq, table, game, rest, [codec.decode(each).record for each in since])
