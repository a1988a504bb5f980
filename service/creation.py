"""Opening a table: a new game, or a fork of a finished one."""

import itertools
from collections.abc import Callable
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from domain import registry
from domain.table.commands import Create, SeatRequest
from domain.table.forks import seats_at
from domain.table.record import Grant, Labels, Private, Record
from domain.table.seating import Setup, check_text, opening_events
from domain.table.state import TableState
from domain.table.table import Table
from eventstore import Conflict, EventStore, Idempotency, Repeated
from service import access, clock
from service.game_log import Log
from service.idempotency import Attempt, first_record
from service.live import LiveGame
from service.settings import Settings
from service.table_cache import TableCache
from service.words import Words

ID_LENGTH = 24

Opener = Callable[[str, Private, Log], tuple[Table, Record]]
"""Decides the first record of the game with this id."""


class NewSeat(msgspec.Struct, omit_defaults=True):
    """One of your own seats has a `token`, and an empty one a single-use `invite`."""

    seat: int
    name: str | None
    bot: str | None
    token: str | None = None
    invite: str | None = None


class NewGame(msgspec.Struct, omit_defaults=True):
    """Keep the tokens: the server holds only their digests."""

    id: Annotated[str, Meta(description="Unguessable. Whoever knows it can watch.")]
    seats: list[NewSeat]
    token: Annotated[str, Meta(description="Holds all of your seats at once.")]
    arbiter_token: Annotated[str | None, Meta(description="Decides disputes, if there is an arbiter.")] = None


class Host(msgspec.Struct, frozen=True):
    """Who opens a game, and what they call it. Their Idempotency-Key is kept under `name`."""

    name: str
    player: access.Identity | None = None
    labels: Labels | None = None

    def once(self, attempt: Attempt, purpose: str) -> Idempotency | None:
        return attempt.by(self.name + (self.player.id if self.player else ""), purpose)


def labels_of(title: str | None, tags: tuple[str, ...]) -> Labels | None:
    if title is not None:
        check_text("A title", title)
    for tag in tags:
        check_text("A tag", tag)
    return Labels(title, tuple(dict.fromkeys(map(str.strip, tags)))) if title or tags else None


class Creation:
    def __init__(self, store: EventStore, tables: TableCache, settings: Settings) -> None:
        self._store = store
        self._tables = tables
        self._settings = settings

    def create(
        self,
        command: Create,
        scenario: dict[str, Any] | None,
        host: Host,
        attempt: Attempt,
        version: int | None = None,
    ) -> NewGame:
        def opener(game: str, private: Private, log: Log) -> tuple[Table, Record]:
            ruleset = registry.ruleset(command.ruleset, version)
            if ruleset.seals_words:  # The table will see only digests, so the words are checked first.
                opening_events(Setup(game, command, scenario, version=version), b"")
            sealed = log.words.seal(command, ruleset)
            return Table.create(
                game, sealed, log.words.seal_title(private, ruleset), log, clock.now(), scenario, version
            )

        arbiter = bool(command.options.get("arbiter"))
        return self._open(opener, command.seats, arbiter, host, host.once(attempt, "create"), attempt.key)

    def fork(
        self, source_id: str, at: int, seats: tuple[SeatRequest, ...] | None, host: Host, attempt: Attempt
    ) -> NewGame:
        with self._tables.read(source_id) as source:
            chosen = seats or seats_at(source.table.state, source.log, at)

            def opener(game: str, private: Private, log: Log) -> tuple[Table, Record]:
                named = seats and log.words.seal(Create("", seats, {}), source.table.ruleset).seats
                private = log.words.seal_title(private, source.table.ruleset)
                table, record = Table.fork(game, source.table, at, named or chosen, private, log, clock.now())
                if table.ruleset.seals_words:
                    log.words.copy_from(source.words, record)
                return table, record

            arbiter = bool(source.table.state.options.get("arbiter"))
            return self._open(
                opener, chosen, arbiter, host, host.once(attempt, f"fork {source_id}"), attempt.key
            )

    def _open(
        self,
        opener: Opener,
        seats: tuple[SeatRequest, ...],
        arbiter: bool,
        host: Host,
        once: Idempotency | None,
        key: str | None,
    ) -> NewGame:
        """The id derives from the key, so a retry finds the first game. An expired key gives another."""
        secret = access.unguessable(key)
        for generation in itertools.count():
            game = access.signed((once.key if once else secret).encode(), f"game:{generation}")[:ID_LENGTH]
            seed, log = access.new_seed(), Log(self._store, game)
            creators, *others = _grants(seed, secret, seats, arbiter)
            granted = (*access.linked(creators, host.player, game), *others)
            private = Private(seed, granted, host=host.player.id if host.player else None, labels=host.labels)
            table, record = opener(game, private, log)
            try:
                LiveGame(self._store, log, table, self._settings.max_records).commit(record, once)
            except Conflict:
                continue
            except Repeated as repeated:
                table = Table.restore(log, first_record(repeated, once))
            break
        return Words(self._store, game).spelled(_new_game(table.state, secret), table.state)


def _grants(seed: bytes, secret: str, seats: tuple[SeatRequest, ...], arbiter: bool) -> tuple[Grant, ...]:
    def digest(purpose: str) -> str:
        return access.digest(access.mint(seed, secret, purpose))

    people = [number for number, seat in enumerate(seats) if not seat.bot]
    named = tuple(number for number in people if seats[number].name is not None)
    return (
        Grant(digest("creator"), "player", named),
        *(Grant(digest(f"seat {n}"), "player" if n in named else "invite", (n,)) for n in people),
        *([Grant(digest("arbiter"), "arbiter")] if arbiter else []),
    )


def _new_game(state: TableState, secret: str) -> NewGame:
    def granted(purpose: str, role: str) -> str | None:
        token = access.mint(state.seed, secret, purpose)
        grant = state.grants.get(access.digest(token))
        return token if grant and grant.role == role else None

    seats = [
        NewSeat(n, seat.name, seat.bot, granted(f"seat {n}", "player"), granted(f"seat {n}", "invite"))
        for n, seat in enumerate(state.seats)
    ]
    return NewGame(state.id, seats, access.mint(state.seed, secret, "creator"), granted("arbiter", "arbiter"))
