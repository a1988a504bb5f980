"""The store's front: logs, and all that is written along with an append."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from itertools import chain
from typing import Any

from eventstore import keys, lobby, scripts
from eventstore.archive.archive import Archive
from eventstore.archive.objects import ArchivedLog
from eventstore.deadlines import BACKGROUND, CALLS, FINISHED, OUTBOX, Deadlines
from eventstore.errors import Conflict, OutcomeUnknown, Repeated, Unavailable, WrongType
from eventstore.inspection import REPLICA_PATIENCE, check_reads
from eventstore.model import Entry, Idempotency, Listing, News, Page, Remembered
from eventstore.node import Request
from eventstore.player_lists import PlayerLists
from eventstore.players import Players
from eventstore.router import Router
from eventstore.subscriptions import Bell, Subscriptions
from eventstore.words import WordStore

HEARTBEAT_LIFETIME = 30_000
SEQ_BYTES = 4
LAST_SEQ = 256**SEQ_BYTES - 1


class EventStore:
    """Safe to share between threads. It connects on first use; any call may raise `Unavailable`.

    With `replicas`, an append is only acknowledged once that many replicas have it. An archived log is
    read like any other, and takes no more entries.
    """

    def __init__(self, url: str, *, replicas: int = 0, archive_url: str | None = None) -> None:
        self.router = Router(url)
        self._replicas = replicas
        self._subscriptions = Subscriptions(self.router)
        self.deadlines = Deadlines(self.router, self._subscriptions)
        self.background = Deadlines(self.router, self._subscriptions, BACKGROUND)
        self.finished = Deadlines(self.router, self._subscriptions, FINISHED)
        self.outbox = Deadlines(self.router, self._subscriptions, OUTBOX)
        self.calls = Deadlines(self.router, self._subscriptions, CALLS)
        self.players = Players(self.router, self._write)
        self.lists = PlayerLists(self.router)
        self.archive = Archive(self.router, archive_url)
        self.words = WordStore(self.router, self.archive)

    # Writing

    def append(
        self,
        game: str,
        entry: Entry,
        *,
        previous: bytes,
        deadline: int | None,
        snapshot: bytes | None = None,
        waypoint: tuple[int, bytes] | None = None,
        listing: Listing | None = None,
        news: News | None = None,
        idempotency: Idempotency | None = None,
        words: Mapping[str, bytes] | None = None,
        erasures: int | None = None,
    ) -> None:
        """Add the entry and its projections, all or nothing, if the log ends in the hash `previous`.

        Without a `deadline` the game has none any more; without a `listing` it keeps the one it has.
        Most loads are of the present, so a `snapshot` replaces the others of its hundred records. A `waypoint`
        is a snapshot of an earlier record, and replaces no other's.
        Here and below, a write that names a number of `erasures` is a conflict if there are others.
        """
        names = _script_keys(game)
        arguments = _script_arguments(game, entry.seq - 1, previous, deadline, listing, news, erasures)
        arguments += (entry.hash, entry.payload, b"" if snapshot is None else _numbered(entry.seq, snapshot))
        arguments += (waypoint[0], _numbered(*waypoint)) if waypoint else ("", b"")
        if idempotency:
            names += (keys.idempotency(game, idempotency.key),)
            arguments += (_numbered(entry.seq, idempotency.digest), idempotency.lifetime)
        else:
            arguments += (b"", 0)
        arguments += tuple(chain.from_iterable((words or {}).items()))
        request = ("EVALSHA", scripts.APPEND, len(names), *names, *arguments)
        try:
            outcome, replicated = self._write(game, request)
        except OutcomeUnknown:
            outcome, replicated = self._settle(game, entry, request)
        if outcome == 0:
            raise Conflict(f"Record {entry.seq} does not follow the end of the log.")
        if not replicated:
            raise OutcomeUnknown("The store's replicas have not confirmed the write.")
        if outcome != 1:
            first = remembered(outcome)
            raise Repeated(first.seq, first.digest)

    def remember(self, game: str, seq: int, idempotency: Idempotency) -> None:
        """Use up a key for a request that appended nothing, and whose reply was record `seq`."""
        key, memory = keys.idempotency(game, idempotency.key), _numbered(seq, idempotency.digest)
        earlier, replicated = self._write(game, ("SET", key, memory, "NX", "GET", "PX", idempotency.lifetime))
        if not replicated:
            raise OutcomeUnknown("The store's replicas have not confirmed the write.")
        if earlier:
            first = remembered(earlier)
            raise Repeated(first.seq, first.digest)

    def project(
        self,
        game: str,
        head: Entry,
        *,
        deadline: int | None,
        listing: Listing | None = None,
        news: News | None = None,
        snapshots: Mapping[int, bytes] | None = None,
        erasures: int | None = None,
    ) -> bool:
        """Set the deadline and replace what else is given. Does nothing unless the log ends in `head`."""
        names = _script_keys(game)
        arguments = _script_arguments(game, head.seq, head.hash, deadline, listing, news, erasures)
        arguments += (int(snapshots is not None),)
        for seq, snapshot in sorted((snapshots or {}).items()):
            arguments += (seq, _numbered(seq, snapshot))
        projected = bool(self._call(game, "EVALSHA", scripts.PROJECT, len(names), *names, *arguments))
        if projected and snapshots is not None:
            self.archive.replace_snapshots(game, snapshots)
        return projected

    def erase(
        self,
        game: str,
        head: Entry,
        remains: Mapping[str, bytes],
        *,
        listing: Listing,
        news: News | None,
        erasures: int | None,
    ) -> None:
        """Leave only these remains of some words. An archived game then needs `archive.scrub`."""
        names = _script_keys(game)
        arguments = _script_arguments(game, head.seq, head.hash, None, listing, news, erasures)
        arguments += tuple(chain.from_iterable(remains.items()))
        erased, replicated = self._write(game, ("EVALSHA", scripts.ERASE, len(names), *names, *arguments))
        if not erased:
            raise Conflict("The game has moved on.")
        if not replicated:
            raise OutcomeUnknown("The store's replicas have not confirmed the write.")

    def _write(self, game: str, request: Request) -> tuple[Any, bool]:
        """The reply, and whether enough replicas have all that the primary had by then."""
        partition = keys.partition_of(game)
        if not self._replicas:
            return self.router.send(partition, [request])[0], True
        # WAIT covers this connection's last write, and a repeated request writes nothing of its own.
        fence = ("INCR", keys.fence(partition))
        wait = ("WAIT", self._replicas, REPLICA_PATIENCE)
        reply, fenced, copies = self.router.send(partition, [request, fence, wait])
        return reply, isinstance(fenced, int) and isinstance(copies, int) and copies >= self._replicas

    def _settle(self, game: str, entry: Entry, request: Request) -> tuple[Any, bool]:
        """Send an unanswered append again. It cannot land twice, since it names the head that it follows."""
        try:
            outcome, replicated = self._write(game, request)
            if outcome != 1 and self.read(game, entry.seq, entry.seq) == [entry]:
                outcome = 1
        except Unavailable as error:
            raise OutcomeUnknown("The store did not say whether it took the write.") from error
        return outcome, replicated

    # Reading

    def head(self, game: str) -> Entry | None:
        """An archived log's comes from its tombstone, and so has no payload."""
        try:
            entries = _entries(self._call(game, *_last_entries(game, 1)))
        except WrongType:
            if tombstone := self.archive.tombstone(game):
                return Entry(tombstone.seq, tombstone.hash, b"")
            raise
        return entries[0] if entries else None

    def read(
        self, game: str, first: int = 1, last: int | None = None, limit: int | None = None
    ) -> list[Entry]:
        """The entries from `first` to `last`, both included, as far as they exist."""
        first, last = max(first, 1), LAST_SEQ if last is None else min(last, LAST_SEQ)
        if limit is not None:
            last = min(last, first + limit - 1)
        if first > last:
            return []
        try:
            return _entries(self._call(game, "XRANGE", keys.log(game), first, last))
        except WrongType as error:
            return self._archived(game, error).entries(first, last)

    def snapshot(self, game: str, at_most: int | None = None) -> bytes | None:
        """The latest that is no later than record `at_most`."""
        if found := self._call(game, *_latest_snapshot(game, at_most)):
            return _snapshot(found)
        archived = self.archive.log(game)
        return archived.snapshot(at_most) if archived else None

    def snapshots(self, game: str) -> dict[int, bytes]:
        """All that are in the store, by record."""
        found = self._call(game, "ZRANGE", keys.snapshots(game), 0, -1)
        return {int.from_bytes(each[:SEQ_BYTES]): each[SEQ_BYTES:] for each in found}

    def tail(self, game: str, count: int) -> tuple[bytes | None, list[Entry]]:
        """The latest snapshot and then the last `count` entries, in one round trip."""
        requests = [_latest_snapshot(game), _last_entries(game, count)]
        try:
            snapshots, entries = self.router.gather([(keys.partition_of(game), each) for each in requests])
        except WrongType as error:
            archived = self._archived(game, error)
            return archived.snapshot(None), archived.entries(max(1, archived.seq - count + 1), archived.seq)
        return _snapshot(snapshots), _entries(entries[::-1])

    def _archived(self, game: str, refusal: WrongType) -> ArchivedLog:
        """A tombstone is found by running into it, so a game in play costs no look for one."""
        if log := self.archive.log(game):
            return log
        raise refusal

    def recall(self, game: str, key: str) -> Remembered | None:
        """What the idempotency key was used for in this game, if it has not expired."""
        request = ("GET", keys.idempotency(game, key))
        memory = self._call(game, *request)
        if memory and self._replicas:
            memory, replicated = self._write(game, request)
            if not replicated:
                raise OutcomeUnknown("The store's replicas have not confirmed the write.")
        return remembered(memory) if memory else None

    def games(self) -> Iterator[str]:
        """Every game's id, in no order. It comes from the logs and tombstones, so it walks the whole store."""
        return map(keys.game_of, self.router.scan(keys.ALL_LOGS))

    def lobby(self, shelf: str, limit: int, cursor: str | None = None, *, also: Iterable[str] = ()) -> Page:
        return lobby.page(self.router, (shelf, *also), limit, cursor)

    def watch(self, game: str) -> AbstractContextManager[Bell]:
        """Read, wait for the bell, and read again: no append goes unnoticed for longer than one wait."""
        return self._watch(keys.log(game))

    def watch_player(self, player: str) -> AbstractContextManager[Bell]:
        return self._watch(keys.player(player))

    @contextmanager
    def _watch(self, channel: bytes) -> Iterator[Bell]:
        bell = Bell(self._subscriptions)
        with self._subscriptions.listen(channel, bell.ring):
            yield bell

    # What processes share besides games

    def count(self, name: str, window: int, now: int, amount: int = 1) -> int:
        """Add to a counter that starts again every `window` milliseconds, and give its total."""
        counter = keys.counter(name, now // window)
        return int(self._call(name, "EVALSHA", scripts.COUNT, 1, counter, amount, window))

    def beat(self, role: str) -> None:
        self.router.call(0, "SET", keys.heartbeat(role), 1, "PX", HEARTBEAT_LIFETIME)

    def is_beating(self, role: str) -> bool:
        return bool(self.router.call(0, "EXISTS", keys.heartbeat(role)))

    def ping(self) -> None:
        check_reads(self.router)

    def stop_watching(self) -> None:
        """Close every bell, so that open streams end."""
        self._subscriptions.close()

    def close(self) -> None:
        self.stop_watching()
        self.router.close()

    def _call(self, name: str, *request: bytes | str | int) -> Any:
        return self.router.call(keys.partition_of(name), *request)


def _script_keys(game: str) -> Request:
    home = keys.partition_of(game)
    shared = keys.deadlines(home), keys.shelves(home), keys.listings(home)
    return keys.log(game), keys.snapshots(game), *shared, keys.words(game), keys.erased(game)


def _script_arguments(
    game: str,
    head_seq: int,
    head_hash: bytes,
    deadline: int | None,
    listing: Listing | None,
    news: News | None,
    erasures: int | None,
) -> Request:
    return (
        game,
        head_seq,
        head_hash,
        "" if deadline is None else deadline,
        *lobby.script_arguments(game, listing),
        *((news.card, " ".join(news.players)) if news else ("", "")),
        "" if erasures is None else erasures,
    )


def _last_entries(game: str, count: int) -> Request:
    return "XREVRANGE", keys.log(game), "+", "-", "COUNT", count


def _latest_snapshot(game: str, at_most: int | None = None) -> Request:
    latest = "+inf" if at_most is None else at_most
    return "ZRANGE", keys.snapshots(game), latest, 0, "BYSCORE", "REV", "LIMIT", 0, 1


def _snapshot(reply: list[bytes]) -> bytes | None:
    return reply[0][SEQ_BYTES:] if reply else None


def _entries(reply: list[Any]) -> list[Entry]:
    return [Entry(int(name[:-2]), fields[1], fields[3]) for name, fields in reply]


def _numbered(seq: int, data: bytes) -> bytes:
    return seq.to_bytes(SEQ_BYTES) + data


def remembered(memory: bytes) -> Remembered:
    return Remembered(int.from_bytes(memory[:SEQ_BYTES]), memory[SEQ_BYTES:])
