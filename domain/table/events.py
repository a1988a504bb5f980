"""Facts about the table rather than the game. They fold into `TableState`."""

from typing import Any

from msgspec import UNSET, UnsetType

from domain.kernel import Confidence, Event, GameEnded, Names, Said, Secret, StandingAnswer
from domain.kernel.words import listed
from domain.table.seat import Seat
from domain.table.state import Origin, TableState


class TableEvent:
    """Marks an event that folds into the table's state, and so outlives an undo."""

    __slots__ = ()


class GameCreated(TableEvent, Event, frozen=True, tag="game_created"):
    """A table is opened, and the server commits to its secret seed."""

    game: str
    ruleset: str
    version: int
    seats: int
    options: dict[str, Any]
    commitment: str
    scripted: bool

    def apply(self, state: TableState) -> None:
        state.id, state.ruleset, state.version = self.game, self.ruleset, self.version
        state.options, state.commitment = self.options, self.commitment
        state.seats = [Seat() for _ in range(self.seats)]

    def tell(self, names: Names) -> str:
        return f"A {'scripted ' if self.scripted else ''}game of {self.ruleset} is opened for {self.seats}."


class ScenarioSet(TableEvent, Secret, frozen=True, tag="scenario_set"):
    """The position and the script that the creator asked for."""

    scenario: dict[str, Any]

    def apply(self, state: TableState) -> None:
        state.scenario = self.scenario

    def tell(self, names: Names) -> str:
        return "The game is set up from a scenario."


class GameForked(TableEvent, Event, frozen=True, tag="game_forked"):
    """The game carries on from a position of another."""

    def tell(self, names: Names) -> str:
        return "This game is a fork: it carries on from a finished one, with fresh dice."


class PositionSet(TableEvent, Secret, frozen=True, tag="position_set"):
    """Where a fork begins. The position holds secrets, and the source's id would show them."""

    origin: Origin

    def apply(self, state: TableState) -> None:
        state.origin = self.origin

    def tell(self, names: Names) -> str:
        return f"The position is that of game {self.origin.game} after record {self.origin.seq}."


class SeatTaken(TableEvent, Event, frozen=True, tag="seat_taken"):
    """A person or a bot sits down. `creator` marks the seats that one person holds together."""

    seat: int
    name: str
    bot: str | None
    creator: bool
    entropy: str

    def apply(self, state: TableState) -> None:
        state.seats[self.seat] = Seat(self.name, self.bot, self.creator, self.entropy)

    def tell(self, names: Names) -> str:
        return f"{self.name}{', a bot,' if self.bot else ''} takes a seat."


class SeatLeft(TableEvent, Event, frozen=True, tag="seat_left"):
    """A seat is empty again."""

    seat: int
    name: str

    def apply(self, state: TableState) -> None:
        state.seats[self.seat] = Seat()

    def tell(self, names: Names) -> str:
        return f"{self.name} leaves the table."


class SeatHanded(TableEvent, Event, frozen=True, tag="seat_handed"):
    """A bot takes over a person's seat, or gives it back."""

    seat: int
    bot: str | None

    def apply(self, state: TableState) -> None:
        seat = state.seats[self.seat]
        seat.bot, seat.stand_in = self.bot, self.bot is not None

    def tell(self, names: Names) -> str:
        if self.bot:
            return f"A {self.bot} bot now plays for {names[self.seat]}."
        return f"{names[self.seat]} takes over from the bot."


class TokenReplaced(TableEvent, Event, frozen=True, tag="token_replaced"):
    """A token has been retired and a new one given."""

    seat: int | None

    def tell(self, names: Names) -> str:
        return f"{'The arbiter' if self.seat is None else names[self.seat]} has a new token."


class GameStarted(TableEvent, Event, frozen=True, tag="game_started"):
    """Every seat is taken."""

    def apply(self, state: TableState) -> None:
        state.become("playing")

    def tell(self, names: Names) -> str:
        return "The game starts."


class StandingAnswersChanged(TableEvent, Secret, frozen=True, tag="standing_answers_changed"):
    """A seat's private answers change. An entry with a null `answer` forgets one."""

    seat: int
    cleared: bool
    changes: tuple[StandingAnswer, ...]

    def apply(self, state: TableState) -> None:
        seat = state.seats[self.seat]
        seat.standing = StandingAnswer.merged(() if self.cleared else seat.standing, self.changes)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} {'forgets all' if self.cleared else 'changes their'} standing answers."


class Confided(TableEvent, Confidence, frozen=True, tag="confided"):
    """A silenced seat's chat message, or the reason for its dispute."""

    seat: int
    message: str

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]}, silenced, says to the arbiter alone: {self.message}"


class TimedOut(TableEvent, Event, frozen=True, tag="timed_out"):
    """A seat did not answer in time, and its default applies. `in_a_row` counts those that show absence."""

    seat: int
    kind: str
    round: int
    in_a_row: int | UnsetType = UNSET

    def apply(self, state: TableState) -> None:
        if self.in_a_row:
            state.seats[self.seat].missed = self.in_a_row
        if state.idle_since_round is None and state.seats[self.seat].is_person:
            state.idle_since_round = self.round

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} runs out of time."


class ClocksExtended(TableEvent, Event, frozen=True, tag="clocks_extended"):
    """Players do not pay for the server's outage."""

    late_milliseconds: int

    def tell(self, names: Names) -> str:
        return f"The server was {self.late_milliseconds // 1000} seconds late, so the clock starts again."


class GameSuspended(TableEvent, Event, frozen=True, tag="game_suspended"):
    """Every clock has run out for two rounds. The game waits until somebody acts."""

    def apply(self, state: TableState) -> None:
        state.become("suspended")

    def tell(self, names: Names) -> str:
        return "Nobody has played for two rounds, so the game is suspended."


class GameResumed(TableEvent, Event, frozen=True, tag="game_resumed"):
    """The clocks run again."""

    def apply(self, state: TableState) -> None:
        state.become("playing")

    def tell(self, names: Names) -> str:
        return "Play resumes."


class GameClosing(TableEvent, Event, frozen=True, tag="game_closing"):
    """The last move has been made, and can still be disputed."""

    winners: tuple[int, ...]

    def apply(self, state: TableState) -> None:
        state.become("closing")
        state.winners, state.accepted, state.closing_spent = self.winners, [], 0

    def tell(self, names: Names) -> str:
        return "The result stands unless somebody disputes it."


class ResultAccepted(TableEvent, Event, frozen=True, tag="result_accepted"):
    """Seats accept the result of a closing game."""

    seats: tuple[int, ...]

    def apply(self, state: TableState) -> None:
        state.accepted.extend(self.seats)

    def tell(self, names: Names) -> str:
        return f"The result is accepted by {listed(names[seat] for seat in self.seats)}."


class GameFinished(TableEvent, Event, frozen=True, tag="game_finished"):
    """Nothing can be added to the log, and the seed is revealed."""

    winners: tuple[int, ...]
    abandoned: bool
    seed: str

    def apply(self, state: TableState) -> None:
        state.become("finished")
        state.winners, state.ballot, state.motion = self.winners, None, None

    def tell(self, names: Names) -> str:
        return f"The game is {'abandoned' if self.abandoned else 'finished'}, and its seed is revealed."


EVENTS: tuple[type[Event], ...] = (
    GameCreated,
    ScenarioSet,
    GameForked,
    PositionSet,
    SeatTaken,
    SeatLeft,
    SeatHanded,
    TokenReplaced,
    GameStarted,
    StandingAnswersChanged,
    Said,
    TimedOut,
    ClocksExtended,
    GameSuspended,
    GameResumed,
    GameEnded,
    GameClosing,
    ResultAccepted,
    GameFinished,
)
