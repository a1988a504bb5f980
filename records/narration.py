"""Reports and games in plain sentences."""

from collections import Counter
from collections.abc import Iterator, Sequence

from domain.kernel.words import is_control, listed
from domain.table import history as past
from domain.table import positions
from domain.table.former_names import NamesByRecord
from domain.table.history import MemoryHistory
from domain.table.lineage import Abandoned, changes_position
from domain.table.record import Record
from domain.table.times import rfc3339
from records.canonical import Json
from records.chain import is_hidden
from records.parsing import Export, Malformed, record_of
from records.present import SOMETHING_SECRET
from records.reading import Unreadable
from records.report import DisputeEntry, Report, UndoEntry


def printable(text: str) -> str:
    """A line from a file that nobody vouches for must not steer the terminal, or pose as another line."""
    if text.isprintable():
        return text
    return "".join(ascii(char)[1:-1] if is_control(char) else char for char in text)


def verdict_lines(report: Report) -> Iterator[str]:
    yield f"{report.file}: {report.verdict}"
    if problem := report.problem:
        where = f" (line {problem.line})" if problem.record and problem.line else ""
        yield f"  {problem.message}{where}"
        if problem.expected is not None:
            yield f"    expected: {problem.expected}"
        if problem.found is not None:
            yield f"    found:    {problem.found}"


def detail_lines(report: Report) -> Iterator[str]:
    """The rest of a valid game's report."""
    names = report.players
    yield f"  Game {report.game}: {report.ruleset} version {report.version}, {report.records} records"
    yield f"  Players: {', '.join(names)}"
    if report.finished and not report.abandoned:
        yield f"  Winners: {', '.join(names[seat] for seat in report.winners) or 'nobody'}"
    else:
        yield f"  Winners: none, the game is {'abandoned' if report.abandoned else 'not finished'}"
    yield f"  Undos: {len(report.undos)}"
    for undo in report.undos:
        yield f"    record {undo.record}: {names[undo.seat]}, back to {undo.to}: {_outcome(undo, names)}"
    yield f"  Disputes: {len(report.disputes)}"
    for dispute in report.disputes:
        subject = f'{names[dispute.seat]}, about record {dispute.about} ("{dispute.reason}")'
        yield f"    record {dispute.record}: {subject}: {_outcome(dispute, names)}"
    yield f"  Corrections: {len(report.corrections)}"
    for each in report.corrections:
        made = f"made in record {each.made}" if each.made else "never made"
        yield f"    record {each.record}: {each.text} ({made})"
    by_seat = sorted(Counter(timeout.seat for timeout in report.timeouts).items())
    whose = ", ".join(f"{names[seat]} {count}" for seat, count in by_seat)
    yield f"  Timeouts: {len(report.timeouts)}{f' ({whose})' if whose else ''}"
    for keyed in report.keyed:
        tally = f"{keyed.signed} records signed, {keyed.timeouts} timeouts"
        yield f"  Key of seat {keyed.seat}, {names[keyed.seat]}: {keyed.key or 'none now'} ({tally})"
    for name, record, text in dict.fromkeys((flag.flag, flag.record, flag.text) for flag in report.flags):
        yield f"  Flag `{name}`{f', record {record}' if record else ''}: {text}"
    if dice := report.dice:
        faces = ", ".join(map(str, dice.faces))
        yield f"  Dice: {dice.thrown} thrown; 1 to 6 came up {faces} times (p = {dice.p_value:.2f})"
    yield f"  Signed by: {report.key}"
    yield f"  Checked: {'; '.join(report.checked)}."
    yield from (f"  Not checked: {each}" for each in report.not_checked)


def _outcome(request: UndoEntry | DisputeEntry, names: Sequence[str]) -> str:
    who = listed(names[seat] for seat in request.refused_by) if request.refused_by else None
    if (
        isinstance(request, DisputeEntry)
        and request.by_arbiter
        and request.outcome not in ("open", "withdrawn")
    ):
        who = "the arbiter"
    return f"{request.outcome} by {who}" if who else request.outcome


def records_of(export: Export) -> list[Record]:
    records = []
    for seq, (number, line) in enumerate(export.lines, 1):
        try:
            records.append(record_of(line, export.ruleset))
        except Malformed as error:
            raise Unreadable(f"This is not a well-formed record: {error}.", number) from error
        if records[-1].seq != seq or not (seq > 1) <= records[-1].parent < seq:
            raise Unreadable(f"Record {seq} is missing, or out of order.", number)
    return records


def story(export: Export, records: Sequence[Record]) -> Iterator[str]:
    """Every record, with the rule behind each event."""
    state = past.table_state(past.Stretch(None, records))
    abandoned, names, day = Abandoned(state.jumps), NamesByRecord(state), None
    for record, (_, line) in zip(records, export.lines, strict=True):
        date, _, time = rfc3339(record.time).partition("T")
        if date != day:
            yield f"{(day := date)} (UTC)"
        hides_a_move = is_hidden(line["inputs"]) and (
            record.prompt or record.secret or past.game_events(record)
        )
        undone = record.seq in abandoned and (changes_position(record) or (hides_a_move and not _chat(line)))
        margin = f"{record.seq:>5} {time[:8]}  "
        for sentence in _sentences(record, line, names.at(record.seq)):
            yield f"{margin}{'(undone) ' if undone else ''}{sentence}"
            margin = " " * len(margin)


def _chat(line: Json) -> bool:
    return [event["type"] for event in line["events"]] == ["said"]


def _sentences(record: Record, line: Json, names: Sequence[str]) -> Iterator[str]:
    shown = iter(record.events)
    for event in line["events"]:
        yield SOMETHING_SECRET if is_hidden(event) else f"{next(shown).tell(names)} [{event['rule']}]"
    if not line["events"]:
        actor = "The table" if record.seat is None else names[record.seat]
        yield f"{actor}: {record.command.type_name().replace('_', ' ')}."


def position(export: Export, records: Sequence[Record], seq: int) -> Iterator[str]:
    """The position just after a record, with every secret that the export holds."""
    history = MemoryHistory(records)
    stretch = past.stretch_to(history, seq)
    state = past.table_state(stretch)
    game = positions.folded(state, past.ancestry(history, stretch)).game
    seats = range(0 if is_hidden(export.lines[0][1]["inputs"]) else len(state.seats))
    yield f"After record {seq} of {len(records)}, at {rfc3339(state.time)}, the game is {state.status}."
    yield from export.ruleset.sketch(game.view(seats), state.names).splitlines()
    if state.prompts:
        yield f"Waiting for {', '.join(f'{state.names[each.seat]} ({each.kind})' for each in state.prompts)}."
