"""The table's own state. It folds over every record, and an undo never rewinds it."""

from typing import Any, Literal

import msgspec

from domain import registry
from domain.kernel import Draw, StandingAnswer
from domain.table.commands import Extend, Timeout
from domain.table.labels import labels
from domain.table.lineage import Jump, changes_position
from domain.table.record import Grant, Record, StoredPrompt

Status = Literal["waiting", "playing", "paused", "suspended", "closing", "finished"]
Request = Literal["undo", "dispute", "pause"]

RECENT_MOVES = 16


class Seat(msgspec.Struct):
    name: str | None = None
    bot: str | None = None
    creator: bool = False
    entropy: str = ""
    standing: list[StandingAnswer] = []
    spent: dict[str, int] = {}
    """How many requests of each kind count against the seat's limits."""

    @property
    def is_person(self) -> bool:
        return self.name is not None and self.bot is None

    def spend(self, kind: Request) -> None:
        self.spent[kind] = self.spent.get(kind, 0) + 1


class Parked(msgspec.Struct, frozen=True, gc=False):
    """A step's prompt, set aside while another question is open. It has no `id` once it has been answered."""

    id: str | None
    seat: int
    kind: str
    step: str
    left: int | None
    extended: bool


class Ballot(msgspec.Struct, frozen=True):
    """What a seat has asked for: to go back `to` a record, to make a `correction`, or to pause.

    `record` is the one disputed. With no `voters`, the arbiter decides.
    """

    kind: Request
    seat: int
    voters: tuple[int, ...]
    to: int | None = None
    record: int | None = None
    correction: dict[str, Any] | None = None

    def proposal(self) -> str:
        if self.correction is not None:
            return "correct the position"
        return "pause the game" if self.to is None else f"go back to just after record {self.to}"


class Origin(msgspec.Struct, frozen=True):
    """Where a fork begins: a state at rest (or else a game's setup), and the moves and draws since."""

    game: str
    seq: int
    state: dict[str, Any] | None
    scenario: dict[str, Any] | None
    moves: tuple[tuple[int | None, int | None, dict[str, Any]], ...]
    draws: tuple[Draw, ...]


class TableState(msgspec.Struct):
    id: str = ""
    ruleset: str = ""
    version: int = 0
    options: dict[str, Any] = {}
    scenario: dict[str, Any] | None = None
    origin: Origin | None = None
    seats: list[Seat] = []
    created: int = 0
    commitment: str = ""
    seed: bytes = b""
    grants: dict[str, Grant] = {}

    seq: int = 0
    time: int = 0
    started: int = 0
    """The record with which play began."""
    status: Status = "waiting"
    status_seq: int = 0
    """The record that set the status; 0 while that record is being decided."""
    status_time: int = 0
    recorded_status: Status = "waiting"
    """The status before the record that is being decided."""
    grace_time: int = 0
    """When the clock of this vote, or of closing, was started again after an outage."""
    winners: tuple[int, ...] = ()
    accepted: list[int] = []
    """The seats that accept the result of a closing game."""
    closing_spent: int = 0
    """How much of the time for closing had passed when a vote interrupted it."""

    prompts: tuple[StoredPrompt, ...] = ()
    parked: list[Parked] = []
    idle_since_round: int | None = None
    attended: int = 0
    """The latest record that a person sent."""
    counter: int = 0
    scripted: dict[str, int] = {}
    """How much of each part of the scenario's script has been used."""

    jumps: list[Jump] = []
    recent: list[tuple[int, int | None]] = []
    """The last few records that changed the position, each with its seat."""
    ballot: Ballot | None = None
    approved: list[int] = []
    before_vote: Status = "playing"
    corrections: list[dict[str, Any]] = []
    """Agreed, and waiting for the next rest."""
    dispute: tuple[int, int] | None = None
    """The latest dispute's own record, and the record that it is about."""

    @property
    def names(self) -> list[str]:
        """What sentences call each seat. Nothing that is stored may hold these.

        The list also carries whatever else the ruleset's sentences need, such as this game's board.
        """
        ruleset = registry.ruleset(self.ruleset, self.version)
        seats = labels(tuple([seat.name for seat in self.seats]))
        return ruleset.wording(seats, msgspec.convert(self.options, ruleset.options))

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    @property
    def yet_to_vote(self) -> tuple[int, ...]:
        """Bots agree, even one that took over during the vote."""
        voters = self.ballot.voters if self.ballot else ()
        return tuple(seat for seat in voters if self.seats[seat].is_person and seat not in self.approved)

    @property
    def yet_to_accept(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.people if seat not in self.accepted)

    def clock_time(self, now: int) -> int:
        """The time that deadlines are measured against. It stands still unless the game is being played."""
        return now if self.status == "playing" or not self.status_seq else self.status_time

    def become(self, status: Status) -> None:
        self.status, self.status_seq = status, 0

    def close(self, record: Record) -> None:
        """Fold in the record itself, after its events."""
        jumped = record.parent != record.seq - 1
        if jumped or record.rest:
            self.parked = []
        else:
            self._park_prompts(record)
        if not self.status_seq:
            self._note_status(record)
        elif type(record.command) is Extend:
            self.grace_time = record.time
        if jumped:
            self._note_jump(record)
        if record.seq > self.started and changes_position(record):
            self.recent.append((record.seq, record.seat))
            if len(self.recent) > RECENT_MOVES:
                del self.recent[0]
        self.seq, self.time, self.prompts = record.seq, record.time, record.prompts
        self.created = self.created or record.time
        if self._shows_life(record):
            self.idle_since_round, self.attended = None, record.seq
        for draw in record.draws:
            if draw.scripted:
                self.scripted[draw.what] = self.scripted.get(draw.what, 0) + 1
            else:
                self.counter += 1
        if private := record.private:
            self.seed = private.seed or self.seed
            for digest in private.revoked:
                self.grants.pop(digest, None)
            self.grants.update({grant.digest: grant for grant in private.granted})

    def _shows_life(self, record: Record) -> bool:
        if record.seat is None or isinstance(record.command, Timeout):
            return False
        return self.seats[record.seat].is_person or not record.moves

    def _note_status(self, record: Record) -> None:
        if self.recorded_status == "closing" and self.ballot:
            since = self.grace_time or self.status_time - self.closing_spent
            self.closing_spent = record.time - since
        self.status_seq, self.status_time, self.grace_time = record.seq, record.time, 0
        self.recorded_status = self.status
        if not self.started and self.status != "waiting":
            self.started = record.seq

    def _note_jump(self, record: Record) -> None:
        self.jumps.append((record.seq, record.parent))
        self.recent = [each for each in self.recent if each[0] <= record.parent]

    def _park_prompts(self, record: Record) -> None:
        """A step's prompt is parked from when it closes until it opens again, or the game comes to rest."""
        for prompt in self.prompts:
            if prompt.step:
                self.parked.append(self._set_aside(prompt, record))
        for prompt in record.prompts:
            if prompt.step:
                self._unpark(prompt)

    def _set_aside(self, prompt: StoredPrompt, record: Record) -> Parked:
        clock_time = record.time if self.recorded_status == "playing" else self.status_time
        left = None if prompt.deadline is None else max(0, prompt.deadline - clock_time)
        name = None if prompt.id == record.prompt else prompt.id
        return Parked(name, prompt.seat, prompt.kind, prompt.step, left, prompt.extended)

    def _unpark(self, prompt: StoredPrompt) -> None:
        key = (prompt.seat, prompt.kind, prompt.step)
        self.parked = [each for each in self.parked if (each.seat, each.kind, each.step) != key]
