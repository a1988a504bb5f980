"""Each record has chance of its own, but a flow lasts over many records and may keep hold of `game.chance`."""

from collections.abc import Sequence
from typing import TypeVar

from domain.kernel import Chance, Match

T = TypeVar("T")


class Relay(Chance):
    """Stays with a match for good, and passes each draw on to the current record's chance."""

    def __init__(self, source: Chance) -> None:
        super().__init__()
        self.source = source

    def pick(self, what: str, candidates: Sequence[T]) -> T:
        return self.source.pick(what, candidates)

    def scripted(self, what: str, candidates: Sequence[T]) -> T | None:
        return self.source.scripted(what, candidates)

    def dice(self, count: int) -> tuple[int, ...]:
        return self.source.dice(count)


def draw_from(source: Chance, match: Match) -> None:
    relay = match.game.chance
    assert isinstance(relay, Relay), "a table's matches come from `history.new_match`"
    relay.source = source
