"""A finished game in figures. It takes one pass over the log, and decides nothing again."""

from collections.abc import Iterable
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta

from domain.kernel import Game
from domain.table import history as past
from domain.table.events import TimedOut
from domain.table.lineage import Abandoned
from domain.table.record import Record
from domain.table.standings import Standing
from domain.table.state import TableState

MOST_SAMPLES = 100


class WorthSample(msgspec.Struct):
    """Each seat's worth, by the ruleset's own measure, just after a record."""

    record: int
    round: int
    worth: list[int]


class SeatTime(msgspec.Struct):
    """How a seat used the table's time, on moves that were undone too."""

    seat: int
    answers: int = 0
    timeouts: int = 0
    milliseconds: Annotated[int, Meta(description="The time of play for which its questions were open.")] = 0


class Summary(msgspec.Struct):
    """Standings and statistics. `worth`, `dice` and `statistics` leave out what was undone."""

    standings: list[Standing]
    reason_code: Annotated[str, Meta(description="Why the game ended, as in the view.")]
    rounds: int
    records: int
    seconds: Annotated[int, Meta(description="From the start of play to the finish.")]
    seconds_played: Annotated[int, Meta(description="The same, less pauses, votes and closing.")]
    seats: list[SeatTime]
    worth: Annotated[
        list[WorthSample],
        Meta(description=f"At evenly spaced rounds, and at the end: at most {MOST_SAMPLES}."),
    ]
    dice: Annotated[list[int], Meta(description="How often 1 to 6 came up.")]
    statistics: Annotated[Any, Meta(description="The ruleset's own figures, if it has any.")] = UNSET


class WorthOverTime:
    """Samples a game's rounds. When there are too many, every other one goes."""

    def __init__(self, game: Game[Any]) -> None:
        self._game, self._every = game, 1
        self.samples: list[WorthSample] = []

    def at_rest(self, seq: int) -> None:
        if self.samples and self._game.round() < self.samples[-1].round + self._every:
            return
        if len(self.samples) == MOST_SAMPLES - 1:
            self.samples, self._every = self.samples[::2], self._every * 2
        else:
            self.sample(seq)

    def sample(self, seq: int) -> None:
        game = self._game
        self.samples.append(WorthSample(seq, game.round(), [*map(game.worth, range(len(game.names)))]))


def summarise(finished: TableState, log: Iterable[Record], standings: list[Standing], reason: str) -> Summary:
    game, undone, table = past.new_match(finished).game, Abandoned(finished.jumps), TableState()
    seats = [SeatTime(seat) for seat in range(len(finished.seats))]
    tally, worth = past.ruleset_of(finished).tally(len(seats)), WorthOverTime(game)
    dice, began = [0] * 6, finished.time
    for record in log:
        _note_time(seats, table, record)
        past.fold_table(table, record)
        began = record.time if record.seq == finished.started else began
        if record.seq in undone:
            continue
        for event in past.game_events(record):
            event.apply(game.state)
            if tally:
                tally.add(event)
        for draw in record.draws:
            if draw.what == "dice" and draw.among == len(dice):
                dice[draw.value] += 1
        if record.rest and table.started and record.seq < finished.seq:
            worth.at_rest(record.seq)
    if finished.started:
        worth.sample(finished.seq)
    return Summary(
        standings=standings,
        reason_code=reason,
        rounds=game.round(),
        records=finished.seq,
        seconds=(finished.time - began) // 1000,
        seconds_played=finished.played // 1000,
        seats=seats,
        worth=worth.samples,
        dice=dice,
        statistics=tally.statistics() if tally else UNSET,
    )


def _note_time(seats: list[SeatTime], before: TableState, record: Record) -> None:
    if record.seat is None or record.prompt not in before.opened:
        return
    if any(each.id == record.prompt for each in record.prompts):
        return
    seat, timed_out = seats[record.seat], any(isinstance(event, TimedOut) for event in record.events)
    seat.milliseconds += before.played_by(record.time) - before.opened[record.prompt]
    seat.timeouts += timed_out
    seat.answers += not timed_out
