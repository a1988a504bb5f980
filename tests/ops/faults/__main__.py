import tempfile
from pathlib import Path

import click

from tests.ops.faults import suite


@click.command()
@click.option("--seconds", default=600, show_default=True)
@click.option("--tables", default=12, show_default=True, help="How many games are played at once.")
@click.option("--roles", "kind", flag_value="roles", default=True, help="Use a primary and a replica.")
@click.option("--cluster", "kind", flag_value="cluster", help="Use six Valkey nodes, and kill primaries.")
@click.option("--serve", "kind", flag_value="serve", help="Use `houserules serve`, and fill its disk.")
@click.option("--seed", default=1, show_default=True)
def main(seconds, tables, kind, seed):
    """The long run of the fault suite."""
    with tempfile.TemporaryDirectory() as folder:
        totals = suite.run(Path(folder), tables=tables, seconds=seconds, kind=kind, seed=seed)
    click.echo(f"Nothing was lost or repeated: {totals}")


main()
