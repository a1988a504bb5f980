"""The balance report's figures."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations

import msgspec

from bots.balance import strength
from bots.balance.rates import Rate, WinCount, rate
from bots.monopoly.shortcomings import SHORTCOMINGS
from bots.simulation.outcome import Outcome
from bots.simulation.plan import Plan

Powers = tuple[str, ...]

BARS = 30


class PowerRow(msgspec.Struct):
    """Wins go to the seat that was dealt the power. Uses are anyone's, in the games where it was dealt."""

    power: str
    wins: Rate
    strength: int
    """In hundredths of log-odds."""
    uses_per_game: float
    share_zapped: float
    cut_off: Rate
    played_poorly: str


class Combination(msgspec.Struct):
    powers: Powers
    share: Rate


class Length(msgspec.Struct):
    """In rounds. The histogram's bars are `bar_rounds` wide, and leave out games that were cut off."""

    median: int
    mean: float
    ninetieth_percentile: int
    bar_rounds: int
    histogram: list[int]


class Spread(msgspec.Struct):
    """How unequal the hands are, in win rate."""

    by_rank: list[Rate]
    strongest_less_weakest_hand: float
    strongest_less_weakest_power: float
    deviation_of_pairs: float


class Report(msgspec.Struct):
    command: str
    plan: Plan
    games: int
    endings: dict[str, Rate]
    length: Length
    order_of_play: list[Rate]
    spread: Spread
    powers: list[PowerRow]
    endless: list[Combination]
    """Powers, and two powers at one table, with which more games are cut off than chance explains."""
    pairs: list[Combination]
    """Every pair dealt as a hand, highest win rate first. Their intervals hold all at once."""


def report_on(plan: Plan, outcomes: Sequence[Outcome], command: str) -> Report:
    powers, pairs, ranks = _powers(outcomes), _wins(outcomes, 2), strength.win_rates_by_rank(outcomes)
    power_rates = [row.wins.rate for row in powers] or [0]
    spread = Spread(
        ranks,
        round(ranks[0].rate - ranks[-1].rate, 4),
        round(max(power_rates) - min(power_rates), 4),
        round(strength.true_deviation(pairs.values()), 4),
    )
    return Report(
        command,
        plan,
        len(outcomes),
        _endings(outcomes),
        _length(outcomes),
        _order_of_play(outcomes, len(plan.bots)),
        spread,
        powers,
        _endless(outcomes),
        _ranked(pairs, key=lambda share: share.rate),
    )


def _wins(outcomes: Iterable[Outcome], size: int) -> dict[Powers, WinCount]:
    counts: dict[Powers, WinCount] = defaultdict(WinCount)
    for outcome in outcomes:
        for seat, hand in enumerate(outcome.hands):
            for powers in combinations(hand, size):
                counts[powers].add(outcome.share_of_win(seat))
    return counts


def _cut_offs(outcomes: Iterable[Outcome], size: int) -> dict[Powers, WinCount]:
    counts: dict[Powers, WinCount] = defaultdict(WinCount)
    for outcome in outcomes:
        for powers in combinations(sorted(power for hand in outcome.hands for power in hand), size):
            counts[powers].add(outcome.cut_off)
    return counts


def _ranked(counts: dict[Powers, WinCount], key: Callable[[Rate], float]) -> list[Combination]:
    rows = [Combination(powers, wins.rate(comparisons=len(counts))) for powers, wins in counts.items()]
    return sorted(rows, key=lambda row: (-key(row.share), row.powers))


def _powers(outcomes: Sequence[Outcome]) -> list[PowerRow]:
    uses: Counter[str] = Counter()
    zapped: Counter[str] = Counter()
    for outcome in outcomes:
        uses.update(outcome.uses)
        zapped.update(outcome.zapped)
    strengths, cut_offs = strength.fit(outcomes), _cut_offs(outcomes, 1)
    rows = [
        PowerRow(
            power,
            wins.rate(),
            round(100 * strengths[power]),
            round(uses[power] / wins.games, 2),
            round(zapped[power] / max(1, uses[power]), 4),
            cut_offs[power,].rate(),
            SHORTCOMINGS.get(power, ""),
        )
        for (power,), wins in _wins(outcomes, 1).items()
    ]
    return sorted(rows, key=lambda row: (-row.wins.rate, row.power))


def _endless(outcomes: Sequence[Outcome]) -> list[Combination]:
    """Two powers are named together only if they are worse than either is alone."""
    usual = sum(outcome.cut_off for outcome in outcomes) / len(outcomes)
    singles, pairs = (_ranked(_cut_offs(outcomes, size), key=lambda share: share.low) for size in (1, 2))
    alone = {row.powers[0]: row.share.rate for row in singles}
    return [row for row in singles if row.share.low > usual] + [
        row for row in pairs if row.share.low > max(usual, *(alone[power] for power in row.powers))
    ]


def _endings(outcomes: Sequence[Outcome]) -> dict[str, Rate]:
    cut_off = sum(outcome.cut_off for outcome in outcomes)
    bankruptcy = sum(outcome.reason == "everyone else is bankrupt" for outcome in outcomes)
    counts = {"bankruptcy": bankruptcy, "schizoid": len(outcomes) - bankruptcy - cut_off, "cut_off": cut_off}
    return {ending: rate(count, len(outcomes)) for ending, count in counts.items()}


def _length(outcomes: Sequence[Outcome]) -> Length:
    rounds = sorted(outcome.rounds for outcome in outcomes)
    width = max(1, -(-rounds[-1] // BARS))
    bars = Counter(max(0, outcome.rounds - 1) // width for outcome in outcomes if not outcome.cut_off)
    mean = round(sum(rounds) / len(rounds), 1)
    histogram = [bars[bar] for bar in range(BARS)]
    return Length(rounds[len(rounds) // 2], mean, rounds[len(rounds) * 9 // 10], width, histogram)


def _order_of_play(outcomes: Sequence[Outcome], seats: int) -> list[Rate]:
    return [
        rate(sum(each.share_of_win((each.first + place) % seats) for each in outcomes), len(outcomes))
        for place in range(seats)
    ]
