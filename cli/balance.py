"""`houserules balance`"""

import json
import shlex
from pathlib import Path
from typing import Any

import click

from bots.balance.files import as_files
from bots.balance.report import Report, report_on
from bots.simulation.plan import Plan, checked_plan
from cli.simulating import MOST_GAMES, check_options, plain_errors, play_with_progress, run_options
from domain import registry

MAX_ROUNDS = 300
NAMED = 3


@click.command()
@click.option(
    "--games", type=click.IntRange(1, MOST_GAMES), default=2000, show_default=True, help="How many to play."
)
@click.option("--players", type=click.IntRange(2, 8), default=4, show_default=True)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="balance",
    show_default=True,
    help="The folder for report.html, report.json, powers.csv and pairs.csv.",
)
@click.option("--json", "as_json", is_flag=True, help="Print report.json in place of the summary.")
@run_options
def balance(
    games: int,
    players: int,
    out: Path,
    as_json: bool,
    seed: str,
    version: registry.Version,
    options: dict[str, Any],
    processes: int | None,
    queue: str | None,
    journal: Path | None,
) -> None:
    """Report how strong each power is.

    Standard bots play Powers Monopoly. A game is cut off after 300 rounds, unless --option max_rounds=N says
    otherwise.
    """
    with plain_errors():
        check_options("powers-monopoly", version, options)
        plan = checked_plan(
            "powers-monopoly",
            ["standard"] * players,
            seed,
            {"max_rounds": MAX_ROUNDS, **options},
            version=version,
        )
        out.mkdir(parents=True, exist_ok=True)
        outcomes = play_with_progress(plan, range(games), processes, queue, journal)
        report = report_on(plan, outcomes, _command(plan, games, options))
        files = as_files(report)
        for name, content in files.items():
            (out / name).write_bytes(content)
    click.echo(files["report.json"] if as_json else _in_words(report, out), nl=not as_json)


def _command(plan: Plan, games: int, options: dict[str, Any]) -> str:
    """Only what the figures depend on."""
    words = [
        "houserules",
        "balance",
        "--games",
        str(games),
        "--players",
        str(len(plan.bots)),
        "--seed",
        plan.seed,
    ]
    words += ["--ruleset-version", str(plan.version)] if plan.version > 1 else []
    for name, value in options.items():
        words += ["--option", f"{name}={value if isinstance(value, str) else json.dumps(value)}"]
    return shlex.join(words)


def _in_words(report: Report, out: Path) -> str:
    powers = [f"{row.power} {row.wins.rate:.0%}" for row in report.powers]
    ranks = report.spread.by_rank
    return "\n".join(
        [
            f"Games: {report.games:,} ({report.endings['cut_off'].rate:.1%} cut off)",
            f"Strongest: {', '.join(powers[:NAMED])}",
            f"Weakest: {', '.join(powers[::-1][:NAMED])}",
            f"A table's strongest hand won {ranks[0].rate:.1%}, and its weakest {ranks[-1].rate:.1%}.",
            f"The report is {out / 'report.html'}",
        ]
    )
