"""`houserules replay`: an exported game in words."""

from pathlib import Path

import click

from records import narration
from records.audit import audit
from records.erasures import ExportedWords
from records.parsing import read_export
from records.reading import Unreadable, read_file
from records.report import Report


class CannotReplay(click.ClickException):
    exit_code = 2

    def format_message(self) -> str:
        return narration.printable(self.message)


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--at", type=click.IntRange(min=1), metavar="N", help="Show the position just after record N.")
def replay(file: Path, at: int | None) -> None:
    """Tell an exported game in plain sentences, or show one position. FILE may be - for standard input."""
    try:
        data = read_file(file)
        export = ExportedWords(read_export(data)).opened()
        records = narration.records_of(export)
    except Unreadable as error:
        raise CannotReplay(f"{file}: {error}") from error
    if at and at > len(records):
        raise click.BadParameter(f"The last record is {len(records)}.", param_hint="--at")
    report = audit(data)
    if report.problem:
        click.echo(
            narration.printable(f"Warning: this game fails its audit. {report.problem.message}"), err=True
        )
    if at and report.forked and not report.finished:
        raise CannotReplay("A fork's first position is secret until the game is finished.")
    try:
        lines = list(narration.position(export, records, at) if at else narration.story(export, records))
    except Exception as error:
        if report.finished and not report.problem:
            raise
        raise CannotReplay(_why_not(report)) from error
    for line in lines:
        click.echo(narration.printable(line))


def _why_not(report: Report) -> str:
    if report.problem:
        return "The events in this file do not add up to a game."
    return "This position depends on secrets, which the export will hold once the game is finished."
