"""`houserules audit`: check exported games, with no server."""

import os
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import click
import msgspec
from tqdm import tqdm

from domain.kernel.words import listed
from records import audit as auditing
from records import bundle, evidence, narration
from records.bundle import Member
from records.flags import MEANINGS
from records.keyed_seats import check_pins
from records.keys import Receipt
from records.league import league, league_lines
from records.reading import STANDARD_INPUT, Unreadable, read_file
from records.report import CANNOT_PROVE, Problem, Report, Verdict

SUFFIXES = (".jsonl", ".ndjson", ".json", ".gz")
EXIT_CODES: dict[Verdict, int] = {"invalid": 1, "unreadable": 2, "valid": 0}
"""In order of precedence."""

Source = Path | Member


def _flags_named(context: click.Context, option: click.Parameter, given: Sequence[str]) -> set[str]:
    names = {name for each in given for name in each.lower().replace(",", " ").split()}
    if (unknown := sorted(names - MEANINGS.keys())) or (given and not names):
        cause = f"There is no flag {unknown[0]!r}" if unknown else "It names no flag"
        raise click.BadParameter(f"{cause}. The flags are {listed(sorted(MEANINGS))}.")
    return names


def _pins_named(context: click.Context, option: click.Parameter, given: Sequence[str]) -> list[evidence.Pin]:
    try:
        return [evidence.pin(each) for each in given]
    except Unreadable as error:
        raise click.BadParameter(str(error)) from error


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print the reports as JSON.")
@click.option(
    "--strict", is_flag=True, help="Also fail scripted, forked, unfinished, duplicate and missing games."
)
@click.option(
    "--fail-on",
    "fatal",
    multiple=True,
    metavar="FLAG,...",
    callback=_flags_named,
    help=f"Fail a game that has one of these flags: {', '.join(sorted(MEANINGS))}.",
)
@click.option(
    "--standings", "with_standings", is_flag=True, help="Add a table of the players over all the games."
)
@click.option(
    "--key",
    "given_keys",
    multiple=True,
    metavar="KEY",
    help="The server's public key, or a file saved from /v1/keys. Repeat it to allow several.",
)
@click.option(
    "--seat-key",
    "pins",
    multiple=True,
    metavar="[GAME:]SEAT=KEY",
    callback=_pins_named,
    help="A seat's public key, as its player kept it. All that the seat did must go back to that key.",
)
@click.option(
    "--receipts",
    "receipts_file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Receipts kept by a player. Their records must be in the log.",
)
def audit(
    paths: Sequence[Path],
    as_json: bool,
    strict: bool,
    fatal: set[str],
    with_standings: bool,
    given_keys: Sequence[str],
    pins: Sequence[evidence.Pin],
    receipts_file: Path | None,
) -> None:
    """Check exported games: files, zips, folders, or - for standard input.

    Exits with 0 if all are valid, else 1 if one is invalid, else 2.
    """
    keys, receipts = _evidence(given_keys, receipts_file)
    files = [file for path in paths for file in _files_in(path, receipts_file, given_keys)]
    reports = list(_audit_all(files, keys, receipts))
    auditing.insist_on_receipts(reports, receipts)
    if missing := auditing.missing_games(reports, receipts):
        click.echo(
            narration.printable(f"There are receipts but no export for: {', '.join(missing)}."), err=True
        )
    _insist_on_pins(pins, reports)
    if strict:
        _be_strict(reports)
    _fail_on(fatal, reports)
    counts = Counter(report.verdict for report in reports)
    verdict = "invalid" if strict and missing else next(each for each in EXIT_CODES if counts[each])
    if as_json:
        tally = {str(each): counts[each] for each in EXIT_CODES}
        table = {"standings": league(reports)} if with_standings else {}
        summary = {"verdict": verdict, **tally, "reports": reports, "missing": missing, **table}
        click.echo(msgspec.json.format(msgspec.json.encode(summary)))
    else:
        lines = [*_lines(reports, counts), *(f"{game}: missing" for game in missing)]
        for line in (*lines, *(league_lines(league(reports)) if with_standings else ())):
            click.echo(narration.printable(line))
    sys.exit(EXIT_CODES[verdict])


def _evidence(given_keys: Sequence[str], receipts_file: Path | None) -> tuple[list[str], list[Receipt]]:
    try:
        keys = [key for given in given_keys for key in evidence.public_keys(given)]
    except Unreadable as error:
        raise click.BadParameter(narration.printable(str(error)), param_hint="--key") from error
    try:
        return keys, evidence.receipts_in(read_file(receipts_file)) if receipts_file else []
    except Unreadable as error:
        raise click.BadParameter(narration.printable(str(error)), param_hint="--receipts") from error


def _files_in(path: Path, receipts_file: Path | None, given_keys: Sequence[str]) -> Sequence[Source]:
    """A folder or a zip stands for the exports in it, at any depth. The auditor's own files may lie in a folder."""
    if not path.is_dir():
        return [each for each in bundle.members(path) if _is_named_as_export(Path(each.name))] or [path]
    own = {Path(each).resolve() for each in (*given_keys, receipts_file) if each}
    found = sorted(file for file in path.rglob("*") if _is_named_as_export(file) and file.is_file())
    return [file for file in found if file.resolve() not in own] or [path]


def _is_named_as_export(file: Path) -> bool:
    return file.suffix.lower() in SUFFIXES and not file.name.startswith(".")


def _audit_all(files: Sequence[Source], keys: Sequence[str], receipts: Sequence[Receipt]) -> Iterator[Report]:
    check = partial(_audit_file, keys=keys, receipts=receipts)
    if len(files) == 1 or STANDARD_INPUT in files:
        yield from map(check, files)
        return
    pool = ProcessPoolExecutor(min(len(files), os.cpu_count() or 1))
    try:
        yield from tqdm(pool.map(check, files), total=len(files), unit="game", disable=None, leave=False)
    finally:
        pool.shutdown(cancel_futures=True)


def _audit_file(file: Source, keys: Sequence[str], receipts: Sequence[Receipt]) -> Report:
    try:
        report = auditing.audit(_read(file), keys, receipts)
    except Unreadable as error:
        report = Report()
        report.fail(Problem("file", str(error)))
    report.file = click.format_filename(str(file))
    return report


def _read(file: Source) -> bytes:
    if isinstance(file, Member):
        return file.read()
    if file.is_dir() or bundle.members(file):
        kind = "folder" if file.is_dir() else "zip"
        raise Unreadable(f"The {kind} holds no file that ends in {', '.join(SUFFIXES)}.")
    return read_file(file)


def _be_strict(reports: Sequence[Report]) -> None:
    """Two files with one id, or with one seed, are the same game."""
    seen: dict[str | None, Report] = {}
    for report in (each for each in reports if each.verdict == "valid"):
        twins = [seen.setdefault(mark, report) for mark in (report.game, report.commitment)]
        twin = next((each for each in twins if each is not report), None)
        objections = {
            "scripted": report.scripted,
            "forked": report.forked,
            "unfinished": not report.finished or report.abandoned or report.cut_short is not None,
            f"a duplicate of {twin and twin.file}": twin,
        }
        if reasons := [reason for reason, applies in objections.items() if applies]:
            report.fail(Problem("strict", f"The game is {listed(reasons)}."))


def _insist_on_pins(pins: Sequence[evidence.Pin], reports: Sequence[Report]) -> None:
    """A pin that fits none of the games fails them all, as receipts do."""
    strays = {pin.game for pin in pins if pin.game} - {report.game for report in reports}
    for report in (each for each in reports if each.verdict == "valid"):
        own = [pin for pin in pins if pin.game in (None, report.game)]
        keys = {pin.seat: [each.key for each in own if each.seat == pin.seat] for pin in own}
        if strays:
            report.fail(Problem("seat_key", f"A seat's key is given for {min(strays)}, which has no export."))
        elif problem := check_pins(report, keys):
            report.fail(problem)
        elif keys:
            report.checked.append(f"the key of seat {listed(map(str, sorted(keys)))}")


def _fail_on(fatal: set[str], reports: Sequence[Report]) -> None:
    for report in (each for each in reports if each.verdict == "valid"):
        if flag := next((each for each in report.flags if each.flag in fatal), None):
            report.fail(Problem("flags", f"It has the flag `{flag.flag}`: {flag.text}", flag.record))


def _lines(reports: Sequence[Report], counts: Counter[Verdict]) -> Iterator[str]:
    for report in reports:
        yield from narration.verdict_lines(report)
        if report.verdict == "valid":
            yield from narration.detail_lines(report)
    if counts["valid"]:
        yield f"No audit can prove {', '.join(CANNOT_PROVE[:-1])}, or {CANNOT_PROVE[-1]}."
    if len(reports) > 1:
        yield f"{len(reports)} files: {', '.join(f'{count} {name}' for name, count in counts.items())}."
