import os
from functools import partial
from statistics import median

import click

from benchmarks.server import (
    archive,
    commands,
    crowding,
    deadlines,
    depth,
    following,
    memory,
    player_lists,
    proportion,
    streams,
)
from benchmarks.server.client import MinimalGame
from benchmarks.server.shapes import SHAPES

MEASURES = {
    "commands": commands.houserules,
    "commands-minimal": partial(commands.houserules, MinimalGame),
    "bare-flask": commands.bare_flask,
    "boardgameio-file": partial(commands.boardgame_io, "file"),
    "boardgameio-file-unqueued": partial(commands.boardgame_io, "file-unqueued"),
    "boardgameio-memory": partial(commands.boardgame_io, "memory"),
    "depth": depth.measure,
    "proportion": proportion.measure,
    "deadlines": deadlines.measure,
    "crowding": partial(crowding.measure, "20000/minute"),
    "crowding-unlimited": partial(crowding.measure, "off"),
    "streams": streams.measure,
    "streams-lean": partial(streams.measure, lean=True),
    "following": following.bytes_sent,
    "spectators": partial(following.spectators, "lean"),
    "spectators-whole": partial(following.spectators, "whole"),
    "memory": memory.measure,
    "player-lists": player_lists.measure,
    "archive": archive.measure,
}

COMPARED = [
    ("commands", "boardgameio-file"),
    ("commands-minimal", "boardgameio-file"),
    ("commands-minimal", "bare-flask"),
    ("commands-minimal", "boardgameio-memory"),
]


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
@click.option(
    "--runs", type=click.IntRange(1, 20), default=1, help="Take turns this often, and give medians."
)
@click.option(
    "--shape", "shapes", multiple=True, type=click.Choice(list(SHAPES)), help="Of `proportion`, only these."
)
def main(names: tuple[str, ...], runs: int, shapes: tuple[str, ...]) -> None:
    """Run these measures, or all. Each starts its own servers, on loopback."""
    chosen = {name: SHAPES[name] for name in shapes or SHAPES}
    measures = MEASURES | {"proportion": partial(proportion.measure, chosen)}
    results: dict[str, list[dict[str, float]]] = {name: [] for name in names or MEASURES}
    for _ in range(runs):
        for name, taken in results.items():
            taken.append({"load_before": os.getloadavg()[0]} | measures[name]())
            _show(name, taken[-1])
    if runs > 1:
        click.echo("\nMedians, and ranges")
        for name, taken in results.items():
            _show(name, *taken)
    for ours, peer in COMPARED:
        if ours in results and peer in results:
            pairs = zip(results[ours], results[peer], strict=True)
            _show(
                f"{ours} / {peer}",
                *({key: a[key] / b[key] for key in ("per_second", "p99_ms")} for a, b in pairs),
            )


def _show(name: str, *runs: dict[str, float]) -> None:
    shown = (f"{figure}={_spread([each[figure] for each in runs])}" for figure in runs[0])
    click.echo(f"{name:26} {'  '.join(shown)}")


def _spread(values: list[float]) -> str:
    middle, low, high = (
        f"{each:.{0 if each >= 100 else 2}f}" for each in (median(values), min(values), max(values))
    )
    return middle if low == high else f"{middle} ({low}-{high})"


main()
