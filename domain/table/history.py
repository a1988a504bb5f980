"""From a log back to a position: fold to the last rest, then decide the later records again."""

from bisect import bisect_right, insort
from collections.abc import Callable, Sequence
from typing import Any, Protocol

import msgspec

from domain import registry
from domain.kernel import Diverged, Event, Match, Move, RecordedChance, Refusal, Ruleset
from domain.kernel.stored import read_back, unpacker
from domain.table.authorship import note_authors
from domain.table.catalog import check_possible, stored_commands
from domain.table.chance_relay import Relay, draw_from
from domain.table.events import TableEvent
from domain.table.key_events import note_signature
from domain.table.record import Record
from domain.table.state import TableState

SNAPSHOT_EVERY = 20
"""A load folds the records since the last one, which sets the pace when many clocks run out at once."""
MIDWAY_EVERY = 100
"""While a move is under way. Real moves seldom last so long."""
SNAPSHOT_BYTES_PER_RECORD = 512
"""Larger snapshots are taken less often, so that together they grow no faster than the log."""
HUNDREDS_IN_A_WAY = 8
"""The store keeps the last snapshot of each hundred records. No way back passes by more of them than this."""

_encode = msgspec.msgpack.Encoder(order="sorted").encode


class Snapshot(msgspec.Struct, frozen=True):
    """The table's state just after record `seq`, and the game's at its last rest, as MessagePack.

    Away from a rest, `since` has the moves made after it. `table` is empty in one that only shortens the way
    along parents. Snapshots are disposable.
    """

    seq: int
    table: bytes
    game: bytes
    rest: int | None = None
    """That rest, unless it is `seq` itself. 0 if the game has had none."""
    since: Sequence[Record] = ()


class History(Protocol):
    def records(self, first: int, last: int) -> Sequence[Record]:
        """The records from `first` to `last`, both included."""

    def snapshot(self, at_most: int) -> Snapshot | None:
        """The latest snapshot that is no later than record `at_most`."""

    def keep(self, snapshot: Snapshot) -> None:
        """This position was costly to reach, and may be asked for again."""


class MemoryHistory:
    """A whole log in memory, for audits, simulations and tests. If `sparse`, it keeps what the store would."""

    def __init__(self, records: Sequence[Record] = (), *, sparse: bool = False) -> None:
        self.log = list(records)
        self.snapshots: list[Snapshot] = []
        self._sparse = sparse

    def append(self, record: Record, snapshot: Callable[[], Snapshot | None]) -> None:
        self.log.append(record)
        latest = self.snapshots[-1] if self.snapshots else Snapshot(0, b"", b"")
        if snapshot_is_due(record, latest.seq, len(latest.table)):
            taken = snapshot() or snapshot_by_folding(self, record)
            thins = self._sparse or record.parent < latest.seq
            if thins and self.snapshots and record.seq // 100 == latest.seq // 100:
                self.snapshots.pop()
            if shortcut := waypoint(self, record):
                insort(self.snapshots, shortcut, key=lambda each: each.seq)
            self.snapshots.append(taken)

    def records(self, first: int, last: int) -> Sequence[Record]:
        return self.log[first - 1 : last]

    def snapshot(self, at_most: int) -> Snapshot | None:
        count = bisect_right(self.snapshots, at_most, key=lambda each: each.seq)
        return self.snapshots[count - 1] if count else None

    def keep(self, snapshot: Snapshot) -> None:
        """Here no record has to be read again."""


class Stretch(msgspec.Struct, frozen=True):
    """A snapshot, or the very beginning, and the records that lead on from it."""

    start: Snapshot | None
    records: Sequence[Record]


def stretch_to(history: History, seq: int, *, for_table: bool = True) -> Stretch:
    snapshot = history.snapshot(seq)
    while for_table and snapshot and not snapshot.table:
        snapshot = history.snapshot(snapshot.seq - 1)
    first = snapshot.seq + 1 if snapshot else 1
    return Stretch(snapshot, history.records(first, seq) if first <= seq else ())


def ancestry(history: History, stretch: Stretch) -> Stretch:
    """The same stretch from a rest, and along parents only. It may reach further back."""
    return _from_a_rest(_along_parents(history, stretch))


def _along_parents(history: History, stretch: Stretch) -> Stretch:
    line: list[Record] = []
    start, read = stretch.start, stretch.records
    base = start.seq if start else 0
    seq = base + len(read)
    while seq > base:
        if not read or seq < read[0].seq:
            read = history.records(max(base + 1, seq - SNAPSHOT_EVERY + 1), seq)
        line.append(read[seq - read[0].seq])
        seq = line[-1].parent
        if seq < base:
            start = history.snapshot(seq)
            base = start.seq if start else 0
    return Stretch(start, line[::-1])


def _from_a_rest(line: Stretch) -> Stretch:
    if (start := line.start) and start.rest is not None:
        rested = Snapshot(start.rest, b"", start.game) if start.rest else None
        return Stretch(rested, [*start.since, *line.records])
    return line


def ancestry_of(history: History, record: Record) -> Stretch:
    """For a record that may not be in the history yet."""
    line = ancestry(history, stretch_to(history, record.parent, for_table=False))
    return Stretch(line.start, [*line.records, record])


def snapshot_is_due(record: Record, latest: int, size: int) -> bool:
    """An undo that leaves the latest snapshot behind needs another, or a load would walk on past them all."""
    every = max(SNAPSHOT_EVERY if record.rest else MIDWAY_EVERY, size // SNAPSHOT_BYTES_PER_RECORD)
    is_huge = len(record.events) >= MIDWAY_EVERY
    return record.parent < latest or record.seq - latest >= every or is_huge


def snapshot_by_folding(history: History, record: Record) -> Snapshot:
    """Away from a rest, the live game cannot give one."""
    table = table_state(stretch_to(history, record.seq - 1))
    fold_table(table, record)
    return snapshot_of(table, ancestry_of(history, record))


def waypoint(history: History, record: Record) -> Snapshot | None:
    """Undos can pass by every kept snapshot. When one makes the way back too long, this cuts it in half."""
    if record.parent // 100 == record.seq // 100 or record.parent == record.seq - 1:
        return None
    way = _along_parents(history, stretch_to(history, record.parent, for_table=False))
    ends = list({each.seq // 100: count for count, each in enumerate(way.records, 1)}.values())
    if len(ends) < HUNDREDS_IN_A_WAY:
        return None
    half = way.records[: ends[-HUNDREDS_IN_A_WAY // 2]]
    table = table_state(stretch_to(history, half[-1].seq))
    return msgspec.structs.replace(snapshot_of(table, _from_a_rest(Stretch(way.start, half))), table=b"")


def snapshot_of(table: TableState, line: Stretch) -> Snapshot:
    """Of the position at the end of an ancestry."""
    rested, since = split_at_last_rest(line)
    moves, encode = [each for each in since if each.moves], msgspec.msgpack.encode
    if rested is None:
        return Snapshot(table.seq, encode(table), b"", 0, moves)
    rest = rested.records[-1].seq if rested.records else rested.start.seq if rested.start else 0
    return Snapshot(table.seq, encode(table), encode(game_state(table, rested)), rest, moves)


_unpack_table = unpacker(TableState)


def table_state(stretch: Stretch) -> TableState:
    state = _unpack_table(stretch.start.table) if stretch.start else TableState()
    for record in stretch.records:
        fold_table(state, record)
    return state


def fold_table(state: TableState, record: Record) -> None:
    for event in record.events:
        if isinstance(event, TableEvent):
            event.apply(state)
    close(state, record)


def close(state: TableState, record: Record) -> None:
    state.close(record)
    note_authors(state, record)
    note_signature(state, record)


def game_events(record: Record) -> list[Event]:
    return [event for event in record.events if not isinstance(event, TableEvent)]


def game_state(table: TableState, line: Stretch) -> msgspec.Struct:
    """The game's state at the end of an ancestry, by folding alone."""
    if line.start:
        state = ruleset_of(table).load_state(msgspec.msgpack.decode(line.start.game))
    else:
        state = new_match(table).game.state
    for record in line.records:
        for event in record.events:
            if not isinstance(event, TableEvent):
                event.apply(state)
    return state


def split_at_last_rest(line: Stretch) -> tuple[Stretch | None, Sequence[Record]]:
    """The ancestry up to its last rest (None if the game has had none yet), and the records after it."""
    rests = [index for index, record in enumerate(line.records, 1) if record.rest]
    if not rests and not line.start:
        return None, line.records
    cut = rests[-1] if rests else 0
    return Stretch(line.start, line.records[:cut]), line.records[cut:]


def resume(table: TableState, line: Stretch) -> Match:
    """The match at the end of an ancestry. Raises `Diverged` if today's rules disagree with the log."""
    rested, since = split_at_last_rest(line)
    match = new_match(table, game_state(table, rested) if rested else None)
    for record in since:
        replay(match, record)
    return match


def replay(match: Match, record: Record) -> None:
    """Feed a record's moves to the rules again, and insist on the same events."""
    if not record.moves:
        return
    draw_from(RecordedChance(record.draws), match)
    try:
        for move in record.moves:
            match.make(move)
    except (Refusal, Diverged, IndexError) as error:
        raise Diverged(f"Record {record.seq} cannot be decided again: {error}", record.seq) from error
    if not same(match.take_events(), game_events(record)):
        raise Diverged(f"Record {record.seq} does not hold the events that the rules give.", record.seq)


def same(ours: object, theirs: object) -> bool:
    """Equal as the log would hold them, where a list and a tuple are one thing."""
    return ours == theirs or _encode(ours) == _encode(theirs)


def new_match(table: TableState, state: msgspec.Struct | None = None) -> Match:
    """The match at a rest or, with no `state`, before the game's first record."""
    ruleset, origin = ruleset_of(table), table.origin
    options = read_back(table.options, ruleset.options)
    if state is not None or origin is None:
        return ruleset.match(
            options, table.names, Relay(RecordedChance(())), scenario=scenario_of(table), state=state
        )
    match = ruleset.match(
        options,
        table.names,
        Relay(RecordedChance(origin.draws)),
        scenario=None if origin.scenario is None else read_back(origin.scenario, ruleset.scenario),
        state=None if origin.state is None else ruleset.load_state(origin.state),
    )
    for seat, prompt, raw in origin.moves:
        command = stored_commands(ruleset).read_back(raw)
        check_possible(ruleset, command, match.waiting.prompts)  # an origin may come from an uploaded export
        match.make(Move(seat, prompt, command))
    match.take_events()
    return match


def ruleset_of(table: TableState) -> Ruleset:
    return registry.ruleset(table.ruleset, table.version)


def scenario_of(table: TableState) -> Any:
    return None if table.scenario is None else read_back(table.scenario, ruleset_of(table).scenario)
