"""Reading a game: views, records, exports and findings, each as its caller may see them."""

from collections.abc import Callable, Iterator
from time import monotonic

import msgspec

from domain.kernel import Options, Preview, Ruleset
from domain.kernel.stored import read_back
from domain.table.absence import is_away
from domain.table.commands import ReplaceSeat
from domain.table.findings import Finding, finding
from domain.table.previews import preview
from domain.table.table import Caller
from domain.table.times import rfc3339
from domain.table.view import view
from eventstore import EventStore
from records.export import export
from records.keys import Keyring
from records.present import Reader, RecordView
from records.words import put_back
from service import access, clock
from service.access import Credentials
from service.game_log import Log
from service.idempotency import Attempt, first_time
from service.live import LiveGame
from service.playing import Posted
from service.settings import Settings
from service.table_cache import TableCache
from service.words import Words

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
    ) -> tuple[str, bytes | None]:
        """A tag for this view, and its JSON unless the tag is `known`. A past view's `now` is then."""
        with self._tables.read(game_id) as game:
            caller, seq = _caller(game, credentials), game.seq if at is None else at
            game.check_has(seq)
            holds = "".join(map(str, caller.seats)) + "a" * caller.arbiter
            tag = f"{seq}-{game.entry(seq).hash[:16]}-{holds}{_gone_quiet(game) if at is None else ''}"
            tag += _erasures(game)
            if known and known(tag):
                return tag, None
            table = game.table_at(seq)
            shown = view(table, caller, game.now() if at is None else table.state.time)
            return tag, game.words.encode(shown, table.state)

    def records(self, game_id: str, credentials: Credentials, after: int, limit: int) -> bytes:
        """`Records`, as JSON."""
        return self._page(game_id, credentials, after, limit)[0]

    def await_records(
        self, game_id: str, credentials: Credentials, after: int, limit: int, seconds: float
    ) -> bytes:
        """Like `records`, but waits for one if there is none and the game can still make it."""
        end = monotonic() + seconds
        with self._store.watch(game_id) as bell:
            while True:
                page, worth_sending = self._page(game_id, credentials, after, limit)
                left = end - monotonic()
                if worth_sending or left <= 0 or bell.closed:
                    return page
                bell.wait(min(left, self._settings.heartbeat_seconds))

    def export(self, game_id: str, credentials: Credentials) -> Iterator[bytes]:
        with self._tables.read(game_id) as game:
            reader, last = Reader(game.table.state, _caller(game, credentials).eyes), game.seq
        log = Log(self._store, game_id)
        words = log.words.every() if reader.seals_words else None
        return clock.giving_way(export(log.paged(last), reader, self._keyring, words))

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

    def _page(self, game_id: str, credentials: Credentials, after: int, limit: int) -> tuple[bytes, bool]:
        """The page, and whether it has any records or else never will."""
        with self._tables.read(game_id) as game:
            reader, seq = Reader(game.table.state, _caller(game, credentials).eyes), game.seq
            entries = game.log.lazily(after + 1, min(seq, after + min(limit, LONGEST_PAGE)))
            names = [seat.name for seat in game.table.state.seats]
        records = list(_a_page_of(map(reader.view, entries)))
        page = msgspec.json.encode(Records(records, seq))
        if reader.seals_words:
            page = put_back(page, Words(self._store, game_id).look_up, names)
        return page, bool(records) or reader.finished


def _a_page_of(records: Iterator[RecordView]) -> Iterator[RecordView]:
    size = 0
    for record in records:
        yield record
        size += len(msgspec.json.encode(record))
        if size >= PAGE_BYTES:
            return


def _gone_quiet(game: LiveGame) -> str:
    """Time alone can add `replace_seat` to a view's actions, so its tag counts the seats that are away."""
    table, now = game.table, game.now()
    seats = range(len(table.state.seats) if ReplaceSeat in table.rules.seat_commands else 0)
    return "z" * sum(is_away(table.state, table.match, seat, now) for seat in seats)


def _erasures(game: LiveGame) -> str:
    """An erasure changes a view without adding a record."""
    erasures = game.words.erasures(game.table.ruleset, now=True)
    return f"-e{erasures}" if erasures else ""


def _caller(game: LiveGame, credentials: Credentials) -> Caller:
    return access.caller_of(access.grant_of(game.table.state, credentials))
