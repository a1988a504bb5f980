"""Shares of games, with confidence intervals."""

from bisect import bisect_left
from math import log, sqrt
from statistics import NormalDist

import msgspec

RISK = 0.05
STEPS = 100_000


class Rate(msgspec.Struct, frozen=True):
    """`count` out of `games`. A win shared between two seats counts half."""

    count: float
    games: int
    rate: float
    low: float
    high: float


def rate(count: float, games: int, comparisons: int = 1) -> Rate:
    """With a 95% interval, widened (Bonferroni) so that it holds for so many `comparisons` all at once."""
    z = NormalDist().inv_cdf(1 - RISK / comparisons / 2)
    low, high = (_wilson if comparisons == 1 else _likelihood_ratio)(count, games, z)
    return Rate(round(count, 2), games, round(count / games, 4), round(low, 4), round(high, 4))


def _wilson(count: float, games: int, z: float) -> tuple[float, float]:
    centre = count + z * z / 2
    margin = z * sqrt(count * (games - count) / games + z * z / 4)
    return max(0.0, centre - margin) / (games + z * z), min(1.0, (centre + margin) / (games + z * z))


def _likelihood_ratio(count: float, games: int, z: float) -> tuple[float, float]:
    """Wilson's is too narrow far out in the tails. This, with half a game's correction, is close to exact."""
    return _lower_limit(count - 0.5, games, z), 1 - _lower_limit(games - count - 0.5, games, z)


def _lower_limit(count: float, games: int, z: float) -> float:
    if count <= 0:
        return 0.0
    seen = count / games

    def is_plausible(step: int) -> bool:
        share = step / STEPS
        deviance = 2 * (count * log(seen / share) + (games - count) * log((1 - seen) / (1 - share)))
        return deviance <= z * z

    return bisect_left(range(int(seen * STEPS)), True, lo=1, key=is_plausible) / STEPS


class WinCount:
    def __init__(self) -> None:
        self.count, self.games = 0.0, 0

    def add(self, count: float) -> None:
        self.count += count
        self.games += 1

    def rate(self, comparisons: int = 1) -> Rate:
        return rate(self.count, self.games, comparisons)
