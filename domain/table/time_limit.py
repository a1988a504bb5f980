"""`max_minutes`: the game ends with the round in which its time of play is used up."""

from domain.kernel import Event, Names, Options
from domain.table.events import TableEvent
from domain.table.state import TableState


def milliseconds_left(state: TableState, options: Options, now: int) -> int | None:
    if options.max_minutes is None:
        return None
    return max(0, options.max_minutes * 60_000 - state.played_by(now))


def seconds_left(state: TableState, options: Options, now: int) -> int | None:
    left = milliseconds_left(state, options, now)
    return None if left is None else -(-left // 1000)


class TimeCalled(TableEvent, Event, frozen=True, tag="time_called"):
    """The first move has been made since the game's time was used up."""

    def apply(self, state: TableState) -> None:
        state.time_called = True

    def tell(self, names: Names) -> str:
        return "Time is up: the game ends with this round."
