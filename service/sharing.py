"""What several readers of a game ask for is made once."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

import msgspec

from domain.table.absence import is_away
from domain.table.commands import ReplaceSeat
from domain.table.table import Caller, Table
from domain.table.time_limit import seconds_left
from domain.table.times import rfc3339
from domain.table.view import view
from service.live import LiveGame

T = TypeVar("T")

MOST_BYTES = 2 * 1024 * 1024
BYTES_OF_AN_ENTRY = 500

_fields = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode


class Shared:
    """The latest things made for readers, up to a total size.

    Nothing is ever withdrawn: a key names the record's hash, the audience and all else that its value depends
    on. A reader's token is checked first, and no key holds one. Ask while holding the game, so that readers
    who arrive together wait for the first.
    """

    def __init__(self) -> None:
        self._kept: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._bytes = 0
        self._lock = threading.Lock()

    def view(self, game: LiveGame, table: Table, caller: Caller, now: int) -> bytes:
        """The JSON of a view, with digests for its typed words. `table` is the game, now or in its past."""
        key = ("view", game.head, table.state.seq, table.diverged is None, caller, seats_away(table, now))
        then, encoded = self._once(
            key, lambda: (now, msgspec.json.encode(view(table, caller, now))), lambda made: len(made[1])
        )
        return encoded if then == now else _at_another_time(encoded, table, now)

    def reply(
        self, game: LiveGame, caller: Caller, asked: Hashable, make: Callable[[], T], size: Callable[[T], int]
    ) -> T:
        """Something with its words put back, which an erasure outdates as well as a record."""
        erasures = game.words.erasures(game.table.ruleset, now=True)
        return self._once((asked, game.head, erasures, caller), make, size)

    def _once(self, key: Hashable, make: Callable[[], T], size: Callable[[T], int]) -> T:
        made: T
        if kept := self._kept.get(key):
            made = kept[0]
            return made
        made = make()
        weight = size(made) + BYTES_OF_AN_ENTRY
        with self._lock:
            if key not in self._kept:
                self._kept[key] = made, weight
                self._bytes += weight
            while self._bytes > MOST_BYTES:
                self._bytes -= self._kept.popitem(last=False)[1][1]
        return made


def seats_away(table: Table, now: int) -> int:
    """Time alone can add `replace_seat` to a view's actions, when this number grows."""
    seats = range(len(table.state.seats) if ReplaceSeat in table.rules.seat_commands else 0)
    return sum(is_away(table.state, table.match, seat, now) for seat in seats)


def _at_another_time(encoded: bytes, table: Table, now: int) -> bytes:
    left = seconds_left(table.state, table.options, now)
    clocks: dict[str, object] = {"now": rfc3339(now)} | ({} if left is None else {"seconds_left": left})
    return msgspec.json.encode(_fields(encoded) | clocks)
