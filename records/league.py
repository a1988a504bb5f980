"""One table over many audited games."""

from collections.abc import Iterator, Sequence

import msgspec

from domain.table.labels import labels
from records.report import Report


class Row(msgspec.Struct):
    """A player's games. `points` counts the opponents that they finished ahead of, and half for each tie."""

    player: str
    place: int = 0
    games: int = 0
    wins: int = 0
    points: float = 0
    flagged: int = 0
    """How many of their games have a flag."""


def league(reports: Sequence[Report]) -> list[Row]:
    """The best first, by wins and then points. A valid game with a result counts, and only once."""
    rows: dict[str, Row] = {}
    for report in {each.commitment: each for each in reports if _has_a_result(each)}.values():
        names, places = labels(tuple(report.players)), [each.place for each in report.standings]
        for standing in report.standings:
            row = rows.setdefault(names[standing.seat], Row(names[standing.seat]))
            row.games += 1
            row.wins += standing.seat in report.winners
            row.points += sum(place > standing.place for place in places)
            row.points += (places.count(standing.place) - 1) / 2
            row.flagged += bool(report.flags)
    ordered = sorted(rows.values(), key=lambda row: (-row.wins, -row.points, row.player))
    first_with: dict[tuple[int, float], int] = {}
    for place, row in enumerate(ordered, 1):
        row.place = first_with.setdefault((row.wins, row.points), place)
    return ordered


def _has_a_result(report: Report) -> bool:
    return report.verdict == "valid" and report.finished and not report.abandoned


def league_lines(rows: Sequence[Row]) -> Iterator[str]:
    """The name comes last, so that no script or width of it can disturb the columns."""
    yield "Place  Games   Wins  Points  Flagged  Player"
    for row in rows:
        yield f"{row.place:5}  {row.games:5}  {row.wins:5}  {row.points:6g}  {row.flagged:7}  {row.player}"
