"""A game's time, which never goes back and never stands still, whatever the machine's clock does.

A record that was made while the clock was ahead leaves its game ahead. The game's time then runs on from
that record, on a stopwatch in the store that all processes share, until the machine's clock catches up.
"""

from collections.abc import Callable
from contextlib import suppress

from domain.table.state import TableState
from eventstore import EventStore, Unavailable, keys, scripts
from service import clock

SKEW = 1000
"""A game that is ahead by less, as between two machines, just waits."""


def ahead(state: TableState) -> int:
    """How far the latest record is in the future."""
    lead = state.time - clock.now()
    return lead if lead > SKEW and state.status != "finished" else 0


class GameClock:
    def __init__(self, store: EventStore, game: str) -> None:
        self._store, self._game = store, game
        self._timed = self._lead = 0

    def lead(self, state: TableState, when_first_noticed: Callable[[], None] = lambda: None) -> int:
        """What to add to the machine's time."""
        least = ahead(state)
        if least and self._timed != state.seq:
            self._timed, self._lead = state.seq, least
            with suppress(Unavailable):
                elapsed = self._stopwatch(state.seq, lifetime=least)
                if elapsed is None:
                    when_first_noticed()
                else:
                    self._lead += elapsed
        return least and max(least, self._lead)

    def _stopwatch(self, seq: int, lifetime: int) -> int | None:
        request = ("EVALSHA", scripts.STOPWATCH, 1, keys.stopwatch(self._game), seq, lifetime)
        elapsed: int | None = self._store.router.call(keys.partition_of(self._game), *request)
        return elapsed
