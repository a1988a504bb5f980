"""What each webhook has yet to be told. One that has any notice is in a lane of its player's deadlines."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from eventstore import keys, scripts
from eventstore.deadlines import CALLS
from eventstore.player_lists import scored
from eventstore.router import Router


class Pending(NamedTuple):
    game: str
    kind: str
    raised: int
    """Its place in the player's sequence, which is about the time."""


class Notices:
    """Those of one webhook."""

    def __init__(self, router: Router, player: str, webhook: str) -> None:
        self._router = router
        self._home = keys.partition_of(player)
        self._key = keys.pending(player, webhook)
        self._name = f"{player} {webhook}"

    def oldest(self, limit: int) -> list[Pending]:
        found = scored(self._call("ZRANGE", self._key, 0, limit - 1, "WITHSCORES"))
        return [Pending(*name.partition(" ")[::2], raised) for raised, name in found]

    def count(self) -> int:
        return int(self._call("ZCOUNT", self._key, "-inf", "+inf"))

    def add(self, notices: Iterable[Pending]) -> None:
        requests = [("ZADD", self._key, "NX", raised, f"{game} {kind}") for game, kind, raised in notices]
        self._router.gather([(self._home, each) for each in requests])

    def strike(self, notice: Pending) -> None:
        """It stays if it has been raised again meanwhile."""
        self._call("EVALSHA", scripts.STRIKE, 1, self._key, f"{notice.game} {notice.kind}", notice.raised)

    def drop(self, raised_by: int | None = None) -> None:
        self._call("ZREMRANGEBYSCORE", self._key, "-inf", "+inf" if raised_by is None else raised_by)

    def call_at(self, time: int) -> None:
        """If there are any."""
        names = (keys.deadlines(self._home), self._key)
        self._call("EVALSHA", scripts.NEXT_CALL, len(names), *names, self._name, CALLS + time)

    def _call(self, *request: bytes | str | int) -> Any:
        return self._router.call(self._home, *request)
