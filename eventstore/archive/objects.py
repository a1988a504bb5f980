"""A game's object in the archive, and the tombstone that points at it. Only this module reads or writes one.

An object is MessagePack, inside gzip for its checksum. The entries are deflated a page at a time, so that a
read unpacks only those that it needs. Its name ends in a digest of them, so writing a log twice makes one
object, and no other log can replace it. Its snapshots and words are no part of the name, and are changed by
writing it again, so what a process has cached of those may be out of date.
"""

import gzip
import hashlib
import re
import threading
import zlib
from collections import OrderedDict
from collections.abc import Iterator
from functools import partial
from typing import Annotated, Self

import msgspec

from eventstore.archive.bucket import Bucket
from eventstore.archive.threads import aside
from eventstore.errors import ArchiveUnavailable
from eventstore.model import Entry

VERSION = 1
DIGEST_BYTES = 16
PAGE = 200
CACHED_BYTES = 40_000_000

_BYTES_PER_PART = 300
_DAMAGED = "This game's copy in the archive is damaged."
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


class Page(msgspec.Struct, frozen=True, array_like=True):
    """The digest is of the entries before deflating, whose result differs between builds of zlib."""

    digest: bytes
    deflated: bytes

    @classmethod
    def of(cls, entries: list[Entry]) -> Self:
        packed = msgspec.msgpack.encode(entries)
        return cls(_digest(packed), zlib.compress(packed, level=3))

    def entries(self) -> list[Entry]:
        try:
            packed = zlib.decompress(self.deflated)
        except zlib.error as error:
            raise ArchiveUnavailable(_DAMAGED, str(error)) from error
        if _digest(packed) != self.digest:
            raise ArchiveUnavailable(_DAMAGED, "A page holds other records than its digest says.")
        return msgspec.msgpack.decode(packed, type=list[Entry])


class ArchivedLog(msgspec.Struct, frozen=True):
    """Entries exactly as the store had them. The snapshots, by record, are a projection as they were there."""

    version: int
    game: str
    seq: int
    pages: Annotated[list[Page], msgspec.Meta(min_length=1)]
    snapshots: dict[int, bytes]
    words: dict[str, bytes]

    @classmethod
    def of(
        cls, game: str, entries: list[Entry], snapshots: dict[int, bytes], words: dict[str, bytes]
    ) -> Self:
        pages = [Page.of(entries[start : start + PAGE]) for start in range(0, len(entries), PAGE)]
        return cls(VERSION, game, len(entries), pages, snapshots, words)

    @property
    def size(self) -> int:
        """About what it takes in memory."""
        parts = [*(page.deflated for page in self.pages), *self.snapshots.values(), *self.words.values()]
        return sum(map(len, parts)) + _BYTES_PER_PART * len(parts)

    def entries(self, first: int, last: int) -> list[Entry]:
        pages = self.pages[(first - 1) // PAGE : (last - 1) // PAGE + 1]
        return [entry for page in pages for entry in page.entries() if first <= entry.seq <= last]

    def tombstone(self) -> Tombstone:
        head = self.pages[-1].entries()[-1]
        return Tombstone(head.seq, head.hash, _digest(b"".join(page.digest for page in self.pages)))

    def snapshot(self, at_most: int | None) -> bytes | None:
        early_enough = [seq for seq in self.snapshots if at_most is None or seq <= at_most]
        return self.snapshots[max(early_enough)] if early_enough else None


class Objects:
    def __init__(self, bucket: Bucket) -> None:
        self._bucket = bucket
        self._cache: OrderedDict[str, ArchivedLog] = OrderedDict()
        self._cached_bytes = 0
        self._lock = threading.Lock()

    def read(self, game: str, digest: bytes) -> ArchivedLog:
        name = _name(game, digest)
        with self._lock:
            if name in self._cache:
                self._cache.move_to_end(name)
                return self._cache[name]
        log = self.fetch(game, digest)
        size = log.size
        with self._lock:
            self._forget(name)
            while self._cache and self._cached_bytes + size > CACHED_BYTES:
                self._forget(next(iter(self._cache)))
            self._cache[name] = log
            self._cached_bytes += size
        return log

    def write(self, log: ArchivedLog) -> Tombstone:
        """Write, read back and compare."""
        tombstone = log.tombstone()
        name = _name(log.game, tombstone.digest)
        self._bucket.put(name, gzip.compress(msgspec.msgpack.encode(log), compresslevel=0, mtime=0))
        self.fetch(log.game, tombstone.digest)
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
            self._cached_bytes -= log.size


def _unpacked(data: bytes, name: str, digest: bytes) -> ArchivedLog:
    try:
        log = msgspec.msgpack.decode(gzip.decompress(data), type=ArchivedLog)
    except (gzip.BadGzipFile, EOFError, zlib.error, msgspec.DecodeError) as error:
        raise ArchiveUnavailable(_DAMAGED, f"{name}: {error}") from error
    if log.version != VERSION:
        raise ArchiveUnavailable("This game was archived by a later release. Upgrade Houserules.", name)
    if log.tombstone().digest != digest:
        raise ArchiveUnavailable(_DAMAGED, f"{name} holds other records than its name says.")
    return log


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:DIGEST_BYTES]


def _name(game: str, digest: bytes) -> str:
    """Spread over 256 folders, so that none grows too large to list."""
    return f"games/{zlib.crc32(game.encode()) % 256:02x}/{game}.{digest.hex()}"
