"""Two ways to follow a log: deciding it all again from the seed or, with no seed, watching what is public."""

from collections.abc import Iterator
from typing import Any

import msgspec

from domain.kernel import Options, Refusal, Ruleset
from domain.table import findings, timekeeping
from domain.table.catalog import check_possible
from domain.table.commands import Abandon, Dispute, Extend, Join, ReplaceToken, Timeout
from domain.table.events import GameCreated
from domain.table.history import MemoryHistory, fold_table
from domain.table.questions import motion_prompts
from domain.table.record import Private, Record
from domain.table.state import TableState
from domain.table.table import NotYours, Table
from domain.table.times import rfc3339
from records.canonical import Json, canonical
from records.chain import is_hidden, published
from records.report import Check, Fault

SHOWN = 300
"""How much of a value a report quotes."""

_BY_THE_CLOCK, _UNTIMED = {Timeout, Extend}, {Join, ReplaceToken, Abandon}
_TIMED_ABANDON = Abandon(timekeeping.NOBODY_CAME_BACK)


class Onlooker:
    """Checks what needs no secret: the order of time, the clocks, and who was asked."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.state = TableState()
        self.options = Options()

    def follow(self, record: Record, line: Json) -> Record:
        if record.seq == 1:
            self._open(record)
        else:
            check_conduct(self.state, self.options, record)
        fold_table(self.state, record)
        return record

    def _open(self, record: Record) -> None:
        created = record.events[0]
        if not isinstance(created, GameCreated) or created.seats not in self.ruleset.seats:
            raise Fault("rules", f"It does not open a game of {self.ruleset.id}.")
        self.options = msgspec.convert(created.options, self.ruleset.options)


class Rerun:
    """Decides each record again, and insists on the very same line."""

    def __init__(self, ruleset: Ruleset, seed: bytes) -> None:
        self.ruleset, self.seed = ruleset, seed
        self.history = MemoryHistory()
        self.table: Table | None = None

    @property
    def state(self) -> TableState:
        return self.table.state if self.table else TableState()

    def follow(self, record: Record, line: Json) -> Record:
        """After the first, `record` need have no outcome. Gives the whole of it."""
        if any(map(is_hidden, (line["command"], line["inputs"], *line["events"]))):
            raise Fault("format", "It hides a secret, though the game is finished.")
        try:
            table, again = self._decide(record)
        except Refusal as refusal:
            not_theirs = isinstance(refusal, NotYours) or refusal.code == "not_asked"
            check: Check = "actor" if not_theirs else "rules"
            raise Fault(check, f"The rules refuse its command: {refusal.detail}") from refusal
        _insist_on(published(again, self.seed), line)
        self.table = table
        self.history.append(again, table.snapshot)
        return again

    def _decide(self, record: Record) -> tuple[Table, Record]:
        table = self.table
        check_possible(self.ruleset, record.command, table.match.waiting.prompts if table else ())
        if not table:
            return findings.open_again(record, Private(self.seed), self.history)
        check_conduct(table.state, table.options, record)
        if type(record.command) is Dispute:
            table.verdicts = {record.command.record: True}  # or the audit would have stopped there
        return table, findings.decide_again(table, record)


def check_conduct(state: TableState, options: Options, record: Record) -> None:
    time, deadline = record.time, timekeeping.next_deadline(state, options)
    if state.status == "finished":
        raise Fault("rules", "It comes after the game was finished.")
    if not 0 < record.parent < record.seq:
        raise Fault("chain", f"Its parent, {record.parent}, is not an earlier record.")
    if time < state.time:
        raise Fault("clock", "Its time goes backwards.", f"{rfc3339(state.time)} or later", rfc3339(time))
    if type(record.command) in _BY_THE_CLOCK or record.command == _TIMED_ABANDON:
        if deadline is None or time < deadline:
            expected = "no timeout" if deadline is None else f"{rfc3339(deadline)} or later"
            raise Fault("clock", "The timeout came early.", expected, rfc3339(time))
    elif deadline is not None and time >= deadline and type(record.command) not in _UNTIMED:
        raise Fault("clock", "A late command was accepted.", f"before {rfc3339(deadline)}", rfc3339(time))
    if record.seat is not None and not 0 <= record.seat < len(state.seats):
        raise Fault("actor", f"There is no seat {record.seat}.")
    if record.prompt is not None and state.status in ("playing", "suspended"):
        seats = {each.id: each.seat for each in state.prompts}
        if state.motion:
            seats |= {each.id: each.prompt.seat for each in motion_prompts(state, options)}
        asked = seats.get(record.prompt)
        if asked is None:
            raise Fault("actor", f"It answers prompt {record.prompt}, which was not open.")
        if asked != record.seat:
            raise Fault("actor", "It answers another seat's prompt.", f"seat {asked}", f"seat {record.seat}")


def _insist_on(expected: Json, found: Json) -> None:
    if canonical(expected) == canonical(found):
        return
    if expected.keys() != found.keys():
        raise Fault("format", "It does not have the fields of a record.")
    # What happened explains more than the bookkeeping around it, so it is compared first.
    order = sorted(expected, key=lambda field: field != "events")
    path, ours, theirs = next(each for key in order for each in _differences(key, expected[key], found[key]))
    if ".dice" in path or path.startswith("inputs.draws"):
        raise Fault("chance", f"`{path}` is not what the seed gives.", _quoted(ours), _quoted(theirs))
    raise Fault("rules", f"Decided again, it has another `{path}`.", _quoted(ours), _quoted(theirs))


def _differences(path: str, ours: Any, theirs: Any) -> Iterator[tuple[str, Any, Any]]:
    if canonical(ours) == canonical(theirs):
        return
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        for key in ours:
            yield from _differences(f"{path}.{key}", ours[key], theirs[key])
    elif isinstance(ours, list | tuple) and isinstance(theirs, list) and _holds_objects(ours):
        for index, pair in enumerate(zip([*ours, None], [*theirs, None], strict=False)):
            yield from _differences(f"{path}[{index}]", *pair)
    yield path, ours, theirs


def _holds_objects(values: list[Any] | tuple[Any, ...]) -> bool:
    return any(isinstance(value, dict) for value in values)


def _quoted(value: Any) -> str:
    text = canonical(value).decode()
    return text if len(text) <= SHOWN else f"{text[:SHOWN]}..."
