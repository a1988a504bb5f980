"""When a finished game leaves the store for the archive."""

import logging
from collections.abc import Iterator
from contextlib import suppress

from eventstore import Entry, EventStore, StoreError, keys
from service import clock, lobby
from service.game_log import PAGE
from service.live import LiveGame
from service.metrics import Metrics
from service.settings import Settings

LEASE = 10_000
"""Milliseconds after which a game that is still in the store is handed out again."""
GAMES_PER_PARTITION = 2
AFTER_A_FAULT = 60 * 60 * 1000

logger = logging.getLogger(__name__)


class Archiving:
    def __init__(self, store: EventStore, metrics: Metrics, settings: Settings) -> None:
        self._store = store
        self._archive = store.archive
        self._metrics = metrics
        self._settings = settings

    def due(self) -> list[str]:
        """Lease some games whose time has come."""
        cutoff = self._cutoff()
        return self._store.finished.lease(keys.PARTITIONS, cutoff, cutoff + LEASE, GAMES_PER_PARTITION)[0]

    def archive(self, game_id: str) -> None:
        """Harmless when early or repeated. A game that cannot be read stays, and holds up no other."""
        try:
            self._move(game_id)
        except StoreError:
            raise
        except Exception:
            logger.exception("Could not archive a game.", extra={"facts": {"game": game_id}})
            self._store.finished.put_off(game_id, self._cutoff() + AFTER_A_FAULT)

    def archive_if_set(self, game_id: str) -> None:
        if self._archive.is_set:
            self.archive(game_id)

    def survey(self) -> None:
        """Once for each store: note the games that were finished by a release that had no archive."""
        if self._archive.is_surveyed:
            return
        for game in self._idle_games():
            if game.finished_at is not None:
                game.restore_deadline()
        self._archive.mark_surveyed()

    def _move(self, game_id: str) -> None:
        if self._archive.tombstone(game_id):
            return
        game = self._load(game_id)
        if game.finished_at is None or game.finished_at > self._cutoff():
            game.restore_deadline()
            return
        # Snapshots first: if another worker archives the game meanwhile, there are none left to read.
        snapshots = self._store.snapshots(game_id)
        pages = (self._store.read(game_id, first, game.seq, PAGE) for first in range(1, game.seq + 1, PAGE))
        entries = [entry for page in pages for entry in page]
        if len(entries) != game.seq or self._archive.tombstone(game_id):
            return
        if self._archive.put(game_id, entries, snapshots):
            self._metrics.add("games_archived")
            self._shrink_listing(game, entries[-1])

    def _shrink_listing(self, game: LiveGame, head: Entry) -> None:
        """If this fails, as in a store that is out of memory, the larger listing serves as well."""
        if lobby.card(game.table):
            with suppress(StoreError):
                erasures = game.words.erasures(game.table.ruleset)
                listing = lobby.listing(game.table, game.words, archived=True)
                self._store.project(game.log.game, head, deadline=None, listing=listing, erasures=erasures)

    def _idle_games(self) -> Iterator[LiveGame]:
        for game_id in self._store.games():
            if self._store.deadlines.of(game_id) is None and not self._archive.tombstone(game_id):
                try:
                    yield self._load(game_id)
                except StoreError:
                    raise
                except Exception:
                    logger.exception("Could not read a game.", extra={"facts": {"game": game_id}})

    def _load(self, game_id: str) -> LiveGame:
        """Not through the cache, which is for games in play."""
        return LiveGame.load(self._store, game_id, self._settings.max_records)

    def _cutoff(self) -> int:
        return self._settings.archive_cutoff(clock.now())
