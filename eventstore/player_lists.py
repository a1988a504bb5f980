"""Each player's games: projections that an append cannot reach, since they are in the player's partition.

The append stores the game's card, and leaves an entry for each of its players in the outbox, a lane of the
deadlines. Whoever leases the entry files a letter on that player's shelves, which hold only ids.
"""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from heapq import nlargest

import msgspec

from eventstore import keys, scripts
from eventstore.deadlines import CALLS, OUTBOX
from eventstore.node import Request
from eventstore.router import Router

PREFIX_LENGTH = 6
"""Places are kept for ever, and one of over 42 characters costs the store 16 bytes more."""

Entry = tuple[str, str]
"""Of the outbox: a game, and a player who has yet to hear of its latest record."""


class Letter(msgspec.Struct, frozen=True):
    """Where one game stands for one player, as of record `seq`."""

    player: str
    game: str
    seq: int
    shelves: tuple[str, ...] = ()
    order: int = 0
    alerts: tuple[str, ...] = ()
    """Each is `kind:cause`. One that the letter before did not have becomes a notice of that kind.

    The cause `old` marks what is news only to a player who has had a letter before.
    """
    last: bool = False


class PlayerLists:
    def __init__(self, router: Router) -> None:
        self._router = router

    def cards(self, games: Iterable[str], *, partial: bool = False) -> list[bytes | None]:
        """None for a game that has never had a player and, with `partial`, for one that cannot be reached."""
        homes = [(keys.partition_of(game), f"players:{game}") for game in games]
        requests = [(home, ("HGET", keys.listings(home), field)) for home, field in homes]
        return self._router.gather(requests, partial=partial)

    def file(self, letters: Sequence[Letter], *, partial: bool = False) -> list[Letter]:
        """Gives those that were dealt with, which is all of them unless `partial`."""
        requests = [(keys.partition_of(letter.player), _filing(letter)) for letter in letters]
        replies = self._router.gather(requests, partial=partial)
        return [letter for letter, reply in zip(letters, replies, strict=True) if reply is not None]

    def strike(self, entries: Iterable[Entry], lease_end: int) -> None:
        """Take them out of the outbox, except where a later append has posted them again."""
        homes = [(keys.partition_of(game), f"{game} {player}") for game, player in entries]
        script = ("EVALSHA", scripts.STRIKE, 1)
        requests = [(home, (*script, keys.deadlines(home), name, OUTBOX + lease_end)) for home, name in homes]
        self._router.gather(requests, partial=True)

    def page(
        self, player: str, shelves: Iterable[str], limit: int, cursor: str | None
    ) -> tuple[list[str], str | None]:
        """The games on any of these shelves, from the highest order down, and where the next page starts."""
        home, key = keys.partition_of(player), keys.lists(player).shelves
        spans = [
            (f"({prefix}{cursor or '~'}".encode(errors="replace"), f"({prefix}")
            for prefix in map(_prefix, shelves)
        ]
        requests = [(home, ("ZRANGE", key, *span, "BYLEX", "REV", "LIMIT", 0, limit + 1)) for span in spans]
        found = {place.decode()[PREFIX_LENGTH:] for each in self._router.gather(requests) for place in each}
        positions = nlargest(limit + 1, found)
        games = [position.partition(".")[2] for position in positions[:limit]]
        return games, positions[limit - 1] if len(positions) > limit else None

    def changes(self, player: str, after: int, limit: int) -> list[tuple[int, str]]:
        """The games that have changed since then, each once, at its latest place in the player's sequence."""
        return self._changes(player, f"({after}", "+inf", "BYSCORE", "LIMIT", 0, limit)

    def latest_change(self, player: str) -> int:
        return next((change for change, _ in self._changes(player, -1, -1)), 0)

    def _changes(self, player: str, *span: str | int) -> list[tuple[int, str]]:
        request = ("ZRANGE", keys.lists(player).changes, *span, "WITHSCORES")
        return scored(self._router.call(keys.partition_of(player), *request))


def scored(reply: list[bytes]) -> list[tuple[int, str]]:
    return [(int(float(score)), name.decode()) for name, score in zip(reply[::2], reply[1::2], strict=True)]


def _filing(letter: Letter) -> Request:
    player, game = letter.player, letter.game
    names = (keys.player(player), *keys.lists(player), keys.deadlines(keys.partition_of(player)))
    places = " ".join(f"{_prefix(shelf)}{letter.order:011x}.{game}" for shelf in letter.shelves)
    arguments = (game, letter.seq, places, " ".join(letter.alerts), int(letter.last))
    return (
        "EVALSHA",
        scripts.FILE,
        len(names),
        *names,
        *arguments,
        CALLS,
        keys.pending(player, ""),
        f"{player} ",
    )


def _prefix(shelf: str) -> str:
    """A digest, so that a shelf's name takes little room and leaves none of its words in the store."""
    return b64encode(blake2b(shelf.encode(errors="replace")).digest()).decode()[:PREFIX_LENGTH]
