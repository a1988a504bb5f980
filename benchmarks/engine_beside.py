"""The engine's turns in a second of processor time, as a multiple of another checkout's, such as the last release's.

Run: python -m benchmarks.engine_beside FOLDER [--pairs N]

Both play the same games of version 1, turn about, so that the machine's drift falls on both.
"""

import subprocess
from contextlib import ExitStack
from pathlib import Path
from statistics import quantiles

import click

from benchmarks.checkouts import side_by_side
from benchmarks.engine_speed import BOTS, TARGETS

PLAYER = """
import sys, time
from benchmarks.engine_speed import BOTS, SEATS, checked_plan, play
for line in sys.stdin:
    ruleset, bot, game = line.split()
    plan = checked_plan(ruleset, ["standard"] * SEATS, "speed", {"max_rounds": 300})
    began = time.process_time()
    turns = play(plan, int(game), [BOTS[bot]] * SEATS).turns
    print((time.process_time() - began) / turns, flush=True)
"""


def _seconds_a_turn(player: "subprocess.Popen[str]", game: str) -> float:
    assert player.stdin and player.stdout
    print(game, file=player.stdin, flush=True)
    return float(player.stdout.readline())


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--pairs", default=100, type=click.IntRange(2), help="How many games each side plays.")
def main(folder: Path, pairs: int) -> None:
    with ExitStack() as stack:
        theirs, ours = side_by_side(stack, PLAYER, folder)
        for ruleset in TARGETS:
            for bot in BOTS:
                ratios = []
                for game in range(pairs):
                    order = (ours, theirs) if game % 2 else (theirs, ours)
                    took = {each: _seconds_a_turn(each, f"{ruleset} {bot} {game}") for each in order}
                    ratios.append(took[theirs] / took[ours])
                low, median, high = quantiles(ratios)
                click.echo(
                    f"{ruleset}, {bot} bots: {median:.2f} times as fast (middle half {low:.2f} to {high:.2f})"
                )


if __name__ == "__main__":
    main()
