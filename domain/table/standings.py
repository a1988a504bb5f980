"""The order in which the seats finished."""

import msgspec

from domain.kernel import Match
from domain.table.state import TableState


class Standing(msgspec.Struct, frozen=True):
    """`worth` is the ruleset's own measure. Seats that tie share a `place`."""

    seat: int
    place: int
    worth: int


def standings(state: TableState, match: Match) -> list[Standing]:
    """The winners, then the others still in the game by their worth, then the rest by how long they lasted."""
    game, seats = match.game, range(len(state.seats) if state.started else 0)

    def merit(seat: int) -> tuple[int, int]:
        if seat in state.winners:
            return 2, 0
        return (1, game.worth(seat)) if game.in_play(seat) else (0, (state.seats[seat].put_out or (0, 0))[1])

    merits = [merit(seat) for seat in seats]
    places = [1 + sum(other > own for other in merits) for own in merits]
    return [Standing(seat, places[seat], game.worth(seat)) for seat in sorted(seats, key=places.__getitem__)]
