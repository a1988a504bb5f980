"""Player-turns a second on one core, in four-player games of up to 300 rounds.

Run: python -m benchmarks.engine_speed [--games N] [--repeats N]
"""

import platform
import time
from statistics import median

import click

from benchmarks.simple_bot import simple_bot
from bots import monopoly
from bots.simulation.plan import checked_plan
from bots.simulation.playing import play
from bots.situation import Strategy

PEER = 60_000
"""gamescomputersplay/monopoly, which has no events, auctions or powers. Measured apart, on this class of machine."""

TARGETS = {"monopoly": PEER // 3, "powers-monopoly": PEER // 8}
BOTS = {"standard": monopoly.play, "simple": simple_bot}
SEATS = 4


def turns_a_second(ruleset: str, bot: Strategy, games: int) -> float:
    plan = checked_plan(ruleset, ["standard"] * SEATS, "speed", {"max_rounds": 300})
    began = time.perf_counter()
    turns = sum(play(plan, game, [bot] * SEATS).turns for game in range(games))
    return turns / (time.perf_counter() - began)


@click.command()
@click.option("--games", default=200, type=click.IntRange(1))
@click.option("--repeats", default=5, type=click.IntRange(1))
def main(games: int, repeats: int) -> None:
    click.echo(
        f"Python {platform.python_version()}; turns a second, the median of {repeats} runs of {games} games."
    )
    for ruleset, target in TARGETS.items():
        for name, bot in BOTS.items():
            speeds = [turns_a_second(ruleset, bot, games) for _ in range(repeats)]
            speed = median(speeds)
            click.echo(
                f"{ruleset}, {name} bots: {speed:,.0f} ({min(speeds):,.0f} to {max(speeds):,.0f}), "
                f"{speed / PEER:.0%} of the peer; {'meets' if speed >= target else 'misses'} {target:,}"
            )


if __name__ == "__main__":
    main()
