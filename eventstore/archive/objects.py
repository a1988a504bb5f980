"""A game's object in the archive, and the tombstone that points at it. Only this module reads or writes one.

An object is gzip around MessagePack. Its name ends in a digest of its entries, so writing a log twice makes
one object, and no other log can replace it. Its snapshots and words are no part of the name, and are
changed by writing it again, so what a process has cached of those may be out of date.
"""

import gzip
import hashlib
import re
import threading
import zlib
from collections import OrderedDict
from collections.abc import Iterator
from functools import partial
from typing import Self

import msgspec

from eventstore.archive.bucket import Bucket
from eventstore.archive.threads import aside
from eventstore.errors import ArchiveUnavailable
from eventstore.model import Entry

VERSION = 1
DIGEST_BYTES = 16
CACHED_RECORDS = 100_000
"""About 40 MB in each process."""

_HASH_AT = 20  # As in projections.lua.
_NAME = re.compile(r"games/[0-9a-f]{2}/(.+)\.([0-9a-f]{32})")


class Tombstone(msgspec.Struct, frozen=True):
    """What stays in the store, under the log's own key: its last record, and which object has them all."""

    seq: int
    hash: bytes
    digest: bytes

    @classmethod
    def decode(cls, data: bytes) -> Self:
        return cls(int.from_bytes(data[DIGEST_BYTES:_HASH_AT]), data[_HASH_AT:], data[:DIGEST_BYTES])

    def encode(self) -> bytes:
        return self.digest + self.seq.to_bytes(_HASH_AT - DIGEST_BYTES) + self.hash


class ArchivedLog(msgspec.Struct, frozen=True):
    """Entries exactly as the store had them. The snapshots, by record, are a projection as they were there."""

    version: int
    game: str
    entries: list[Entry]
    snapshots: dict[int, bytes]
    words: dict[str, bytes] = {}

    def tombstone(self) -> Tombstone:
        digest = hashlib.sha256(msgspec.msgpack.encode(self.entries)).digest()[:DIGEST_BYTES]
        return Tombstone(self.entries[-1].seq, self.entries[-1].hash, digest)

    def snapshot(self, at_most: int | None) -> bytes | None:
        early_enough = [seq for seq in self.snapshots if at_most is None or seq <= at_most]
        return self.snapshots[max(early_enough)] if early_enough else None


class Objects:
    def __init__(self, bucket: Bucket) -> None:
        self._bucket = bucket
        self._cache: OrderedDict[str, ArchivedLog] = OrderedDict()
        self._cached_records = 0
        self._lock = threading.Lock()

    def read(self, game: str, digest: bytes) -> ArchivedLog:
        name = _name(game, digest)
        with self._lock:
            if name in self._cache:
                self._cache.move_to_end(name)
                return self._cache[name]
        log = self.fetch(game, digest)
        with self._lock:
            self._forget(name)
            while self._cache and self._cached_records + len(log.entries) > CACHED_RECORDS:
                self._forget(next(iter(self._cache)))
            self._cache[name] = log
            self._cached_records += len(log.entries)
        return log

    def write(
        self, game: str, entries: list[Entry], snapshots: dict[int, bytes], words: dict[str, bytes]
    ) -> Tombstone:
        """Write, read back and compare."""
        log = ArchivedLog(VERSION, game, entries, snapshots, words)
        tombstone = log.tombstone()
        name = _name(game, tombstone.digest)
        self._bucket.put(name, gzip.compress(msgspec.msgpack.encode(log), compresslevel=3, mtime=0))
        self.fetch(game, tombstone.digest)
        with self._lock:
            self._forget(name)
        return tombstone

    def every(self) -> Iterator[tuple[str, bytes]]:
        """The game and digest of each object."""
        found = map(_NAME.fullmatch, self._bucket.names("games"))
        return ((name[1], bytes.fromhex(name[2])) for name in found if name)

    def fetch(self, game: str, digest: bytes) -> ArchivedLog:
        """As the archive has it now."""
        name = _name(game, digest)
        data = self._bucket.get(name)
        if data is None:
            raise ArchiveUnavailable("This game is missing from the archive.", f"There is no {name}.")
        return aside(partial(_unpacked, data, name, digest))

    def _forget(self, name: str) -> None:
        if log := self._cache.pop(name, None):
            self._cached_records -= len(log.entries)


def _unpacked(data: bytes, name: str, digest: bytes) -> ArchivedLog:
    damaged = "This game's copy in the archive is damaged."
    try:
        log = msgspec.msgpack.decode(gzip.decompress(data), type=ArchivedLog)
    except (gzip.BadGzipFile, EOFError, zlib.error, msgspec.DecodeError) as error:
        raise ArchiveUnavailable(damaged, f"{name}: {error}") from error
    if log.version != VERSION:
        raise ArchiveUnavailable("This game was archived by a later release. Upgrade Houserules.", name)
    if not log.entries or log.tombstone().digest != digest:
        raise ArchiveUnavailable(damaged, f"{name} holds other records than its name says.")
    return log


def _name(game: str, digest: bytes) -> str:
    """Spread over 256 folders, so that none grows too large to list."""
    return f"games/{zlib.crc32(game.encode()) % 256:02x}/{game}.{digest.hex()}"
