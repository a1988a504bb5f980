"""`houserules powers`: the rules of the powers, from the same text that the API serves."""

import click

from domain.monopoly.catalog import POWERS
from domain.monopoly.materials import PowerText, power_text

INTRODUCTION = """\
# The 52 powers

This page is the output of `houserules powers`, and the same text is in `GET /v1/rulesets/powers-monopoly`. To
change it, edit the docstring of the power's file in `domain/monopoly/powers/`.

"You" is the holder, who is Ann in the examples; seats run Ann, Bob, Cat, Dan. Numbers in brackets are squares.
**Asks** names who is asked, with the timeout's answer in brackets. Steps such as R8 and N3, and what is common to
all powers, are in [Powers Monopoly](powers-monopoly.md).
"""


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(POWERS)), metavar="[POWER]...")
def powers(names: tuple[str, ...]) -> None:
    """Print the rules of these powers, or of all 52, as Markdown."""
    entries = [_entry(power_text(POWERS[name])) for name in names or POWERS]
    click.echo("\n".join(entries if names else [INTRODUCTION, *entries]), nl=False)


def _entry(power: PowerText) -> str:
    return (
        f"## {power.id}\n\n*{power.when}* {power.rule}\n\n**Rulings.** {power.rulings}\n\n"
        f"- **Asks.** {power.asks}\n- **Secret.** {power.secret}\n- **Zap.** {power.zap}\n"
        f"- **Example.** {power.example}\n"
    )
