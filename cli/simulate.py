"""`houserules simulate`"""

import json
import time
from pathlib import Path
from statistics import median
from typing import Any, get_args

import click

from bots.simulation.outcome import Outcome
from bots.simulation.plan import Plan, checked_plan
from cli.simulating import MOST_GAMES, check_options, plain_errors, play_with_progress, run_options
from domain import registry
from domain.table.commands import Strategy

USUAL_PLAYERS = 4
MAX_ROUNDS = 1000


@click.command()
@click.argument("ruleset", type=click.Choice(list(registry.RULESETS)), metavar="RULESET")
@click.option("--games", type=click.IntRange(1, MOST_GAMES), required=True, help="How many to play.")
@click.option("--players", type=click.IntRange(1, 64), help="[default: 4, or as near as the game allows]")
@click.option(
    "--bot",
    "bots",
    type=click.Choice(get_args(Strategy)),
    multiple=True,
    help="Repeat it for each seat; the last fills the rest.  [default: standard]",
)
@click.option("--start", type=click.IntRange(0), default=0, help="The first game's number.  [default: 0]")
@click.option(
    "--out", type=click.Path(file_okay=False, path_type=Path), help="Write each game's export to this folder."
)
@click.option("--json", "as_json", is_flag=True, help="Print the summary as JSON.")
@run_options
def simulate(
    ruleset: str,
    games: int,
    players: int | None,
    bots: tuple[Strategy, ...],
    start: int,
    out: Path | None,
    as_json: bool,
    seed: str,
    version: registry.Version,
    options: dict[str, Any],
    processes: int | None,
    queue: str | None,
    journal: Path | None,
) -> None:
    """Have bots play seeded games, with no server.

    RULESET is powers-monopoly, monopoly, sorry-democrat or politricks. A game is cut off after 1,000 rounds,
    unless --option max_rounds=N says otherwise.
    """

    def keep(outcome: Outcome) -> None:
        if out and outcome.export:
            (out / f"{ruleset}-{outcome.game:06}.jsonl").write_bytes(outcome.export.encode())

    with plain_errors():
        check_options(ruleset, version, options)
        seats = _seats(ruleset, players, bots or ("standard",))
        options = {"max_rounds": MAX_ROUNDS, **options}
        plan = checked_plan(ruleset, seats, seed, options, exports=bool(out), version=version)
        if out:
            out.mkdir(parents=True, exist_ok=True)
        began = time.perf_counter()
        outcomes = play_with_progress(plan, range(start, start + games), processes, queue, journal, keep)
    summary = _summary(plan, outcomes, time.perf_counter() - began)
    click.echo(json.dumps(summary) if as_json else _in_words(plan, summary))


def _seats(ruleset: str, players: int | None, bots: tuple[Strategy, ...]) -> tuple[Strategy, ...]:
    if players is None:
        usual = min(registry.ruleset(ruleset).seats, key=lambda seats: abs(seats - USUAL_PLAYERS))
        players = max(usual, len(bots))
    if len(bots) > players:
        raise click.UsageError(f"{len(bots)} bots are named, but --players is {players}.")
    return bots + bots[-1:] * (players - len(bots))


def _summary(plan: Plan, outcomes: list[Outcome], seconds: float) -> dict[str, Any]:
    finished = [outcome for outcome in outcomes if not outcome.cut_off]
    return {
        "games": len(outcomes),
        "finished": len(finished),
        "cut_off": len(outcomes) - len(finished),
        "turns": sum(outcome.turns for outcome in outcomes),
        "median_rounds": median(outcome.rounds for outcome in outcomes),
        "wins": [sum(seat in outcome.winners for outcome in finished) for seat in range(len(plan.bots))],
        "seconds": round(seconds, 3),
    }


def _in_words(plan: Plan, summary: dict[str, Any]) -> str:
    lines = [
        "Games: {games:,} ({finished:,} finished, {cut_off:,} cut off)".format_map(summary),
        "Turns: {turns:,} in {seconds:.1f} s".format_map(summary),
        "Rounds in the median game: {median_rounds:g}".format_map(summary),
    ]
    for seat, wins in enumerate(summary["wins"]):
        lines.append(f"Seat {seat} ({plan.bots[seat]}) won {wins:,} ({wins / summary['games']:.1%})")
    return "\n".join(lines)
