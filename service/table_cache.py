"""The tables that a process keeps: a bounded number, and one request at a time for each."""

import itertools
import re
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from domain.kernel import Refusal
from eventstore import Conflict, EventStore, Idempotency, Repeated, Unavailable
from service.live import LiveGame, Stale, no_such_game
from service.settings import Settings
from service.sharing import Shared

GAME_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
ATTEMPTS = 20

_moments = itertools.count(1)


class Slot:
    """One game's place in the cache. Use it only inside `Games.hold`."""

    def __init__(self, store: EventStore, game: str, max_records: int) -> None:
        self.lock = threading.Lock()
        self.game: LiveGame | None = None
        self._store, self._id, self._max_records = store, game, max_records
        self._checked = 0
        self._contended = False

    def current(self, as_of: int | None = None) -> LiveGame:
        """The game with all that the store holds. Readers who queue together share one look at the store."""
        if self.game and as_of is not None and as_of < self._checked:
            return self.game
        game, self.game, self._checked = self.game, None, next(_moments)
        try:
            if game and game.catch_up():
                self._contended = True
        except Stale:
            game = None
        self.game = game or LiveGame.load(self._store, self._id, self._max_records)
        return self.game

    def change(self, decide: Callable[[LiveGame], None], once: Idempotency | None = None) -> LiveGame:
        """Run `decide`, which commits, until it has run on the true head. Raises `Repeated` for a used key.

        While no other process writes to the game, the append is the only round trip.
        """
        for _ in range(ATTEMPTS):
            trusted = None if self._contended else self.game
            game = trusted or self.current()
            seq = game.seq
            try:
                decide(game)
            except Refusal:
                if trusted and (self.current() is not game or game.seq > seq):
                    continue
                if once and (first := self._store.recall(self._id, once.key)):
                    raise Repeated(first.seq, first.digest) from None
                raise
            except Conflict:
                self.game, self._contended = None, True
            except BaseException:
                self.game = None
                raise
            else:
                return game
        raise Unavailable("Too many requests are changing this game at once.")


class TableCache:
    def __init__(self, store: EventStore, settings: Settings) -> None:
        self.shared = Shared()
        self._store = store
        self._settings = settings
        self._slots: OrderedDict[str, Slot] = OrderedDict()
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._slots)

    @contextmanager
    def hold(self, game: str) -> Iterator[Slot]:
        slot = self._slot(game)
        try:
            with slot.lock:
                yield slot
        finally:
            self._tidy(game, slot)

    @contextmanager
    def read(self, game: str) -> Iterator[LiveGame]:
        """The game as it stands. What is taken from it must be encoded before the block ends."""
        arrival = next(_moments)
        with self.hold(game) as slot:
            yield slot.current(as_of=arrival)

    def _slot(self, game: str) -> Slot:
        with self._lock:
            if game not in self._slots:
                if not GAME_ID.fullmatch(game):
                    raise no_such_game()
                self._slots[game] = Slot(self._store, game, self._settings.max_records)
            self._slots.move_to_end(game)
            return self._slots[game]

    def _tidy(self, game: str, slot: Slot) -> None:
        """Evicting a slot that is in use is safe: the append decides between the two copies."""
        with self._lock:
            if slot.game is None and self._slots.get(game) is slot:
                del self._slots[game]
            while len(self._slots) > self._settings.cached_games:
                self._slots.popitem(last=False)
