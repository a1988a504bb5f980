"""What `simulate` and `balance` share: their options for a run, its progress bar and its errors."""

import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click
from redis import RedisError
from redis.connection import parse_url
from tqdm import tqdm

from api.validation import Malformed, checked
from bots.simulation.journal import Journal, WrongJournal
from bots.simulation.outcome import Outcome
from bots.simulation.plan import Plan
from bots.simulation.run import run
from bots.simulation.runners import QUEUE, JobLost, on_cores, on_queue
from domain import registry
from domain.kernel import Refusal

Function = TypeVar("Function", bound=Callable[..., None])

MOST_GAMES = 10_000_000


def run_options(command: Function) -> Function:
    for option in (
        click.option(
            "--journal",
            type=click.Path(dir_okay=False, path_type=Path),
            help="Note each game in this file, and skip those that are already there.",
        ),
        click.option("--queue", metavar="URL", callback=_redis_url, help="Play on RQ workers at this Redis."),
        click.option("--processes", type=click.IntRange(1, 1024), help="[default: one for each core]"),
        click.option(
            "--option",
            "options",
            metavar="NAME=VALUE",
            multiple=True,
            callback=_game_options,
            help="A game option, such as deal=balanced. The value may be JSON.",
        ),
        click.option(
            "--ruleset-version",
            "version",
            metavar="NUMBER|latest",
            callback=_version,
            help="The version of the rules.  [default: 1]",
        ),
        click.option(
            "--seed", default="0", show_default=True, help="Any text. The same seed gives the same games."
        ),
    ):
        command = option(command)
    return command


def _version(_context: click.Context, _parameter: click.Parameter, text: str | None) -> registry.Version:
    with plain_errors():
        return registry.version_named(text)


def _game_options(
    _context: click.Context, _parameter: click.Parameter, pairs: Sequence[str]
) -> dict[str, Any]:
    options = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals:
            raise click.BadParameter(f"{pair!r} is not NAME=VALUE.")
        try:
            options[name] = json.loads(value)
        except ValueError:
            options[name] = value
    if options.get("max_rounds", 1) is None:
        raise click.BadParameter("Some games never end, so max_rounds must be a number.")
    return options


def _redis_url(_context: click.Context, _parameter: click.Parameter, url: str | None) -> str | None:
    try:
        if url is not None:
            parse_url(url)
    except ValueError as error:
        raise click.BadParameter("It must be a redis://, rediss:// or unix:// address.") from error
    return url


def check_options(ruleset: str, version: registry.Version, options: dict[str, Any]) -> None:
    """As the API does, which names every mistake and what would do in its place."""
    try:
        checked(options, registry.ruleset(ruleset, version).options)
    except Malformed as error:
        raise click.BadParameter(str(error), param_hint="--option") from error


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise click.UsageError(refusal.detail) from refusal
    except RedisError as error:
        raise click.ClickException(f"The queue is not available: {error}") from error
    except (WrongJournal, JobLost, OSError) as error:
        raise click.ClickException(str(error)) from error


def play_with_progress(
    plan: Plan,
    games: range,
    processes: int | None,
    queue: str | None,
    journal: Path | None,
    keep: Callable[[Outcome], None] = lambda _: None,
) -> list[Outcome]:
    """Every game's outcome. If one failed, the run ends with its traceback once the others are played."""
    if queue:
        click.echo(f"Waiting for workers: rq worker-pool {QUEUE} --serializer json --url URL", err=True)
    runner = partial(on_queue, queue) if queue else partial(on_cores, processes or _cores())
    notes = Journal(journal, plan) if journal else None
    with tqdm(total=len(games), unit="game", disable=None, leave=False) as bar:

        def on_batch(outcomes: list[Outcome]) -> None:
            for outcome in outcomes:
                keep(outcome)
            bar.update(len(outcomes))

        outcomes = run(plan, games, runner, notes, on_batch)
    if failed := [outcome for outcome in outcomes if outcome.failure]:
        numbers = ", ".join(str(outcome.game) for outcome in failed[:20])
        raise click.ClickException(
            f"{len(failed)} of the games failed (seed {plan.seed}; numbers {numbers}). The first:\n{failed[0].failure}"
        )
    return outcomes


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
