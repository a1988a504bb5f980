"""A record as one reader may see it."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import UNSET, UnsetType

from domain.table.former_names import NamesByRecord
from domain.table.history import ruleset_of
from domain.table.lineage import Abandoned, changes_position
from domain.table.state import TableState
from records.canonical import Json
from records.chain import Entry, is_hidden, published, shown_to
from records.words import digests_in, places_of_digests

SOMETHING_SECRET = "Something happens in secret."


class OpenPrompt(msgspec.Struct):
    """A question that the rules were waiting on after the record."""

    id: str
    seat: int
    kind: str
    deadline: str | None


class RecordView(msgspec.Struct):
    """One command and all that it caused.

    Each event has `type`, `rule` and `text`. A part that the reader may not see has the type `secret` and a
    `digest`; a secret that they may see has its `salt`. `inputs` (the draws, and the moves fed to the rules)
    is secret until the game is finished. `hash` covers everything but `text`, `undone` and `digests`.

    From version 2, typed words are hashed as `#` and a digest. `digests` has each, by the words' JSON Pointer.
    """

    seq: int
    time: str
    seat: int | None
    holding: tuple[int, ...]
    prompt: str | None
    command: dict[str, Any]
    events: list[dict[str, Any]]
    prompts: list[OpenPrompt]
    parent: int
    rest: bool
    inputs: dict[str, Any]
    hash: str
    undone: bool
    digests: dict[str, str] | UnsetType = UNSET


class Reader:
    """Whoever holds these seats, reading the log as it stands. It keeps nothing that the table changes."""

    def __init__(self, state: TableState, seats: Sequence[int] = ()) -> None:
        self.game = state.id
        self.finished = state.status == "finished"
        self._seats, self._names, self._seed = tuple(seats), NamesByRecord(state), state.seed
        self.seals_words = ruleset_of(state).seals_words
        self._undone = Abandoned(state.jumps)

    def line(self, entry: Entry) -> Json:
        """The record as an export holds it."""
        record = entry.record
        shown = published(record, self._seed) if self.finished else shown_to(self._seats, record, self._seed)
        shown["hash"] = entry.hash
        return shown

    def view(self, entry: Entry) -> RecordView:
        record, line = entry.record, self.line(entry)
        if self.seals_words and digests_in(msgspec.json.encode(line)):
            line["digests"] = dict(places_of_digests(line))
        for event, shown in zip(record.events, line["events"], strict=True):
            shown["text"] = SOMETHING_SECRET if is_hidden(shown) else event.tell(self._names.at(record.seq))
        line["prompts"] = [OpenPrompt(**each) for each in line["prompts"]]
        return RecordView(**line, undone=changes_position(record) and record.seq in self._undone)
