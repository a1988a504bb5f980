"""The long run: `python -m tests.table.hostile --games 500`."""

from collections import Counter

import click

from tests.table.hostile.promises import Broken
from tests.table.hostile.trial import RULESETS, Trial


@click.command()
@click.option("--games", default=200, help="How many of each ruleset.")
@click.option("--first-seed", default=0)
def main(games, first_seed):
    broken = 0
    for ruleset in RULESETS:
        records, flags = 0, Counter()
        for seed in range(first_seed, first_seed + games):
            try:
                report = Trial(ruleset, seed).run()
            except Broken as error:
                broken += 1
                click.echo(error)
            else:
                records += report.records
                flags.update({each.flag for each in report.flags})
        click.echo(f"{ruleset}: {games} games, {records} records; flags {dict(sorted(flags.items()))}")
    if broken:
        raise click.ClickException(f"{broken} games broke a promise.")


main()
