"""The lobby. Each partition has one sorted set of places, `shelf order.game`, ordered as text."""

from collections.abc import Iterable
from heapq import nlargest

from eventstore import keys
from eventstore.model import Listing, Page
from eventstore.router import Router


def script_arguments(game: str, listing: Listing | None) -> tuple[str, bytes]:
    if listing is None:
        return "", b""
    places = (f"{_prefix(shelf)}{listing.order:016d}.{game}" for shelf in listing.shelves)
    return "\n".join(places) + ("" if listing.last and listing.shelves else "\n"), listing.payload


def page(router: Router, shelves: Iterable[str], limit: int, cursor: str | None) -> Page:
    """Of the games that are on any of these shelves."""
    spans = [
        (
            f"({prefix}{cursor or '~'}".encode(errors="replace"),
            f"({prefix}",
            "BYLEX",
            "REV",
            "LIMIT",
            0,
            limit + 1,
        )
        for prefix in map(_prefix, shelves)
    ]
    requests = [(each, ("ZRANGE", keys.shelves(each), *span)) for each in keys.PARTITIONS for span in spans]
    found = {place.partition(b" ")[2] for places in router.gather(requests) for place in places}
    positions = [position.decode() for position in nlargest(limit + 1, found)]
    games = [position.partition(".")[2] for position in positions[:limit]]
    homes = [(keys.partition_of(game), f"card:{game}") for game in games]
    cards = router.gather([(home, ("HGET", keys.listings(home), field)) for home, field in homes])
    return Page(
        [card for card in cards if card is not None],
        positions[limit - 1] if len(positions) > limit else None,
    )


def _prefix(shelf: str) -> str:
    """In hexadecimal, no shelf's name can run into another's."""
    return shelf.encode(errors="replace").hex() + " "
