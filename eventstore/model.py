"""What goes into the store and comes out of it. Times are whole milliseconds since 1970."""

from collections.abc import Mapping

import msgspec


class Entry(msgspec.Struct, frozen=True, gc=False):
    """One record of a log. `seq` counts from 1."""

    seq: int
    hash: bytes
    payload: bytes


class Idempotency(msgspec.Struct, frozen=True):
    """A key, which must name its caller too, and a digest of the request that used it."""

    key: str
    digest: bytes
    lifetime: int = 24 * 60 * 60 * 1000
    unkeyed: bytes | None = None
    """The digest that an earlier release would have stored. It is recognised, and never stored."""


class Remembered(msgspec.Struct, frozen=True):
    """What an idempotency key was used for."""

    seq: int
    digest: bytes


class Listing(msgspec.Struct, frozen=True):
    """A game's card in the lobby. It is filed on a shelf for each filter that should find it."""

    shelves: tuple[str, ...]
    order: int
    """Shelves are read from the highest order down."""
    payload: bytes
    last: bool = False
    """The game will never leave these shelves, so no note is kept of which they are."""


class News(msgspec.Struct, frozen=True):
    """A game's card for its players, and those of them who are to be told through the outbox."""

    card: bytes
    players: tuple[str, ...] = ()


class Append(msgspec.Struct, frozen=True):
    """An entry and its projections, for a log that ends in the hash `previous`."""

    entry: Entry
    previous: bytes
    deadline: int | None
    """Without one, the game has none any more."""
    snapshot: bytes | None = None
    """Most loads are of the present, so it replaces the others of its hundred records."""
    waypoint: tuple[int, bytes] | None = None
    """A snapshot of an earlier record, which replaces no other's."""
    listing: Listing | None = None
    """Without one, the game keeps what it has."""
    news: News | None = None
    idempotency: Idempotency | None = None
    words: Mapping[str, bytes] = {}
    erasures: int | None = None
    """Any write that names a number of erasures is a conflict if there are others."""


class Page(msgspec.Struct, frozen=True):
    payloads: list[bytes]
    cursor: str | None
    """Where the next page starts. None on the last page."""
