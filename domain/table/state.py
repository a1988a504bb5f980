"""The table's own state. It folds over every record, and an undo never rewinds it."""

from typing import Any, Literal

import msgspec

from domain import registry
from domain.kernel import Draw, Ruleset
from domain.table.ballot import Ballot, Motion
from domain.table.commands import ENDED_BY_ARBITER, Abandon, EndGame, Extend, ReplaceToken, Timeout
from domain.table.labels import labels, labels_or_stand_ins
from domain.table.lineage import Jump, changes_position
from domain.table.record import Grant, Labels, Record, StoredPrompt
from domain.table.seat import Seat
from domain.table.side_moves import SideMoves

Status = Literal["waiting", "playing", "paused", "suspended", "closing", "finished"]

RECENT_MOVES = 16


class Parked(msgspec.Struct, frozen=True, gc=False):
    """A step's prompt, set aside while another question is open. It has no `id` once it has been answered."""

    id: str | None
    seat: int
    kind: str
    step: str
    left: int | None
    extended: bool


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
    host: str | None = None
    labels: Labels | None = None

    seq: int = 0
    time: int = 0
    played: int = 0
    """The time of play: the milliseconds for which the status has been `playing`. An undo does not turn it back."""
    time_called: bool = False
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
    held: bool = False
    """Whether the pause is the arbiter's, which no seat can lift."""
    stopped: str = ""
    """Why the game was finished before the rules had ended it."""
    winners: tuple[int, ...] = ()
    accepted: list[int] = []
    """The seats that accept the result of a closing game."""
    closing_spent: int = 0
    """How much of the time for closing had passed when a vote interrupted it."""

    prompts: tuple[StoredPrompt, ...] = ()
    opened: dict[str, int] = {}
    """The time of play since which each of them has been open."""
    parked: list[Parked] = []
    fresh_clocks: bool = False
    """Whether the record that is being decided starts every clock again."""
    rested: int = 0
    """The latest record at rest."""
    side_moves: SideMoves = msgspec.field(default_factory=SideMoves)
    idle_since_round: int | None = None
    attended: int = 0
    """The latest record that a person sent."""
    counter: int = 0
    scripted: dict[str, int] = {}
    """How much of each part of the scenario's script has been used."""

    jumps: list[Jump] = []
    recent: list[tuple[int, int | None]] = []
    """The last few records that changed the position, each with its seat."""
    authored: dict[int, int] = {}
    """The latest record that is each seat's doing, and the latest that is the table's."""
    ballot: Ballot | None = None
    approved: list[int] = []
    before_vote: Status = "playing"
    motion: Motion | None = None
    corrections: list[dict[str, Any]] = []
    """Agreed, and waiting for the next rest."""
    corrected: list[int] = []
    """The records in which any were made."""
    dispute: tuple[int, int] | None = None
    """The latest dispute's own record, and the record that it is about."""

    @property
    def names(self) -> list[str]:
        """What sentences call each seat. Nothing that is stored may hold these.

        The list also carries whatever else the ruleset's sentences need, such as this game's board.
        """
        ruleset = registry.ruleset(self.ruleset, self.version)
        return ruleset.wording(self.seat_labels(ruleset), msgspec.convert(self.options, ruleset.options))

    def seat_labels(self, ruleset: Ruleset) -> tuple[str, ...]:
        """The `names` alone, which are much quicker to work out."""
        names = tuple([seat.name for seat in self.seats])
        return labels_or_stand_ins(names) if ruleset.seals_words else labels(names)

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    @property
    def yet_to_vote(self) -> tuple[int, ...]:
        """Unless the ballot is personal, bots agree, even one that took over during the vote."""
        if not (ballot := self.ballot):
            return ()
        asked = (seat for seat in ballot.voters if ballot.personal or self.seats[seat].is_person)
        return tuple(seat for seat in asked if seat not in self.approved)

    @property
    def open_motion(self) -> Motion | None:
        """It is set aside while play is stopped."""
        return self.motion if self.status in ("waiting", "playing") else None

    @property
    def yet_to_second(self) -> tuple[int, ...]:
        """The motion's voters, less any who have since agreed, left or turned out to be absent."""
        if not (motion := self.motion):
            return ()
        here = (
            seat
            for seat in motion.ballot.voters
            if self.seats[seat].has_owner and not self.seats[seat].absent
        )
        return tuple(seat for seat in here if seat not in motion.approved)

    @property
    def yet_to_accept(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.people if seat not in self.accepted)

    def clock_time(self, now: int) -> int:
        """The time that deadlines are measured against. It stands still unless the game is being played."""
        return now if self.status == "playing" or not self.status_seq else self.status_time

    def played_by(self, now: int) -> int:
        return self.played + (now - self.time if self.recorded_status == "playing" else 0)

    def banks(self) -> list[int]:
        """What is left of each seat's time bank, in milliseconds. Empty if the game has none."""
        whole = self.options.get("time_bank_seconds")
        return [whole * 1000 - seat.bank_used for seat in self.seats] if whole else []

    def become(self, status: Status) -> None:
        self.status, self.status_seq, self.held = status, 0, False

    def close(self, record: Record) -> None:
        """Fold in the record itself, after its events."""
        jumped = record.parent != record.seq - 1
        self._note_conduct(record)
        if self.fresh_clocks or record.rest:
            self.parked, self.fresh_clocks = [], False
        else:
            self._park_prompts(record)
        if not self.status_seq:
            self._note_status(record)
        elif type(record.command) is Extend:
            self.grace_time = record.time
        if type(record.command) is Abandon:
            self.stopped = record.command.reason
        elif type(record.command) is EndGame:
            self.stopped = ENDED_BY_ARBITER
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
            self.host, self.labels = private.host or self.host, private.labels or self.labels
            for digest in private.revoked:
                self.grants.pop(digest, None)
            self.grants.update({grant.digest: grant for grant in private.granted})

    def _note_conduct(self, record: Record) -> None:
        """Who has acted, who is out, and how long the game has been waiting for what."""
        now = self.played = self.played_by(record.time)
        self.side_moves.add(record, self.prompts, self.opened, now)
        self.opened = {each.id: self.opened.get(each.id, now) for each in record.prompts}
        if record.seat is not None and type(record.command) not in (Timeout, ReplaceToken):
            for number in record.holding or (record.seat,):
                self.seats[number].acted, self.seats[number].missed = now, 0
        for event in record.events:
            if (out := event.puts_out()) is not None:
                self.seats[out].put_out = (self.rested + 1, record.seq)
        if record.rest:
            self.rested = record.seq
        if self.motion and self.motion.seq == record.seq:
            self.motion.time = record.time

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
        bank = banks[prompt.seat] if (banks := self.banks()) else 0
        left = None if prompt.deadline is None else max(0, prompt.deadline - clock_time - bank)
        name = None if prompt.id == record.prompt else prompt.id
        return Parked(name, prompt.seat, prompt.kind, prompt.step, left, prompt.extended)

    def _unpark(self, prompt: StoredPrompt) -> None:
        key = (prompt.seat, prompt.kind, prompt.step)
        self.parked = [each for each in self.parked if (each.seat, each.kind, each.step) != key]
