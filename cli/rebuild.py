"""`houserules rebuild`"""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import click
from tqdm import tqdm

from cli.hosting.installation import data_option, installation, plain_errors
from eventstore import ArchiveUnavailable
from service import Service
from service.rebuilding import Rebuilt, adopt_strays
from service.settings import Settings


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@data_option
def rebuild(games: Sequence[str], data: Path) -> None:
    """Make snapshots, deadlines, the lobby and players' lists again from the logs.

    It reads archived games too. The server may be running.
    """
    with plain_errors(), installation(data) as settings:
        rebuild_projections(settings, games)


def rebuild_projections(settings: Settings, games: Sequence[str] = ()) -> None:
    """Of these games, or of all that the store and the archive have. One that fails does not stop the rest."""
    with closing(Service(settings)) as service:
        if unknown := [game for game in games if not service.store.head(game)]:
            raise click.ClickException(f"There is no game {unknown[0]!r}.")
        strays = Rebuilt() if games else _look_through_the_archive(service)
        every = games or list(service.store.games())
        rebuilt = service.rebuild(tqdm(every, unit=" games", disable=None, leave=False))
        if not games:
            service.notifying.schedule_all()
    failures = (strays.failures if strays else {}) | rebuilt.failures
    for game, why in failures.items():
        click.echo(f"Game {game} cannot be read: {why}")
    click.echo(f"Rebuilt {rebuilt.games} of {len(every)} games.")
    if failures or strays is None:
        raise click.exceptions.Exit(1)


def _look_through_the_archive(service: Service) -> Rebuilt | None:
    """None if it cannot be reached, which must not stop the games in the store from being rebuilt."""
    try:
        strays = adopt_strays(service.store)
    except ArchiveUnavailable as error:
        click.echo(error.explained)
        return None
    if strays.games:
        click.echo(f"Found {strays.games} games in the archive that the store did not have.")
    return strays
