"""Snapshots, deadlines, the lobby and players' lists are projections: the logs alone can make them again."""

from collections.abc import Iterable
from functools import partial

import msgspec

from domain.table.history import MemoryHistory, Snapshot
from domain.table.table import Table
from eventstore import ArchiveUnavailable, EventStore, News, StoreError
from service import cards, lobby, outbox
from service.game_log import Log, pack
from service.lanes import in_its_lane


class Rebuilt(msgspec.Struct):
    games: int = 0
    failures: dict[str, str] = {}
    """Why each game that could not be read was left as it is."""


def rebuild(store: EventStore, games: Iterable[str]) -> Rebuilt:
    rebuilt = Rebuilt()
    for game in games:
        try:
            _rebuild_game(store, game)
        except ArchiveUnavailable as error:
            rebuilt.failures[game] = error.explained
        except StoreError:
            raise
        except Exception as error:
            rebuilt.failures[game] = f"{type(error).__name__}: {error}"
        else:
            rebuilt.games += 1
    return rebuilt


def adopt_strays(store: EventStore) -> Rebuilt:
    """Tombstones can be made again too: from the archive, for the games that the store has lost."""
    adopted = Rebuilt()
    for game, digest in store.archive.strays():
        try:
            store.archive.adopt(game, digest)
        except ArchiveUnavailable as error:
            adopted.failures[game] = error.explained
        else:
            adopted.games += 1
    return adopted


def _rebuild_game(store: EventStore, game: str) -> None:
    """Safe beside live play: if the log moves on meanwhile, the new records are taken in too."""
    history = MemoryHistory(sparse=True)
    while head := store.head(game):
        log = Log(store, game)
        for entry in log.paged(head.seq, first=len(history.log) + 1):
            history.append(entry.record, partial(_snapshot, history, entry.record.seq))
        table = Table.restore(history, head.seq)
        log.words.recount_erasures()
        erasures = log.words.erasures(table.ruleset)
        snapshots = {snapshot.seq: pack(snapshot, table.ruleset) for snapshot in history.snapshots}
        listing = lobby.listing(table, log.words, archived=bool(store.archive.tombstone(game)))
        deadline = in_its_lane(table, table.wake_time())
        card = cards.card_of(table, log.words)
        news = News(cards.pack(card)) if card.players or any(store.lists.cards([game])) else None
        if store.project(
            game, head, deadline=deadline, listing=listing, news=news, snapshots=snapshots, erasures=erasures
        ):
            outbox.file_now(store, card, card.players, rebuilt=True)
            return


def _snapshot(history: MemoryHistory, seq: int) -> Snapshot | None:
    return Table.restore(history, seq).snapshot()
