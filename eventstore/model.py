"""What goes into the store and comes out of it. Times are whole milliseconds since 1970."""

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


class Page(msgspec.Struct, frozen=True):
    payloads: list[bytes]
    cursor: str | None
    """Where the next page starts. None on the last page."""
