"""The audit's speed by processor time: beside another checkout's, such as the last release's, and with keys.

Run: python -m benchmarks.audit_speed FOLDER [--games N] [--repeats N]

Each export is audited by both sides, turn about, so that the machine's drift falls on both.
"""

import subprocess
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory

import click

from benchmarks.checkouts import side_by_side
from bots.registry import strategy
from bots.situation import Situation
from domain.table.commands import Create, SeatRequest
from domain.table.signature import Signature
from domain.table.table import Caller
from records.canonical import plain
from records.keys import Keyring
from records.recorder import Recorder

RULESETS = ("monopoly", "powers-monopoly", "sorry-democrat")
SEATS, MOST_RECORDS = 4, 600

AUDITOR = """
import sys, time
from pathlib import Path
from records.audit import audit
for line in sys.stdin:
    export = Path(line.strip()).read_bytes()
    began = time.process_time()
    report = audit(export)
    assert report.finished and not report.problem, report.problem
    print(time.process_time() - began, report.records, flush=True)
"""


def export_of(ruleset: str, version: int, number: int, key: Keyring | None) -> bytes:
    """With a `key`, it is the same game, and every seat signs every command."""
    seats = tuple(SeatRequest(f"Player {n}", key=key.key if key else None) for n in range(SEATS))
    game = Recorder.create(
        f"game-{number}", Create(ruleset, seats, {}), number.to_bytes(32), 0, version=version
    )
    table, random, counters = game.table, Random(number), Counter[int]()
    while table.state.status == "playing" and table.state.seq < MOST_RECORDS:
        asked = table.open_prompts()[-1]
        situation = Situation(table.match.game, asked.prompt, random, table.match.waiting)
        seat, command = asked.prompt.seat, strategy(ruleset, "standard")(situation).repeats()[0]
        prompt, signature = asked.id if asked.prompt.takes(command) else None, None
        if key:
            counters[seat] += 1
            said = {"game": table.state.id, "seat": seat, "counter": counters[seat], "prompt": prompt}
            value = key.sign(said | {"after": game.entries()[-1].hash, "command": plain(command)})
            signature = Signature(seat, counters[seat], table.state.seq, value, prompt)
        game.execute(Caller((seat,), signature=signature), command, 0, prompt)
    if table.state.status != "finished":
        game.keep(table.abandon("it is long enough", 0))
    return game.export(Keyring())


def _timed(auditor: "subprocess.Popen[str]", file: Path) -> tuple[float, int]:
    assert auditor.stdin and auditor.stdout
    print(file, file=auditor.stdin, flush=True)
    seconds, records = auditor.stdout.readline().split()
    return float(seconds), int(records)


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--games", default=2, type=click.IntRange(1), help="How many of each ruleset.")
@click.option("--repeats", default=3, type=click.IntRange(1), help="The quickest audit of each file counts.")
def main(folder: Path, games: int, repeats: int) -> None:
    with ExitStack() as stack:
        theirs, ours = side_by_side(stack, AUDITOR, folder)
        # Version 2 has its own process, so that the two that are compared do the very same work.
        _, later = side_by_side(stack, AUDITOR, folder)
        files = Path(stack.enter_context(TemporaryDirectory()))
        sides = {
            "the other checkout, version 1": (theirs, 1, None),
            "this one, version 1": (ours, 1, None),
            "this one, version 2": (later, 2, None),
            "this one, version 2, all keyed": (later, 2, Keyring()),
        }
        seconds, records = dict.fromkeys(sides, 0.0), dict.fromkeys(sides, 0)
        gains: list[float] = []
        for ruleset, number in ((ruleset, number) for ruleset in RULESETS for number in range(games)):
            for side, (_, version, key) in sides.items():
                (files / side).write_bytes(export_of(ruleset, version, number, key))
            runs = [{side: _timed(sides[side][0], files / side) for side in sides} for _ in range(repeats)]
            gains += [before / after for (before, _), (after, _), *_ in map(dict.values, runs)]
            for side in sides:
                took, count = min(run[side] for run in runs)
                seconds[side], records[side] = seconds[side] + took, records[side] + count
    speeds = {side: records[side] / seconds[side] for side in sides}
    for side, speed in speeds.items():
        click.echo(f"{side}: {speed:,.0f} records a second ({speed / next(iter(speeds.values())):.2f})")
    low, median, high = quantiles(gains)
    click.echo(f"Each audit of version 1: {median:.2f} times as fast (middle half {low:.2f} to {high:.2f})")


if __name__ == "__main__":
    main()
