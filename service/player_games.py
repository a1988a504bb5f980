"""A player's games, as a list and as a stream."""

from collections.abc import Generator, Iterator
from time import monotonic
from typing import Annotated, get_args

import msgspec
from msgspec import Meta

from domain.table.state import Status
from eventstore import EventStore, Unavailable
from service import cards, clock
from service.cards import Card, PlayerGame
from service.stream import BATCH, RETRY_SECONDS, Frame

PAGE = 100


class PlayerGames(msgspec.Struct):
    """Your games, the newest first. `next` is the `cursor` of the following page."""

    games: list[PlayerGame]
    next: str | None
    seq: Annotated[
        int, Meta(description="Give it to `/me/stream` as `after`, to hear of every later change.")
    ]


class Departure(msgspec.Struct):
    """You no longer sit in this game."""

    id: str
    left: Annotated[bool, Meta(description="Always true.")]


class Filter(msgspec.Struct, frozen=True):
    waiting: bool | None = None
    status: Status | None = None
    tag: str | None = None

    def shelves(self) -> set[str]:
        statuses = (self.status,) if self.status else get_args(Status)
        answers = (True, False) if self.waiting is None else (self.waiting,)
        return {cards.shelf(status, waiting, self.tag) for status in statuses for waiting in answers}


class GamesOf:
    def __init__(self, store: EventStore, player: str) -> None:
        self._store = store
        self._lists = store.lists
        self._player = player

    def page(self, wanted: Filter, limit: int, cursor: str | None) -> PlayerGames:
        seq = self._lists.latest_change(self._player)
        found, cursor = self._page(wanted, limit, cursor)
        return PlayerGames([card.shown_to(self._player) for card in found], cursor, seq)

    def all(self, wanted: Filter) -> Iterator[Card]:
        found, cursor = self._page(wanted, PAGE, None)
        yield from found
        while cursor:
            found, cursor = self._page(wanted, PAGE, cursor)
            yield from found

    def follow(self, after: int, heartbeat: float) -> Generator[list[Frame]]:
        """Batches until the process stops. An empty one is a heartbeat. It waits out an outage of the store."""
        # A place that the sequence has not reached is from another store, so it says nothing about this one.
        return self._follow(after if after <= self._lists.latest_change(self._player) else 0, heartbeat)

    def _follow(self, after: int, heartbeat: float) -> Generator[list[Frame]]:
        with self._store.watch_player(self._player) as bell:
            next_beat = monotonic() + heartbeat
            while not bell.closed:
                try:
                    frames, patience = self._frames(after), heartbeat
                except Unavailable:
                    frames, patience = [], RETRY_SECONDS
                if frames or monotonic() >= next_beat:
                    yield frames
                    after, next_beat = frames[-1][0] if frames else after, monotonic() + heartbeat
                if len(frames) == BATCH:
                    clock.give_way()
                else:
                    bell.wait(min(patience, next_beat - monotonic()))

    def _frames(self, after: int) -> list[Frame]:
        changes = self._lists.changes(self._player, after, BATCH)
        found = cards.read(self._store, (game for _, game in changes), self._player)
        return [
            (seq, msgspec.json.encode(card.shown_to(self._player) if card else Departure(game, True)))
            for (seq, game), card in zip(changes, found, strict=True)
        ]

    def _page(self, wanted: Filter, limit: int, cursor: str | None) -> tuple[list[Card], str | None]:
        """Shelves trail the cards by a moment, so a game that has just stopped fitting is left out."""
        shelves = wanted.shelves()
        games, cursor = self._lists.page(self._player, shelves, limit, cursor)
        found = cards.read(self._store, games, self._player)
        return [
            card for card in found if card and shelves.intersection(card.shelves_of(self._player))
        ], cursor
