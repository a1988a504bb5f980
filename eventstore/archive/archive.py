"""Moves finished logs out of the store, and finds them again."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from eventstore import keys, scripts
from eventstore.archive import identity
from eventstore.archive.bucket import Bucket, bucket_at
from eventstore.archive.objects import ArchivedLog, Objects, Tombstone
from eventstore.errors import ArchiveUnavailable, WrongType
from eventstore.model import Entry
from eventstore.router import Router

TROUBLE_LIFETIME = 15_000


class Archive:
    """Without a `url` nothing can be archived, but tombstones are still respected."""

    def __init__(self, router: Router, url: str | None) -> None:
        self._router = router
        self._bucket = bucket_at(url) if url else None
        self._objects = Objects(self._bucket) if self._bucket else None

    @property
    def is_set(self) -> bool:
        return self._bucket is not None

    def verify(self) -> None:
        """Raises `BadArchive` unless it is the one that the other processes see."""
        identity.verify(self._router, self._bucket)

    # Reading

    def tombstone(self, game: str) -> Tombstone | None:
        try:
            found = self._call(game, "GET", keys.log(game))
        except WrongType:
            return None
        return Tombstone.decode(found) if found else None

    def log(self, game: str) -> ArchivedLog | None:
        """None for a game that has not been archived."""
        tombstone = self.tombstone(game)
        return self._in_use()[1].read(game, tombstone.digest) if tombstone else None

    def words(self, game: str) -> dict[str, bytes]:
        """All of a game's, wherever they are. Each place is read before the one that words move on to."""
        kept, log = self._hash(game, keys.words(game)), self.log(game)
        return (log.words if log else kept) | self._hash(game, keys.erased(game))

    # Moving

    def put(self, game: str, entries: list[Entry], snapshots: Mapping[int, bytes]) -> bool:
        """Write, check, and only then leave a tombstone. False if the log no longer ends as `entries` do.

        It can be cut short anywhere, and run again.
        """
        bucket, objects = self._in_use()
        identity.commit(self._router, bucket)
        tombstone = objects.write(ArchivedLog.of(game, entries, dict(snapshots), self.words(game)))
        names = (
            keys.log(game),
            keys.snapshots(game),
            keys.deadlines(keys.partition_of(game)),
            keys.words(game),
        )
        arguments = (game, tombstone.seq, tombstone.hash, tombstone.encode())
        buried = bool(self._call(game, "EVALSHA", scripts.BURY, len(names), *names, *arguments))
        self.scrub(game)
        return buried

    def scrub(self, game: str) -> None:
        """Rid an archived game's object of erased words. Every writer ends so, since it may have been overtaken."""
        while (tombstone := self.tombstone(game)) and (remains := self._hash(game, keys.erased(game))):
            objects = self._in_use()[1]
            log = objects.fetch(game, tombstone.digest)
            if remains.items() <= log.words.items():
                return
            objects.write(replace(log, words=log.words | remains))

    def replace_snapshots(self, game: str, snapshots: Mapping[int, bytes]) -> None:
        if (log := self.log(game)) and log.snapshots != snapshots:
            self._in_use()[1].write(replace(log, snapshots=dict(snapshots), words=self.words(game)))
        self.scrub(game)

    def strays(self) -> Iterator[tuple[str, bytes]]:
        """The game and digest of each object that the store knows nothing of."""
        for game, digest in self._objects.every() if self._objects else ():
            if not self._call(game, "EXISTS", keys.log(game)):
                yield game, digest

    def adopt(self, game: str, digest: bytes) -> None:
        """Give a stray its tombstone."""
        bucket, objects = self._in_use()
        tombstone = objects.read(game, digest).tombstone()
        identity.commit(self._router, bucket)
        self._call(game, "SET", keys.log(game), tombstone.encode(), "NX")

    @property
    def is_surveyed(self) -> bool:
        """Whether the games that a release with no archive finished have been put in line for it."""
        return bool(self._router.call(0, "EXISTS", keys.SURVEYED))

    def mark_surveyed(self) -> None:
        self._router.call(0, "SET", keys.SURVEYED, 1)

    # Workers answer no requests, so their trouble reaches health through the store

    def report_trouble(self, sentence: str) -> None:
        self._router.call(0, "SET", keys.ARCHIVE_TROUBLE, sentence, "PX", TROUBLE_LIFETIME)

    def clear_trouble(self) -> None:
        self._router.call(0, "DEL", keys.ARCHIVE_TROUBLE)

    def trouble(self) -> str | None:
        reported = self._router.call(0, "GET", keys.ARCHIVE_TROUBLE)
        return reported.decode() if reported else None

    def _in_use(self) -> tuple[Bucket, Objects]:
        if self._bucket is None or self._objects is None:
            raise ArchiveUnavailable(identity.UNSET)
        return self._bucket, self._objects

    def _hash(self, game: str, key: bytes) -> dict[str, bytes]:
        found = self._call(game, "HGETALL", key)
        return {name.decode(): value for name, value in zip(found[::2], found[1::2], strict=True)}

    def _call(self, game: str, *request: bytes | str | int) -> Any:
        return self._router.call(keys.partition_of(game), *request)
