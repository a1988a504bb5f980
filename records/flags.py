"""What is within the rules, but may matter to whoever judges a game.

A new flag is a name in `MEANINGS`, and a case in `Flags._note`.
"""

from collections import Counter

import msgspec

from domain.kernel import Event, Names, Ruleset
from domain.kernel.gifts import GiftWatch
from domain.kernel.words import listed
from domain.table.absence_events import GameScored, GuestSeated, SeatAbsent, SeatReplaced
from domain.table.events import GameCreated, GameStarted, SeatHanded, SeatLeft, SeatTaken, TableEvent
from domain.table.host_events import Reissued
from domain.table.labels import labels
from domain.table.record import Record
from domain.table.reveal_events import EntropyRevealed, EntropyWithheld
from records import keyed_seats
from records.report import Flag, Report

MEANINGS = {
    "absent": "A seat counted as absent.",
    "corrected": "A correction changed the position.",
    "gift": "A seat got back next to nothing in a trade.",
    "erased": "Words that somebody typed have been erased.",
    "reissued": "A host was given a new token or invite for a seat.",
    "rekeyed": "A seat changed its key, or its hands, without the old key's signature.",
    "replaced": "The others or the arbiter handed a seat to a bot or a guest, or had it forfeit.",
    "scored": "The game could not go on or the arbiter ended it, and it was scored as it stood.",
    "shared_seats": "One token held several seats.",
    "stand_in": "A bot played a person's seat.",
    "unrevealed": "The game started without entropy that a seat had committed to.",
}


class Flags:
    """Raises a flag once for a seat, at the first record that calls for it. Corrections and gifts each have one."""

    def __init__(self, report: Report, ruleset: Ruleset) -> None:
        self._report, self._ruleset = report, ruleset
        self._gifts: GiftWatch | None = None
        self._keyed = keyed_seats.KeyedSeats(report)
        self._creators: set[int] = set()
        self._stood_in_for: set[int] = set()
        self._answers: Counter[tuple[int, bool]] = Counter()
        """How many questions each seat has answered, with and without a stand-in."""

    def add(self, record: Record) -> None:
        """The report's `players` must be up to date with the record."""
        self._keyed.add(record)
        if record.prompt is not None and record.seat is not None:
            self._answers[record.seat, record.seat in self._stood_in_for] += 1
        for event in record.events:
            if isinstance(event, TableEvent) or type(event) is GameScored:
                self._note(event, record)
            elif self._gifts:
                for gift in self._gifts(event):
                    text = f"{self._names[gift.seat]} trades {gift.gave} for {gift.got}, at list prices."
                    self._report.flags.append(Flag("gift", text, record.seq, gift.seat))

    def correction_made(self, seq: int, proposer: int | None, words: str) -> None:
        asker = "" if proposer is None else f" that {self._names[proposer]} asked for"
        self._report.flags.append(Flag("corrected", f"A correction{asker} is made: {words}", seq, proposer))

    def close(self) -> None:
        for flag in self._report.flags:
            if flag.flag == "stand_in" and flag.seat is not None:
                bots, own = self._answers[flag.seat, True], self._answers[flag.seat, False]
                flag.text += f" A bot gave {bots} of the seat's {bots + own} answers."

    def _note(self, event: Event, record: Record) -> None:
        if isinstance(event, keyed_seats.NOTED) and self._keyed.note(event, record):
            self._raise("rekeyed", record, event, event.seat)
        match event:
            case EntropyRevealed(seat):
                self._report.revealed.append(seat)
            case EntropyWithheld(seat):
                self._raise("unrevealed", record, event, seat)
            case GameCreated():
                self._gifts = self._ruleset.watch_gifts(msgspec.convert(event.options, self._ruleset.options))
            case SeatTaken(seat, creator=True):
                self._creators.add(seat)
            case SeatLeft(seat):
                self._creators.discard(seat)
            case GameStarted() if len(self._creators) > 1:
                text = (
                    f"One token holds the seats of {listed(self._names[n] for n in sorted(self._creators))}."
                )
                self._report.flags += [Flag("shared_seats", text, 1, n) for n in sorted(self._creators)]
            case SeatAbsent(seat):
                self._raise("absent", record, event, seat)
            case Reissued(seat):
                self._raise("reissued", record, event, seat)
            case SeatReplaced(seat):
                self._raise("replaced", record, event, seat)
            case SeatHanded(seat, bot) if bot:
                self._stood_in_for.add(seat)
                self._raise("stand_in", record, event, seat)
            case SeatHanded(seat) | GuestSeated(seat):
                self._stood_in_for.discard(seat)
            case GameScored():
                self._raise("scored", record, event)

    @property
    def _names(self) -> Names:
        return labels(tuple(self._report.players))

    def _raise(self, name: str, record: Record, event: Event, seat: int | None = None) -> None:
        report = self._report
        if not any((each.flag, each.seat) == (name, seat) for each in report.flags):
            report.flags.append(Flag(name, event.tell(self._names), record.seq, seat))
