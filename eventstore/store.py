"""The store's front: logs, and all that is written along with an append."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from eventstore import keys, lobby, script_requests, scripts
from eventstore.archive.archive import Archive
from eventstore.archive.objects import ArchivedLog
from eventstore.deadlines import BACKGROUND, CALLS, FINISHED, OUTBOX, Deadlines
from eventstore.errors import Conflict, OutcomeUnknown, Repeated, Unavailable, WrongType
from eventstore.inspection import check_reads
from eventstore.model import Append, Entry, Idempotency, Listing, News, Page, Remembered
from eventstore.node import Request
from eventstore.player_lists import PlayerLists
from eventstore.players import Players
from eventstore.router import Router
from eventstore.script_requests import SEQ_BYTES, numbered, remembered
from eventstore.subscriptions import Bell, Subscriptions
from eventstore.words import WordStore
from eventstore.writing import Writer, insist_on

HEARTBEAT_LIFETIME = 30_000
LAST_SEQ = 256**SEQ_BYTES - 1


class EventStore:
    """Safe to share between threads. It connects on first use; any call may raise `Unavailable`.

    With `replicas`, an append is only acknowledged once that many replicas have it. An archived log is
    read like any other, and takes no more entries.
    """

    def __init__(self, url: str, *, replicas: int = 0, archive_url: str | None = None) -> None:
        self.router = Router(url)
        self._writer = Writer(self.router, replicas)
        self._subscriptions = Subscriptions(self.router)
        self.deadlines = Deadlines(self.router, self._subscriptions)
        self.background = Deadlines(self.router, self._subscriptions, BACKGROUND)
        self.finished = Deadlines(self.router, self._subscriptions, FINISHED)
        self.outbox = Deadlines(self.router, self._subscriptions, OUTBOX)
        self.calls = Deadlines(self.router, self._subscriptions, CALLS)
        self.players = Players(self.router, self._writer)
        self.lists = PlayerLists(self.router)
        self.archive = Archive(self.router, archive_url)
        self.words = WordStore(self.router, self.archive)

    # Writing

    def append(self, game: str, *appends: Append) -> None:
        """Add entries with their projections, in one round trip. Each is all or nothing, and follows the one before."""
        requests = [script_requests.append(game, each) for each in appends]
        try:
            outcomes, replicated = self._writer.send(game, requests)
        except OutcomeUnknown:
            outcomes, replicated = self._settle(game, appends, requests)
        if 0 in outcomes:
            seq = appends[outcomes.index(0)].entry.seq
            raise Conflict(f"Record {seq} does not follow the end of the log.")
        insist_on(replicated)
        for outcome in outcomes:
            if outcome != 1:
                raise _repeated(outcome)

    def _settle(
        self, game: str, appends: Sequence[Append], requests: list[Request]
    ) -> tuple[list[Any], bool]:
        """Send unanswered appends again. None can land twice, since each names the head that it follows."""
        try:
            outcomes, replicated = self._writer.send(game, requests)
            all_new = all(outcome == 1 for outcome in outcomes)
            stored = [] if all_new else self.read(game, appends[0].entry.seq, appends[-1].entry.seq)
        except Unavailable as error:
            raise OutcomeUnknown("The store did not say whether it took the write.") from error
        pairs = zip(appends, outcomes, strict=True)
        return [1 if each.entry in stored else outcome for each, outcome in pairs], replicated

    def remember(self, game: str, seq: int, idempotency: Idempotency) -> None:
        """Use up a key for a request that appended nothing, and whose reply was record `seq`."""
        key, memory = keys.idempotency(game, idempotency.key), numbered(seq, idempotency.digest)
        if earlier := self._writer.durably(
            game, ("SET", key, memory, "NX", "GET", "PX", idempotency.lifetime)
        ):
            raise _repeated(earlier)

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
        request = script_requests.project(game, head, deadline, listing, news, snapshots, erasures)
        projected = bool(self._call(game, *request))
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
        request = script_requests.erase(game, head, remains, listing, news, erasures)
        if not self._writer.durably(game, request):
            raise Conflict("The game has moved on.")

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
        if memory and self._writer.replicas:
            memory = self._writer.durably(game, request)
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


def _last_entries(game: str, count: int) -> Request:
    return "XREVRANGE", keys.log(game), "+", "-", "COUNT", count


def _latest_snapshot(game: str, at_most: int | None = None) -> Request:
    latest = "+inf" if at_most is None else at_most
    return "ZRANGE", keys.snapshots(game), latest, 0, "BYSCORE", "REV", "LIMIT", 0, 1


def _snapshot(reply: list[bytes]) -> bytes | None:
    return reply[0][SEQ_BYTES:] if reply else None


def _entries(reply: list[Any]) -> list[Entry]:
    return [Entry(int(name[:-2]), fields[1], fields[3]) for name, fields in reply]


def _repeated(memory: bytes) -> Repeated:
    first = remembered(memory)
    return Repeated(first.seq, first.digest)
