"""The long version: longer games, with and without other powers at the table, on all cores."""

import traceback
from collections import Counter
from multiprocessing import Pool

import click
from tqdm import tqdm

from domain.monopoly.catalog import POWERS
from tests.monopoly.pairs.trial import PAIRS, WITH_HOUSE_RULES, Trial


def attempt(trial):
    try:
        return trial.run()
    except Exception:
        return f"{trial!r}.run()\n{traceback.format_exc(limit=-6)}"


@click.command(help=__doc__)
@click.option("--commands", default=250, show_default=True, help="The length of each game.")
@click.option("--seed", default=1, show_default=True)
@click.option("--every", default=1, show_default=True, help="Play only one game in so many.")
@click.option("--processes", type=int)
def main(commands, seed, every, processes):
    trials = [
        Trial(pair, together, seed, commands, bystanders, probing=0.02)
        for pair in PAIRS + WITH_HOUSE_RULES
        for together in (True, False)
        for bystanders in (0, 10)
    ][seed % every :: every]
    uses, failures = Counter(), 0
    with Pool(processes) as pool:
        for result in tqdm(pool.imap_unordered(attempt, trials, 4), total=len(trials), disable=None):
            if isinstance(result, str):
                failures += 1
                print(result, flush=True)
            else:
                uses += result
    print(", ".join(f"{power} {uses[power]:,}" for power in sorted(POWERS, key=uses.__getitem__)))
    print(f"{len(trials):,} games, {uses.total():,} uses, {failures} failures")
    raise SystemExit(bool(failures) or not all(uses[power] for power in POWERS))


if __name__ == "__main__":
    main()
