"""A seat that is out of the game can talk, and can dispute what put it out. It cannot stop or start play."""

from domain.kernel import Command, Illegal, Match, Told, phrase
from domain.table.caller import Caller
from domain.table.commands import Dispute, Pause, ReplaceSeat, Resume, Undo
from domain.table.state import TableState


def only_watches(state: TableState, match: Match, caller: Caller) -> bool:
    """Whether the caller is out and another person is in. Where only bots play on, there is nobody to disturb."""
    in_play = match.game.in_play
    if not caller.seats or any(map(in_play, caller.seats)):
        return False
    return any(seat.has_owner and in_play(number) for number, seat in enumerate(state.seats))


def disputable(state: TableState, seat: int) -> range:
    """The records of the move that put the seat out: any at all, if its game does not say which."""
    first, last = state.seats[seat].put_out or (1, state.seq)
    return range(first, last + 1)


def check(state: TableState, match: Match, caller: Caller, command: Command) -> None:
    if not isinstance(command, Undo | Dispute | Pause | Resume | ReplaceSeat):
        return
    if not only_watches(state, match, caller):
        return
    spans = [disputable(state, seat) for seat in caller.seats]
    if isinstance(command, Dispute) and command.correction is None:  # noqa: SIM102
        if any(command.record in span for span in spans):
            return
    first, last = spans[0][0], spans[0][-1]
    records = f"record {last}" if first == last else f"records {first} to {last}"
    raise Illegal(
        phrase(
            "seat.only_watches",
            "You are out of the game. You can talk, or dispute {records} and propose going back.",
            records=Told((first, last), records),
        ),
        rule="table",
    )
