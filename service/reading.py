"""Reading a game: views, records, exports and findings, each as its caller may see them."""

import zlib
from collections.abc import Callable, Iterator
from time import monotonic
from typing import Generic, NamedTuple, TypeVar

import msgspec

from domain.kernel import Options, Preview, Ruleset
from domain.kernel.stored import read_back
from domain.table.findings import Finding, finding
from domain.table.previews import preview
from domain.table.table import Caller
from domain.table.times import rfc3339
from eventstore import EventStore
from records.chain import Entry
from records.export import export
from records.keys import Keyring
from records.present import Reader, RecordView
from records.words import put_back
from service import access, clock
from service.access import Credentials
from service.game_log import RECENT, RELEASE, Log
from service.idempotency import Attempt, first_time
from service.live import LiveGame
from service.playing import Posted
from service.settings import Settings
from service.sharing import seats_away
from service.table_cache import TableCache
from service.words import Words

T = TypeVar("T")

LONGEST_PAGE = 1000
PAGE_BYTES = 2 * 1024 * 1024


class Records(msgspec.Struct):
    """Records in order. There are more to read while the last one's `seq` is below `seq`."""

    records: list[RecordView]
    seq: int


class Ticket(msgspec.Struct):
    """Opens views, records and streams as `?ticket=` until it `expires`. An open stream outlasts it."""

    ticket: str
    expires: str


class Tagged(NamedTuple, Generic[T]):
    """A reply, a tag that changes when it does, and whether its game is finished."""

    tag: str
    finished: bool
    body: T


class Page(NamedTuple):
    """`Records`, as JSON."""

    json: bytes
    is_empty: bool
    finished: bool


class Reading:
    def __init__(self, store: EventStore, tables: TableCache, keyring: Keyring, settings: Settings) -> None:
        self._store = store
        self._tables = tables
        self._keyring = keyring
        self._settings = settings

    def view(
        self,
        game_id: str,
        credentials: Credentials,
        at: int | None = None,
        known: Callable[[str], bool] | None = None,
    ) -> Tagged[bytes]:
        """Its JSON, which is left empty if the tag is `known`. A past view's `now` is then."""
        with self._tables.read(game_id) as game:
            caller, seq, now = _caller(game, credentials), game.seq if at is None else at, game.now()
            game.check_has(seq)
            tag = _tag(game, seq, caller) + "z" * (seats_away(game.table, now) if at is None else 0)
            finished, shared = game.finished_at is not None, self._tables.shared
            if known and known(tag):
                return Tagged(tag, finished, b"")

            def shown() -> bytes:
                table = game.table_at(seq)
                sealed = shared.view(game, table, caller, now if at is None else table.state.time)
                return game.words.put_back(sealed, table.state)

            return Tagged(
                tag, finished, shared.reply(game, caller, ("at", at), shown, len) if at else shown()
            )

    def records(self, game_id: str, credentials: Credentials, after: int, limit: int) -> Page:
        """The latest records are asked for by many at once. Older ones are read without holding up the game."""
        with self._tables.read(game_id) as game:
            caller, seq, state = _caller(game, credentials), game.seq, game.table.state
            last = min(seq, after + min(limit, LONGEST_PAGE))

            def latest() -> Page:
                page = _page(Reader(state, caller.eyes), game.log.lazily(after + 1, last), seq)
                return page._replace(json=game.words.put_back(page.json, state))

            if seq - after <= RECENT:
                asked = ("page", after, last)
                return self._tables.shared.reply(game, caller, asked, latest, lambda page: len(page.json))
            reader, entries = Reader(state, caller.eyes), game.log.lazily(after + 1, last)
            names = [seat.name for seat in state.seats]
        page = _page(reader, entries, seq)
        if reader.seals_words:
            return page._replace(json=put_back(page.json, Words(self._store, game_id).look_up, names))
        return page

    def await_records(
        self, game_id: str, credentials: Credentials, after: int, limit: int, seconds: float
    ) -> Page:
        """Like `records`, but waits for one if there is none and the game can still make it."""
        end = monotonic() + seconds
        with self._store.watch(game_id) as bell:
            while True:
                page = self.records(game_id, credentials, after, limit)
                left = end - monotonic()
                if page.finished or not page.is_empty or left <= 0 or bell.closed:
                    return page
                bell.wait(min(left, self._settings.heartbeat_seconds))

    def export(self, game_id: str, credentials: Credentials) -> Iterator[bytes]:
        return self.tagged_export(game_id, credentials).body

    def tagged_export(self, game_id: str, credentials: Credentials) -> Tagged[Iterator[bytes]]:
        """The lines are made as they are taken."""
        with self._tables.read(game_id) as game:
            caller, last = _caller(game, credentials), game.seq
            reader = Reader(game.table.state, caller.eyes)
            tag = f"{_tag(game, last, caller)}-{self._keyring.public_keys()[0].key[:8]}"
        log = Log(self._store, game_id)
        words = log.words.every() if reader.seals_words else None
        lines = clock.giving_way(export(log.paged(last), reader, self._keyring, words))
        return Tagged(tag, reader.finished, lines)

    def finding(self, game_id: str, credentials: Credentials, seq: int) -> Finding:
        """It is the same for everyone, but a wrong token is refused as on any other read."""
        with self._tables.read(game_id) as game:
            _caller(game, credentials)
            return game.words.spelled(finding(game.table, seq), game.table.state)

    def preview(
        self, game_id: str, token: str | None, read: Callable[[Ruleset], Posted], attempt: Attempt
    ) -> Preview:
        with self._tables.read(game_id) as game:
            grant = access.required_grant(game.table.state, token)
            posted = read(game.table.ruleset)
            found = preview(game.table, access.caller_of(grant, posted.seat), posted.command, posted.prompt)
            found = game.words.spelled(found, game.table.state)
        first_time(self._store, attempt.by(grant.digest, "preview", token), clock.now())
        return found

    def put_back(self, game_id: str, data: bytes) -> bytes:
        with self._tables.read(game_id) as game:
            return game.words.put_back(data, game.table.state)

    def rules(self, game_id: str, credentials: Credentials) -> tuple[Ruleset, Options]:
        with self._tables.read(game_id) as game:
            _caller(game, credentials)
            ruleset, state = game.table.ruleset, game.table.state
            return ruleset, read_back(game.words.spelled(state.options, state), ruleset.options)

    def ticket(self, game_id: str, token: str | None, attempt: Attempt) -> Ticket:
        with self._tables.read(game_id) as game:
            grant = access.twin_of(game.table.state, access.required_grant(game.table.state, token))
        issued = first_time(self._store, attempt.by(grant.digest, "ticket"), clock.now())
        expires = issued + self._settings.ticket_seconds * 1000
        return Ticket(access.ticket(grant, expires), rfc3339(expires))


def _page(reader: Reader, entries: Iterator[Entry], seq: int) -> Page:
    records = list(_a_page_of(map(reader.view, entries)))
    return Page(msgspec.json.encode(Records(records, seq)), not records, reader.finished)


def _a_page_of(records: Iterator[RecordView]) -> Iterator[RecordView]:
    size = 0
    for record in records:
        yield record
        size += len(msgspec.json.encode(record))
        if size >= PAGE_BYTES:
            return


def _tag(game: LiveGame, seq: int, caller: Caller) -> str:
    """An erasure changes a reply without adding a record, and a new release may add fields to it."""
    erasures = game.words.erasures(game.table.ruleset, now=True) or 0
    holds = "".join(map(str, caller.seats)) + "a" * caller.arbiter
    return f"{seq}-{game.entry(seq).hash[:16]}-{erasures}-{zlib.crc32(RELEASE):x}-{holds}"


def _caller(game: LiveGame, credentials: Credentials) -> Caller:
    return access.caller_of(access.grant_of(game.table.state, credentials))
