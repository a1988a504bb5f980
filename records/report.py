"""What an audit finds."""

from typing import Any, Literal

import msgspec

from domain.table.standings import Standing

Verdict = Literal["valid", "invalid", "unreadable"]
Check = Literal[
    "file",
    "format",
    "chain",
    "seed",
    "chance",
    "rules",
    "actor",
    "clock",
    "signature",
    "receipts",
    "words",
    "strict",
    "flags",
    "seat_key",
]

CANNOT_PROVE = (
    "who really sent a command for a seat without a key",
    "that the recorded times are the true ones",
    "that the operator kept the seed private",
)


class Problem(msgspec.Struct):
    """The first thing that is wrong. `expected` and `found` are JSON values, as text."""

    check: Check
    message: str
    record: int | None = None
    line: int | None = None
    expected: str | None = None
    found: str | None = None


class UndoEntry(msgspec.Struct):
    """An undo that was made, or asked for. `outcome` is its grounds, or else why it failed."""

    record: int
    seat: int
    to: int
    outcome: str
    refused_by: list[int] = []


class DisputeEntry(msgspec.Struct):
    """A dispute raised in `record`, `about` an earlier one. The arbiter has no seat in `refused_by`."""

    record: int
    seat: int
    about: int
    reason: str
    holds: bool
    outcome: str
    by_arbiter: bool = False
    refused_by: list[int] = []


class CorrectionEntry(msgspec.Struct):
    """A correction that was agreed to. `made` is the record that made it, if any did."""

    record: int
    correction: dict[str, Any]
    text: str
    made: int | None = None


class TimeoutEntry(msgspec.Struct):
    """A question that a seat did not answer in time."""

    record: int
    seat: int
    kind: str


class Flag(msgspec.Struct):
    """Something within the rules that a tournament may want to know of. `record` is the first to show it."""

    flag: str
    text: str
    record: int | None = None
    seat: int | None = None


class KeyedSeat(msgspec.Struct):
    """A seat that has had a key. `key` is its last, and `introduced` those that no earlier key signed for.

    From record `unkeyed_from`, it could be played with no key. `timeouts` are the server's word alone.
    """

    seat: int
    key: str | None
    introduced: list[str] = []
    unkeyed_from: int | None = None
    signed: int = 0
    timeouts: int = 0


class Dice(msgspec.Struct):
    """The fair dice thrown: how often each face came up, and the chance of a spread this uneven or more."""

    thrown: int
    faces: list[int]
    chi_square: float
    p_value: float


class Report(msgspec.Struct):
    """The audit of one export. The lists cover the records before the first problem."""

    verdict: Verdict = "valid"
    problem: Problem | None = None
    file: str | None = None
    game: str | None = None
    ruleset: str | None = None
    version: int | None = None
    commitment: str | None = None
    key: str | None = None
    records: int = 0
    receipts: int = 0
    finished: bool = False
    abandoned: bool = False
    cut_short: str | None = None
    """The server's reason, if it ended the game when neither the rules nor a clock did."""
    scripted: bool = False
    forked: bool = False
    players: list[str] = []
    winners: list[int] = []
    standings: list[Standing] = []
    undos: list[UndoEntry] = []
    disputes: list[DisputeEntry] = []
    corrections: list[CorrectionEntry] = []
    timeouts: list[TimeoutEntry] = []
    flags: list[Flag] = []
    keyed: list[KeyedSeat] = []
    revealed: list[int] = []
    """The seats that committed to their entropy, and revealed it."""
    dice: Dice | None = None
    checked: list[str] = []
    not_checked: list[str] = []
    cannot_prove: tuple[str, ...] = CANNOT_PROVE

    def fail(self, problem: Problem) -> None:
        self.verdict = "unreadable" if problem.check == "file" else "invalid"
        self.problem = problem


class Fault(Exception):
    """Ends an audit."""

    def __init__(
        self, check: Check, message: str, expected: str | None = None, found: str | None = None
    ) -> None:
        super().__init__(message)
        self.problem = Problem(check, message, expected=expected, found=found)
