"""What each house rule does to the length of a game between standard bots.

python -m benchmarks.house_rules table        the table in docs/house-rules.md
python -m benchmarks.house_rules short-game   writes the figures that the start page shows
"""

import json
from collections.abc import Sequence
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import NormalDist, median_low
from typing import Any

import click

from bots.balance.rates import rate
from bots.simulation.outcome import Outcome
from bots.simulation.plan import checked_plan
from bots.simulation.run import run
from bots.simulation.runners import on_cores

ENDLESS = 300
RULESETS = ("monopoly", "powers-monopoly")
RULES: list[dict[str, Any]] = [
    {},
    {"starting_cash": 1000},
    {"starting_cash": 2500},
    {"double_go": True},
    {"jackpot": 500},
    {"auctions": False},
    {"jail_rent": False},
    {"deal_deeds": 3},
    {"end_at_bankruptcy": 1},
]
SHORT_GAME = {"deal_deeds": 3, "end_at_bankruptcy": 1}
SHORT_MINUTES = 45
SHORT_GAME_FILE = Path(__file__).parents[1] / "web" / "start" / "short-game.js"


def _played(ruleset: str, seats: int, rules: dict[str, Any], games: int) -> list[Outcome]:
    options = {"max_rounds": ENDLESS, "house_rules": rules}
    plan = checked_plan(ruleset, ["standard"] * seats, "house-rules", options, version="latest")
    outcomes = run(plan, range(games), partial(on_cores, 2))
    if failure := next((each.failure for each in outcomes if each.failure), None):
        raise click.ClickException(failure)
    return outcomes


def _median(values: Sequence[int]) -> str:
    """With a 95% interval, from the order statistics."""
    ranked, reach = sorted(values), NormalDist().inv_cdf(0.975) * sqrt(len(values)) / 2
    low, high = (
        ranked[min(max(round(len(ranked) / 2 + side), 0), len(ranked) - 1)] for side in (-reach - 1, reach)
    )
    return f"{median_low(ranked)} ({low} to {high})"


def _cells(outcomes: Sequence[Outcome]) -> list[str]:
    endless = rate(sum(each.cut_off for each in outcomes), len(outcomes))
    return [
        _median([each.rounds for each in outcomes]),
        f"{endless.rate:.1%} ({endless.low * 100:.1f} to {endless.high * 100:.1f})",
    ]


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.option("--games", default=300)
def table(games: int) -> None:
    for rules in [*RULES, SHORT_GAME]:
        name = ", ".join(f"`{rule}: {json.dumps(setting)}`" for rule, setting in rules.items()) or "none"
        cells = [cell for ruleset in RULESETS for cell in _cells(_played(ruleset, 4, rules, games))]
        click.echo(f"| {' | '.join([name, *cells])} |")


@main.command()
@click.option("--games", default=200)
def short_game(games: int) -> None:
    def rounds(ruleset: str) -> str:
        medians = (
            f"{seats}: {median_low(each.rounds for each in _played(ruleset, seats, SHORT_GAME, games))}"
            for seats in range(2, 9)
        )
        return f"{{ {', '.join(medians)} }}"

    rules = ", ".join(f"{rule}: {setting}" for rule, setting in SHORT_GAME.items())
    SHORT_GAME_FILE.write_text(
        f"// Written by `python -m benchmarks.house_rules short-game`: the median of {games} games, by seats.\n\n"
        f"export const SHORT_GAME = {{\n  house_rules: {{ {rules} }},\n  max_minutes: {SHORT_MINUTES},\n  rounds: {{\n"
        f'    monopoly: {rounds("monopoly")},\n    "powers-monopoly": {rounds("powers-monopoly")},\n  }},\n}};\n'
    )


if __name__ == "__main__":
    main()
