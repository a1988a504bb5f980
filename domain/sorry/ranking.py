"""Need and Lead (S5)."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby, permutations, product
from typing import Any

import msgspec

from domain.sorry.board import SEATS, Pawns, Position, pawn_score

Tiers = Sequence[Sequence[int]]
"""The seats from neediest up. Those in one tier are tied."""
Merit = tuple[int, tuple[int, ...]]
"""A seat's score, and then its pawns' scores in the order in which they break a tie."""


class Ranking(msgspec.Struct, frozen=True):
    """What holds for the whole of one card."""

    need_order: tuple[int, ...]
    lead_order: tuple[int, ...]
    lead: tuple[int, ...]


def neediness(pawns: Pawns) -> Merit:
    """Lower is needier."""
    return _merits(*pawns)[0]


@lru_cache(maxsize=1024)
def _merits(*pawns: int | None) -> tuple[Merit, Merit]:
    """For Need and for the Lead. A card leaves most seats' pawns where they were."""
    scores = tuple(sorted(map(pawn_score, pawns)))
    return (sum(scores), scores), (sum(scores), scores[::-1])


def tiers_by_score(position: Position) -> Tiers:
    return _split(SEATS, [neediness(pawns) for pawns in position].__getitem__)


def split_by_luck(tiers: Tiers, sent_to_start: Sequence[int]) -> Tiers:
    return [part for tier in tiers for part in _split(tier, lambda seat: -sent_to_start[seat])]


def need_orders(tiers: Tiers) -> Iterator[tuple[int, ...]]:
    """Every way to settle the ties."""
    return (tuple(chain(*order)) for order in product(*map(permutations, tiers)))


def rank(position: Position, need_order: tuple[int, ...]) -> Ranking:
    strength = [_merits(*pawns)[1] for pawns in position]
    lead_order = sorted(need_order, key=strength.__getitem__)[::-1]  # Of equals, the less needy leads.
    best = strength[lead_order[0]][0]
    return Ranking(need_order, tuple(lead_order), tuple(seat for seat in SEATS if strength[seat][0] == best))


def _split(seats: Sequence[int], key: Callable[[int], Any]) -> Tiers:
    return [list(tier) for _, tier in groupby(sorted(seats, key=key), key)]
