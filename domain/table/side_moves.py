"""What each seat has sent that does not move the game on, and how long that has held it up.

It is counted from the records of every version, and decides nothing. The door refuses by it.
"""

from collections.abc import Mapping, Sequence

import msgspec

from domain.table.commands import Create, Join, Timeout
from domain.table.record import Record, StoredPrompt

Sender = tuple[int, str]
"""A seat, and a type of command."""


class Detour(msgspec.Struct, frozen=True):
    """A side move has put questions in place of those that were open, `since` this time of play."""

    sender: Sender
    since: int
    set_aside: tuple[StoredPrompt, ...]


class SideMoves(msgspec.Struct):
    in_all: dict[int, int] = {}
    """How many each seat has sent in the whole game."""
    step: str = ""
    """What the game last rested at. The counts below begin again with each step."""
    sent: dict[Sender, int] = {}
    held_up: dict[Sender, int] = {}
    """Milliseconds."""
    detours: list[Detour] = []
    interrupted: int = 0
    """The latest record to begin a detour."""

    def add(
        self, record: Record, was_open: Sequence[StoredPrompt], opened: Mapping[str, int], now: int
    ) -> None:
        sender = sender_of(record)
        if sender:
            self.in_all[sender[0]] = self.in_all.get(sender[0], 0) + 1
            self.sent[sender] = self.sent.get(sender, 0) + 1
            if record.moves and was_open and not any(_stays(each, record) for each in was_open):
                # A question that has no step is asked afresh afterwards, so the time that it had used is lost too.
                since = min([opened[each.id] for each in was_open if not each.step], default=now)
                self.detours.append(Detour(sender, since, tuple(was_open)))
                self.interrupted = record.seq
        if self.detours:
            self._end_detours(record, now)
        if record.rest and record.prompts:
            step = record.prompts[0].step
            answered = not sender and any(each.id == record.prompt and not each.step for each in was_open)
            if step != self.step or (answered and not step):
                self.begin_step(step)

    def begin_step(self, step: str) -> None:
        self.step, self.sent, self.held_up, self.detours = step, {}, {}, []

    def _end_detours(self, record: Record, now: int) -> None:
        """One that never comes back to its question has moved the game on, and costs nothing."""
        asked = {_question(each) for each in record.prompts}
        for detour in list(self.detours):
            if any(_question(each) in asked for each in detour.set_aside):
                self.detours.remove(detour)
                self.held_up[detour.sender] = self.held_up.get(detour.sender, 0) + now - detour.since


def sender_of(record: Record) -> Sender | None:
    """None unless it is a side move: one that nobody asked for, or that leaves its question open."""
    command = record.command
    if record.seat is None or (record.prompt is not None and command.per_step is None):
        return None
    return None if isinstance(command, Timeout | Join | Create) else (record.seat, command.type_name())


def _question(prompt: StoredPrompt) -> tuple[int, str, str]:
    return prompt.seat, prompt.kind, prompt.step


def _stays(prompt: StoredPrompt, record: Record) -> bool:
    return any(
        _question(each) == _question(prompt) if prompt.step else each.id == prompt.id
        for each in record.prompts
    )
