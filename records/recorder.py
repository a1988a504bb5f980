"""A game played in memory, with no server: for simulations and tests."""

from collections.abc import Sequence
from typing import Any, Self

from domain.kernel import Command
from domain.registry import Version
from domain.table.commands import Create
from domain.table.history import MemoryHistory
from domain.table.record import Private, Record
from domain.table.table import Caller, Table
from records.chain import Entry, link
from records.export import export
from records.keys import Keyring
from records.present import Reader


class Recorder:
    """A table and its log. Hashes are worked out only when they are asked for."""

    def __init__(self, table: Table, history: MemoryHistory) -> None:
        self.table = table
        self.history = history
        self._entries: list[Entry] = []

    @classmethod
    def create(
        cls,
        game: str,
        command: Create,
        seed: bytes,
        now: int,
        scenario: dict[str, Any] | None = None,
        version: Version = None,
    ) -> Self:
        history = MemoryHistory()
        table, record = Table.create(game, command, Private(seed), history, now, scenario, version)
        recorder = cls(table, history)
        recorder.keep(record)
        return recorder

    def keep(self, record: Record) -> Record:
        """Append a record that the table has just decided."""
        self.history.append(record, self.table.snapshot)
        return record

    def execute(self, caller: Caller, command: Command, now: int, prompt: str | None = None) -> Record:
        self.tick(now)
        return self.keep(self.table.execute(caller, command, now, prompt))

    def tick(self, now: int) -> list[Record]:
        """Apply every deadline that has passed."""
        return [self.keep(record) for record in iter(lambda: self.table.tick(now), None)]

    def entries(self) -> Sequence[Entry]:
        entries = self._entries
        for record in self.history.log[len(entries) :]:
            entries.append(link(record, self.table.state.seed, entries[-1].hash if entries else None))
        return entries

    def export(self, keyring: Keyring, seats: Sequence[int] = ()) -> bytes:
        return b"".join(export(self.entries(), Reader(self.table.state, seats), keyring))
