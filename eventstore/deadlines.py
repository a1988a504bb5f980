"""When each game next needs looking at. An append sets a deadline; a lease only puts it off."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

from eventstore import keys, scripts
from eventstore.router import Router
from eventstore.subscriptions import Subscriptions

Schedule = dict[int, int]
"""The earliest deadline of each partition that has one."""

BATCH = 1000

LANE = 10**14
"""One sorted set holds every lane, each in a range of scores this wide, so a game is in one at most."""
BACKGROUND = 5 * LANE
"""Added to a deadline that may wait for all others."""
OUTBOX = 6 * LANE
"""Its members are not games, but `game player`: news that has yet to reach that player's lists."""
CALLS = 7 * LANE
"""Its members are `player webhook`, in the player's partition: when the webhook is next called."""
FINISHED = 9 * LANE
"""Added to the time at which a game finished, while it waits for the archive."""


class Deadlines:
    """Those of one lane: 0, or one of those above."""

    def __init__(self, router: Router, subscriptions: Subscriptions, lane: int = 0) -> None:
        self._router = router
        self._subscriptions = subscriptions
        self._lane = lane
        self._span = (lane, lane + LANE - 1)

    def of(self, game: str) -> int | None:
        """In whichever lane the game is. A finished game has none."""
        partition = keys.partition_of(game)
        score = self._router.call(partition, "ZSCORE", keys.deadlines(partition), game)
        return None if score is None or float(score) >= FINISHED else _time(score)

    def schedule(self) -> Schedule:
        """Partitions that cannot be reached are left out, so that they hold up no others."""
        earliest = (*self._span, "BYSCORE", "LIMIT", 0, 1, "WITHSCORES")
        firsts = self._router.gather(
            [(each, ("ZRANGE", keys.deadlines(each), *earliest)) for each in keys.PARTITIONS], partial=True
        )
        return {partition: _time(first[1]) for partition, first in enumerate(firsts) if first}

    def lease(
        self, partitions: Iterable[int], now: int, until: int, limit: int
    ) -> tuple[list[str], Schedule]:
        """Up to `limit` due games from each partition, and what is next there.

        Nobody else is given those games before `until`.
        """
        arguments = (*self._span, self._lane + now, self._lane + until, limit)
        script = scripts.LEASE_FINISHED if self._lane == FINISHED else scripts.LEASE
        requests = [(each, ("EVALSHA", script, 1, keys.deadlines(each), *arguments)) for each in partitions]
        games: list[str] = []
        schedule: Schedule = {}
        for (partition, _), reply in zip(requests, self._router.gather(requests, partial=True), strict=True):
            due, first = reply or ((), ())
            games += [game.decode() for game in due]
            if first:
                schedule[partition] = _time(first[1])
        return games, schedule

    def bring_forward(self, now: int) -> None:
        """Make every later deadline due now. Whoever then looks at a game puts its deadline back."""
        end = self._span[1]
        later = (self._lane + now + 1, end, end, self._lane + now, BATCH)
        for each in keys.PARTITIONS:
            request = ("EVALSHA", scripts.LEASE, 1, keys.deadlines(each), *later)
            while len(self._router.call(each, *request)[0]) == BATCH:
                pass

    def put_off(self, game: str, until: int) -> None:
        """Like a lease, for a game that is known to be in this lane."""
        partition = keys.partition_of(game)
        self._router.call(partition, "ZADD", keys.deadlines(partition), "XX", self._lane + until, game)

    def overdue(self, now: int) -> int:
        """How many deadlines have passed and not been leased."""
        passed = (self._lane, self._lane + now)
        counts = [(each, ("ZCOUNT", keys.deadlines(each), *passed)) for each in keys.PARTITIONS]
        return sum(self._router.gather(counts))

    def count(self) -> int:
        return self.overdue(LANE - 1)

    @contextmanager
    def announced_to(self, listener: Callable[[int, int], None]) -> Iterator[None]:
        """Tell `listener` the partition and time of each deadline that is set close ahead. Some get lost."""

        def hear(partition: int, message: bytes | None) -> None:
            if message and 0 <= int(message) - self._lane < LANE:
                listener(partition, _time(message))

        with ExitStack() as stack:
            for each in keys.PARTITIONS:
                stack.enter_context(self._subscriptions.listen(keys.deadlines(each), partial(hear, each)))
            yield


def _time(score: bytes) -> int:
    return int(float(score)) % LANE
