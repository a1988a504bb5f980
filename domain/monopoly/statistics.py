"""Rent, throws and powers, counted for a game's summary."""

from collections import Counter
from typing import Annotated

import msgspec
from msgspec import Meta

from domain.kernel import Event
from domain.monopoly.model.events.money import Paid
from domain.monopoly.model.events.movement import DiceRolled
from domain.monopoly.model.events.powers import PowerUsed, Zapped


class BestDeed(msgspec.Struct):
    """The deed that has brought in the most rent."""

    square: int
    rent: int


class PowerCount(msgspec.Struct):
    """How often a seat announced a power, and how many of those uses were Zapped."""

    power: str
    used: int
    zapped: int


class SeatStatistics(msgspec.Struct):
    """Rent that a power diverts counts for whoever gets it. What a bankrupt could not pay does not count."""

    seat: int
    rent_paid: int
    rent_received: int
    best_deed: BestDeed | None
    throws: int
    powers: Annotated[list[PowerCount], Meta(description="The most used first.")]
    zaps: Annotated[int, Meta(description="How many uses of others it Zapped.")]


class MonopolyStatistics(msgspec.Struct):
    """`best_deed` is null if no rent was paid."""

    seats: list[SeatStatistics]
    best_deed: BestDeed | None


class _Counts:
    def __init__(self) -> None:
        self.paid = self.throws = self.zaps = 0
        self.rents: Counter[int] = Counter()
        self.used: Counter[str] = Counter()
        self.zapped: Counter[str] = Counter()


class MonopolyTally:
    def __init__(self, seats: int) -> None:
        self._seats = [_Counts() for _ in range(seats)]

    def add(self, event: Event) -> None:
        match event:
            case Paid(reason="rent", payer=int(payer), square=int(square)):
                self._seats[payer].paid += event.amount - event.covered
                shares = [(each.seat, each.amount) for each in event.shares] or [(event.payee, event.amount)]
                for seat, amount in shares:
                    if seat is not None:
                        self._seats[seat].rents[square] += amount
            case DiceRolled(seat):
                self._seats[seat].throws += 1
            case PowerUsed(seat, power):
                self._seats[seat].used[power] += 1
            case Zapped(seat, target, power):
                self._seats[seat].zaps += 1
                self._seats[target].zapped[power] += 1

    def statistics(self) -> MonopolyStatistics:
        seats = [
            SeatStatistics(
                seat,
                counts.paid,
                counts.rents.total(),
                _best(counts.rents),
                counts.throws,
                [PowerCount(power, used, counts.zapped[power]) for power, used in counts.used.most_common()],
                counts.zaps,
            )
            for seat, counts in enumerate(self._seats)
        ]
        return MonopolyStatistics(seats, _best(sum((counts.rents for counts in self._seats), Counter())))


def _best(rents: Counter[int]) -> BestDeed | None:
    return BestDeed(*rents.most_common(1)[0]) if rents.total() else None
