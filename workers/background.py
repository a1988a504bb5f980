"""Plays the games of bots alone, a few moves at a time, whenever the worker has no job in hand."""

from collections.abc import Callable
from math import ceil

from eventstore import EventStore
from service.settings import Rate
from workers import jobs
from workers.dispatcher import BACKLOG_PAUSE, DeadlineWatcher

RECORDS_PER_TURN = 10


class Background(DeadlineWatcher):
    """`wake` makes at most so many records in a game, and says how many it made."""

    def __init__(self, store: EventStore, wake: Callable[[str, int], int], rate: Rate | None) -> None:
        super().__init__(store.background)
        self._wake = wake
        self._milliseconds_per_record = rate.seconds * 1000 / rate.count if rate else 0
        self._played = self._pause = 0

    def _deal_with(self, due: list[int], now: int) -> int | None:
        if jobs.in_hand.is_set():
            return now + BACKLOG_PAUSE
        if 0 <= now - self._played < self._pause:
            return self._played + self._pause
        longest_waiting = min(due, key=self._schedule.__getitem__)
        for game in self._lease([longest_waiting], now, 1):
            made = jobs.wake_one(lambda game: self._wake(game, RECORDS_PER_TURN), game) or 0
            self._played, self._pause = now, ceil(made * self._milliseconds_per_record)
        return None
