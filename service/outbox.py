"""From the outbox to the players' lists, and so to their streams and webhooks."""

from collections.abc import Iterable, Sequence

from eventstore import EventStore
from service import cards


def deliver(store: EventStore, leased: Sequence[str], lease_end: int) -> None:
    """An entry that cannot be dealt with holds up no other, and comes back when its lease ends."""
    entries = [name.partition(" ")[::2] for name in leased]
    games = list({game for game, _ in entries})
    stored = dict(zip(games, store.lists.cards(games, partial=True), strict=True))
    found = {game: cards.unpack(packed) for game, packed in stored.items() if packed}
    letters = [found[game].letter_to(player) for game, player in entries if game in found]
    filed = store.lists.file(letters, partial=True)
    store.lists.strike([(letter.game, letter.player) for letter in filed], lease_end)


def file_now(store: EventStore, card: cards.Card, players: Iterable[str], *, rebuilt: bool = False) -> None:
    store.lists.file([card.letter_to(player, rebuilt=rebuilt) for player in players])
