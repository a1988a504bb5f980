"""The story of a game that an auditor wants: undos, disputes, corrections, timeouts and dice."""

import math
from contextlib import suppress

import msgspec

from domain.kernel import Event, Ruleset
from domain.table.absence_events import GuestSeated
from domain.table.commands import Abandon
from domain.table.events import (
    Confided,
    GameCreated,
    GameFinished,
    GameForked,
    SeatTaken,
    TableEvent,
    TimedOut,
)
from domain.table.labels import labels
from domain.table.record import Record
from domain.table.timekeeping import NOBODY_CAME_BACK
from domain.table.vote_events import (
    CorrectionAgreed,
    CorrectionSettled,
    Disputed,
    Undone,
    VoteClosed,
    VoteOpened,
)
from records.canonical import Json, canonical
from records.erasures import ExportedWords
from records.flags import Flags
from records.report import CorrectionEntry, Dice, DisputeEntry, Report, TimeoutEntry, UndoEntry


class Statistics:
    """Writes each sound record into the report."""

    def __init__(self, report: Report, ruleset: Ruleset, words: ExportedWords) -> None:
        self.report = report
        self._words = words
        self._ruleset = ruleset
        self._flags = Flags(report, ruleset)
        self._faces = [0] * 6
        self._open: UndoEntry | DisputeEntry | None = None
        self._unmade: list[tuple[CorrectionEntry, int | None]] = []
        """Each with the seat that asked for it."""

    def add(self, record: Record) -> None:
        for event in record.events:
            if isinstance(event, TableEvent):
                self._note_game(event, record.seq)
                self._note_request(event, record.seq)
        self._flags.add(record)
        self._words.note(record, self.report)
        if type(record.command) is Abandon and record.command.reason != NOBODY_CAME_BACK:
            self.report.cut_short = record.command.reason
        for draw in record.draws:
            if draw.what == "dice" and draw.among == 6 and not draw.scripted:
                self._faces[draw.value] += 1

    def close(self) -> None:
        self._flags.close()
        self.report.dice = self._dice()

    def _dice(self) -> Dice | None:
        thrown = sum(self._faces)
        if not thrown:
            return None
        chi_square = sum((count - thrown / 6) ** 2 / (thrown / 6) for count in self._faces)
        return Dice(thrown, self._faces, round(chi_square, 3), round(chi_square_tail(chi_square), 4))

    def _note_game(self, event: Event, seq: int) -> None:
        report = self.report
        match event:
            case GameCreated():
                report.scripted, report.commitment = event.scripted, event.commitment
                report.players = [f"Seat {seat}" for seat in range(event.seats)]
            case GameForked():
                report.forked = True
            case SeatTaken() | GuestSeated():
                report.players[event.seat] = self._words.spelled(event.name)
            case TimedOut():
                report.timeouts.append(TimeoutEntry(seq, event.seat, event.kind))
            case GameFinished():
                report.finished, report.abandoned, report.winners = True, event.abandoned, list(event.winners)

    def _note_request(self, event: Event, seq: int) -> None:
        report, asked = self.report, self._open
        match event:
            case Disputed():
                self._open = DisputeEntry(seq, event.seat, event.record, event.reason, event.holds, "noted")
                report.disputes.append(self._open)
            case Confided() if isinstance(asked, DisputeEntry) and asked.record == seq:
                asked.reason = event.message
            case VoteOpened(ballot) if ballot.kind == "dispute" and isinstance(asked, DisputeEntry):
                asked.outcome, asked.by_arbiter = "open", not ballot.voters
            case VoteOpened(ballot):
                self._open = None if ballot.to is None else UndoEntry(seq, ballot.seat, ballot.to, "open")
                report.undos += [self._open] if self._open else []
            case VoteClosed() if asked:
                asked.outcome, asked.refused_by = event.outcome, list(event.against)
                self._open = asked if event.outcome == "approved" else None
            case Undone():
                self._unmade, self._open = [], None
                if isinstance(asked, UndoEntry):
                    asked.outcome = event.grounds
                else:
                    report.undos.append(UndoEntry(seq, event.seat, event.to, event.grounds))
                self._uphold(asked, seq)
            case CorrectionAgreed():
                correction = msgspec.to_builtins(event.correction, order="sorted")
                report.corrections.append(CorrectionEntry(seq, correction, self._in_words(correction)))
                self._unmade.append((report.corrections[-1], asked.seat if asked else None))
                self._uphold(asked, seq)
            case CorrectionSettled():
                agreed, proposer = self._unmade.pop(0)
                if event.made:
                    agreed.made = seq
                    self._flags.correction_made(seq, proposer, agreed.text)

    def _in_words(self, correction: Json) -> str:
        """A running game's commands are not decided again, so this may be anything."""
        if shape := self._ruleset.correction:
            with suppress(msgspec.ValidationError, LookupError):
                return msgspec.convert(correction, shape).tell(labels(tuple(self.report.players)))
        return canonical(correction).decode()

    def _uphold(self, asked: UndoEntry | DisputeEntry | None, seq: int) -> None:
        """A dispute that needed no vote has its remedy in its own record."""
        if isinstance(asked, DisputeEntry) and asked.record == seq:
            asked.outcome = "approved" if asked.holds else "rewound"


def chi_square_tail(x: float) -> float:
    """The chance of at least `x`, with five degrees of freedom."""
    return math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)
