"""A table in memory, kept in step with its log."""

import logging
from contextlib import suppress
from typing import Self

import eventstore
from domain.kernel import Diverged, phrase
from domain.table.history import SNAPSHOT_EVERY, snapshot_by_folding, waypoint
from domain.table.record import Record
from domain.table.table import Table
from records import chain, codec
from records.words import Glossary
from service import cards, clock, lobby, outbox
from service.errors import NotFound, OverLimit
from service.game_clock import GameClock
from service.game_log import Log, pack
from service.lanes import in_its_lane

FOLLOW_AT_MOST = SNAPSHOT_EVERY
"""Further behind than this, starting again from a snapshot is quicker."""

logger = logging.getLogger(__name__)


class Stale(Exception):
    """The table cannot be brought up to date. Load it again."""


class LiveGame:
    def __init__(self, store: eventstore.EventStore, log: Log, table: Table, max_records: int) -> None:
        self.log = log
        self.words = log.words
        self.table = table
        self._store = store
        self._max_records = max_records
        self._clock = GameClock(store, log.game)
        self._card = lobby.card(table) if log.head else None
        self._players = cards.players_at(table.state) if log.head else {}

    @classmethod
    def load(cls, store: eventstore.EventStore, game: str, max_records: int) -> Self:
        log = Log.open(store, game)
        if log.head is None:
            raise no_such_game()
        table = Table.restore(log, log.head.record.seq)
        if table.diverged:
            logger.error(
                table.diverged.text, extra={"facts": {"game": game, "record": table.diverged.record}}
            )
        return cls(store, log, table, max_records)

    @property
    def seq(self) -> int:
        return self.table.state.seq

    @property
    def head(self) -> tuple[str, str]:
        """Names the log as it stands."""
        return self.log.game, self.log.head.hash if self.log.head else ""

    @property
    def is_full(self) -> bool:
        return self.seq >= self._max_records and self.table.state.status != "finished"

    @property
    def finished_at(self) -> int | None:
        return self.table.state.time if self.table.state.status == "finished" else None

    def check_room(self, *, for_a_move: bool) -> None:
        """Half of the log is kept for moves, so that nobody can talk a game to its end."""
        most = self._max_records if for_a_move else self._max_records // 2
        if self.seq >= most and self.table.state.status != "finished":
            left = "It ends here" if for_a_move else "The rest are kept for moves"
            detail = f"This game has used {self.seq} of its {self._max_records} records. {left}."
            raise OverLimit(detail, code="record_limit", limit="max_records")

    def entry(self, seq: int) -> chain.Entry:
        return self.log.entries(seq, seq)[0]

    def check_has(self, seq: int) -> None:
        if not 1 <= seq <= self.seq:
            raise NotFound(
                phrase(
                    "record.not_in_game",
                    "There is no record {record}: the game has {last}.",
                    record=seq,
                    last=self.seq,
                ),
                code="no_such_record",
            )

    def table_at(self, seq: int) -> Table:
        return self.table if seq == self.seq else Table.restore(self.log, seq)

    def now(self) -> int:
        """The game's own time, which is the machine's unless that has gone back."""
        return self._clock.lead(self.table.state, when_first_noticed=self.restore_deadline) + clock.now()

    def wake_time(self) -> int | None:
        return self.table.state.time if self.is_full else self.table.wake_time()

    def catch_up(self) -> bool:
        """Follow what other processes have appended, and say whether there was any."""
        self.words.doubt()
        stored = self._store.read(self.log.game, self.seq, limit=FOLLOW_AT_MOST)
        if not stored or stored[0].hash != self._head_hash() or len(stored) == FOLLOW_AT_MOST:
            raise Stale
        for each in stored[1:]:
            entry = codec.decode(each.payload)
            self.log.extend(entry)
            try:
                self.table.follow(entry.record)
            except Diverged as error:
                raise Stale from error
            if self.log.needs_snapshot(entry.record):
                self.log.latest_snapshot = entry.record.seq
        if stored[1:]:
            self._card, self._players = lobby.card(self.table), cards.players_at(self.table.state)
        return len(stored) > 1

    def commit(
        self, record: Record, once: eventstore.Idempotency | None = None, *, wake_time: int | None = None
    ) -> None:
        """Append the record that the table has just decided. If this raises, the table must be dropped."""
        table, head = self.table, self.log.head
        entry = chain.link(record, table.state.seed, head.hash if head else None)
        due = self.log.needs_snapshot(record)
        snapshot = (table.snapshot() or snapshot_by_folding(self.log, record)) if due else None
        shortcut = waypoint(self.log, record) if due else None
        words, card = self.words.beside(record), lobby.card(table)
        erasures = self.words.erasures(table.ruleset)
        players = cards.players_at(table.state)
        to_tell = tuple(self._players | players)
        theirs = cards.card_of(table, self.words) if to_tell else None
        stored = eventstore.Append(
            eventstore.Entry(record.seq, bytes.fromhex(entry.hash), codec.encode(entry, table.ruleset)),
            previous=self._head_hash(),
            deadline=in_its_lane(table, wake_time or self.wake_time()),
            snapshot=pack(snapshot, table.ruleset) if snapshot else None,
            waypoint=(shortcut.seq, pack(shortcut, table.ruleset)) if shortcut else None,
            listing=None if card == self._card else lobby.listing(table, self.words),
            news=eventstore.News(cards.pack(theirs), to_tell) if theirs else None,
            idempotency=once,
            words=words,
            erasures=erasures,
        )
        self.log.append(entry, stored)
        self._card = card
        if snapshot:
            self.log.note_snapshot(snapshot)
        self._clock.lead(table.state)  # Starts the stopwatch, if the game is ahead.
        before, self._players = self._players, players
        if theirs and players != before:
            # Ahead of the outbox, so that a new game is listed at once.
            self.log.flush()
            with suppress(eventstore.StoreError):
                outbox.file_now(self._store, theirs, to_tell)

    def erase(self, words: Glossary) -> None:
        """If this raises, the table must be dropped."""
        head = eventstore.Entry(self.seq, self._head_hash(), b"")
        remains = self.words.assume({sealed: word.erased() for sealed, word in words.items()})
        erasures = self.words.erasures(self.table.ruleset)
        listing = lobby.listing(
            self.table, self.words, archived=bool(self._store.archive.tombstone(self.log.game))
        )
        card = cards.card_of(self.table, self.words)
        had_one = card.players or any(self._store.lists.cards([card.id]))
        news = eventstore.News(cards.pack(card)) if had_one else None
        self._store.erase(self.log.game, head, remains, listing=listing, news=news, erasures=erasures)
        self.words.doubt()

    def restore_deadline(self) -> None:
        """Put back the deadline that a lease has put off."""
        self.log.flush()
        head = eventstore.Entry(self.seq, self._head_hash(), b"")
        deadline = in_its_lane(self.table, self.wake_time(), self._clock.lead(self.table.state))
        self._store.project(self.log.game, head, deadline=deadline)

    def _head_hash(self) -> bytes:
        return bytes.fromhex(self.log.head.hash) if self.log.head else b""


def no_such_game() -> NotFound:
    return NotFound("There is no game with that id.", code="no_such_game")
