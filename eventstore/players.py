"""Players and their webhooks: the only primary data that is in no log. Each player is one hash."""

from collections.abc import Iterator
from typing import Any

import msgspec

from eventstore import keys, scripts
from eventstore.router import Router
from eventstore.writing import Writer

PROFILE = "profile"
WEBHOOK = "webhook:"
MOST_WEBHOOKS = 5


class Copy(msgspec.Struct, frozen=True):
    """All that a backup keeps of a player."""

    id: str
    fields: dict[str, bytes]
    pending: dict[str, list[bytes]]
    """Each webhook's notices, each followed by its score."""


class Players:
    def __init__(self, router: Router, writer: Writer) -> None:
        self._router = router
        self._writer = writer

    def profile(self, player: str) -> bytes | None:
        found: bytes | None = self._call(player, "HGET", keys.player(player), PROFILE)
        return found

    def webhooks(self, player: str) -> dict[str, bytes]:
        return _webhooks(self._fields(player))

    def set_profile(self, player: str, profile: bytes, *, was: bytes | None) -> bool:
        return self._amend(player, PROFILE, was, profile)

    def set_webhook(self, player: str, webhook: str, value: bytes | None, *, was: bytes | None) -> bool:
        """False if it has changed meanwhile, or its player is gone or has no room for another."""
        return self._amend(player, WEBHOOK + webhook, was, value)

    def delete(self, player: str) -> None:
        pending = [keys.pending(player, webhook) for webhook in self.webhooks(player)]
        self._writer.durably(player, ("DEL", keys.player(player), *keys.lists(player), *pending))

    def ids(self) -> Iterator[str]:
        """In no order. It walks the whole store."""
        return map(keys.game_of, self._router.scan(keys.ALL_PLAYERS))

    def copy(self, player: str) -> Copy | None:
        fields = self._fields(player)
        pending = {
            webhook: self._call(player, "ZRANGE", keys.pending(player, webhook), 0, -1, "WITHSCORES")
            for webhook in _webhooks(fields)
        }
        return Copy(player, fields, pending) if fields else None

    def restore(self, copy: Copy) -> None:
        """A player who is there already is left alone, so that no replaced token comes back."""
        if self.profile(copy.id):
            return
        for webhook, notices in copy.pending.items():
            if notices:
                self._call(copy.id, "ZADD", keys.pending(copy.id, webhook), *reversed(notices))
        fields = [part for name, value in copy.fields.items() for part in (name.encode(), value)]
        self._call(copy.id, "HSET", keys.player(copy.id), *fields)

    def _fields(self, player: str) -> dict[str, bytes]:
        found = self._call(player, "HGETALL", keys.player(player))
        return dict(zip(map(bytes.decode, found[::2]), found[1::2], strict=True))

    def _amend(self, player: str, field: str, was: bytes | None, value: bytes | None) -> bool:
        arguments = (field, was or b"", value or b"", 1 + MOST_WEBHOOKS)
        return bool(
            self._writer.durably(player, ("EVALSHA", scripts.AMEND, 1, keys.player(player), *arguments))
        )

    def _call(self, player: str, *request: bytes | str | int) -> Any:
        return self._router.call(keys.partition_of(player), *request)


def _webhooks(fields: dict[str, bytes]) -> dict[str, bytes]:
    return {name.removeprefix(WEBHOOK): value for name, value in fields.items() if name.startswith(WEBHOOK)}
