"""Each power's strength, allowing for its partner and its rivals, and how unequal that makes the hands."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import exp, sqrt

from bots.balance.rates import Rate, WinCount
from bots.simulation.outcome import Outcome

CAUTION = 1.0
"""A ridge penalty, which keeps a power near 0 until enough games say otherwise."""

MOST_STEPS, CLOSE_ENOUGH = 200, 1e-3


def fit(outcomes: Sequence[Outcome]) -> dict[str, float]:
    """A conditional logit: a seat's odds of winning are proportional to exp(the sum of its strengths)."""
    strengths = {power: 0.0 for outcome in outcomes for hand in outcome.hands for power in hand}
    largest_hand = max((len(hand) for outcome in outcomes for hand in outcome.hands), default=1)
    for _ in range(MOST_STEPS):
        steps = _newton_steps(outcomes, strengths)
        # Powers in one hand move together, so each takes only its share of the step.
        strengths = {power: strength + steps[power] / largest_hand for power, strength in strengths.items()}
        if all(abs(step) < CLOSE_ENOUGH for step in steps.values()):
            break
    mean = sum(strengths.values()) / max(1, len(strengths))
    return {power: strength - mean for power, strength in sorted(strengths.items())}


def _newton_steps(outcomes: Iterable[Outcome], strengths: Mapping[str, float]) -> dict[str, float]:
    slope = {power: -CAUTION * strength for power, strength in strengths.items()}
    curvature = dict.fromkeys(strengths, CAUTION)
    for outcome in outcomes:
        odds = [exp(of_hand(hand, strengths)) for hand in outcome.hands]
        total = sum(odds)
        for seat, hand in enumerate(outcome.hands):
            chance, won = odds[seat] / total, outcome.share_of_win(seat)
            for power in hand:
                slope[power] += won - chance
                curvature[power] += chance * (1 - chance)
    return {power: slope[power] / curvature[power] for power in strengths}


def of_hand(hand: Iterable[str], strengths: Mapping[str, float]) -> float:
    return sum([strengths.get(power, 0) for power in hand])


def win_rates_by_rank(outcomes: Sequence[Outcome]) -> list[Rate]:
    """How often a table's strongest hand wins, its second strongest, and so on.

    Each half of the games is ranked by strengths fitted to the other half, so luck cannot pass for strength.
    """
    ranks: dict[int, WinCount] = defaultdict(WinCount)
    halves = outcomes[::2], outcomes[1::2]
    for studied, judged in (halves, halves[::-1]):
        strengths = fit(studied)
        for outcome in judged:
            ranked = sorted((-of_hand(hand, strengths), seat) for seat, hand in enumerate(outcome.hands))
            for rank, (_, seat) in enumerate(ranked):
                ranks[rank].add(outcome.share_of_win(seat))
    return [wins.rate() for wins in ranks.values()]


def true_deviation(counts: Iterable[WinCount]) -> float:
    """The standard deviation of the underlying rates, without the part that luck adds to measured ones.

    Two games with the same hand are both won with probability mean² + variance. No model is assumed.
    """
    both_won = pairs = won = 0.0
    for wins in counts:
        pairs += wins.games * (wins.games - 1)
        both_won += wins.count * (wins.count - 1)
        won += wins.count * (wins.games - 1)
    return sqrt(max(0.0, both_won / pairs - (won / pairs) ** 2)) if pairs else 0.0
