"""What would happen if one pawn went to one square (S2, S3), and whether it may (S7 b)."""

from collections.abc import Sequence

import msgspec

from domain.kernel import Names
from domain.sorry.board import (
    EXIT,
    HOME,
    LAST_ON_TRACK,
    SIDE,
    SLIDES,
    TRACK,
    PawnPlace,
    Position,
    placed,
)
from domain.sorry.reasons import Bar


class PawnMove(msgspec.Struct, frozen=True):
    """A pawn goes from `origin` (null is Start) to `landing`, and slides on to `end` if that differs."""

    seat: int
    pawn: int
    origin: int | None
    landing: int
    end: int
    hits: tuple[PawnPlace, ...]

    def made_in(self, position: Position) -> Position:
        for hit in self.hits:
            position = placed(position, hit.seat, hit.pawn, None)
        return placed(position, self.seat, self.pawn, self.end)

    def route(self) -> str:
        origin = "Start" if self.origin is None else self.origin
        landing = "Home" if self.landing == HOME else f"to {self.landing}"
        return f"from {origin} {landing}" + (f", sliding to {self.end}" if self.end != self.landing else "")

    def tell(self, names: Names) -> str:
        hits = "".join(f", and hits {hit.tell(names)}" for hit in self.hits)
        return f"{names[self.seat]} goes {self.route()}{hits}"


def move_to(position: Position, seat: int, pawn: int, landing: int) -> PawnMove:
    """The move with its slide and its victims, legal or not."""
    origin = position[seat][pawn]
    end = SLIDES.get(landing, landing)
    hits = _others_between(position, seat, pawn, landing, end) if landing <= LAST_ON_TRACK else ()
    return PawnMove(seat, pawn, origin, landing, end, hits)


def move_by(position: Position, place: PawnPlace, squares: int) -> PawnMove:
    landing = place.progress + squares
    if landing < EXIT:
        return PawnMove(place.seat, place.pawn, place.progress, landing, landing, ())
    return move_to(position, place.seat, place.pawn, landing)


def bar(position: Position, move: PawnMove, lead: Sequence[int]) -> Bar | None:
    """What no card allows."""
    if move.landing > HOME:
        return "past_home"
    if move.landing != HOME and move.landing in position[move.seat]:
        return "own_colour"
    if any(hit.seat == move.seat for hit in move.hits):
        return "hits_own"
    if len(move.hits) > 1:
        return "hits_several"
    if move.hits and move.hits[0].seat not in lead:
        return "hits_outside_lead"
    return None


def _others_between(
    position: Position, seat: int, mover: int, first: int, last: int
) -> tuple[PawnPlace, ...]:
    """The pawns on the track from `first` to `last`, as this seat counts progress, but for the one that moves."""
    found, length = [], last - first
    for other, pawns in enumerate(position):
        start = first - SIDE * (other - seat)
        for pawn, at in enumerate(pawns):
            if at is not None and (at - start) % TRACK <= length and at <= LAST_ON_TRACK:
                found.append(PawnPlace(other, pawn, at))
    return tuple([hit for hit in found if (hit.seat, hit.pawn) != (seat, mover)]) if found else ()
