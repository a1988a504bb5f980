"""Summaries of finished games. They never change, so a process keeps the latest, and works out one at a time."""

import threading

import msgspec

from domain.kernel import Illegal, phrase
from domain.table.endings import reason_code
from domain.table.standings import standings
from domain.table.summary import summarise
from eventstore import EventStore
from service import access, clock
from service.access import Credentials
from service.game_log import Log
from service.table_cache import TableCache

KEPT = 256


class Summaries:
    def __init__(self, store: EventStore, tables: TableCache) -> None:
        self._store = store
        self._tables = tables
        self._kept: dict[str, bytes] = {}
        self._turn = threading.Lock()

    def of(self, game_id: str, credentials: Credentials) -> bytes:
        """A `Summary` as JSON. It is the same for everyone, but a wrong token is refused as on any other read."""
        with self._tables.read(game_id) as game:
            state, match = game.table.state, game.table.match
            access.grant_of(state, credentials)
            if state.status != "finished":
                raise Illegal(
                    phrase("game.not_finished", "The game is not finished yet."), code="not_finished"
                )
            result = standings(state, match), reason_code(state, match) or ""
        if summary := self._kept.get(game_id):
            return summary
        with self._turn:
            if game_id not in self._kept:
                entries = clock.giving_way(Log(self._store, game_id).paged(state.seq))
                summary = msgspec.json.encode(summarise(state, (each.record for each in entries), *result))
                self._kept = dict([*self._kept.items(), (game_id, summary)][-KEPT:])
            return self._kept[game_id]
