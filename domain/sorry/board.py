"""The board and the deck (S1-S4). A pawn's place is its progress from its own exit, or None in Start."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import Literal, TypeGuard

import msgspec

from domain.kernel import Names, Phrase, Told, phrase

COLOURS = ("red", "blue", "yellow", "green")
SEATS = range(len(COLOURS))
PAWNS = 4

TRACK = 60
SIDE = TRACK // len(COLOURS)
FIRST_EXIT = 4
BEHIND_EXIT, EXIT, LAST_ON_TRACK, HOME = -1, 0, 58, 64

SLIDES = {12: 15, 20: 24, 27: 30, 35: 39, 42: 45, 50: 54}
"""From the first square to the last, of the other colours' slides."""

Card = Literal["1", "2", "3", "4", "5", "7", "8", "10", "11", "12", "sorry"]
CARDS: tuple[Card, ...] = ("1", "2", "3", "4", "5", "7", "8", "10", "11", "12", "sorry")
DECK: tuple[Card, ...] = ("1", *(card for card in CARDS for _ in range(4)))

Pawns = Sequence[int | None]
Position = Sequence[Pawns]


class PawnPlace(msgspec.Struct, frozen=True):
    """One of a seat's four pawns, and its progress."""

    seat: int
    pawn: int
    progress: int

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]}'s pawn on {self.progress}"


def tell_pawns(pawns: Pawns) -> str:
    return ", ".join({None: "Start", HOME: "Home"}.get(progress, str(progress)) for progress in pawns)


def on_track(progress: int | None) -> TypeGuard[int]:
    return progress is not None and progress <= LAST_ON_TRACK


def square(seat: int, progress: int) -> int:
    """The track square, counted clockwise from the corner before red's side."""
    return (FIRST_EXIT + SIDE * seat + progress) % TRACK


def progress_at(seat: int, track_square: int) -> int:
    return (track_square - square(seat, BEHIND_EXIT)) % TRACK + BEHIND_EXIT


def pawn_score(progress: int | None) -> int:
    return progress if progress and progress > 0 else 0


def score(pawns: Pawns) -> int:
    return sum(map(pawn_score, pawns))


def under_way(position: Position, seat: int) -> list[PawnPlace]:
    """The seat's pawns that are out of Start and not Home, closest to Start first."""
    places = [
        PawnPlace(seat, pawn, at) for pawn, at in enumerate(position[seat]) if at is not None and at != HOME
    ]
    return sorted(places, key=attrgetter("progress"))


def track_pawns(position: Position, seats: Sequence[int] = SEATS) -> Iterator[PawnPlace]:
    for seat in seats:
        for pawn, progress in enumerate(position[seat]):
            if on_track(progress):
                yield PawnPlace(seat, pawn, progress)


def placed(position: Position, seat: int, pawn: int, progress: int | None) -> Position:
    """The position with one pawn somewhere else."""
    changed = [list(pawns) for pawns in position]
    changed[seat][pawn] = progress
    return changed


def all_home(position: Position) -> bool:
    return all(progress == HOME for pawns in position for progress in pawns)


def clash(position: Position) -> Phrase | None:
    """Why no game can be in this position, if two pawns share a square."""
    seen: dict[tuple[int | None, int], Told] = {}
    for seat in SEATS:
        for place in under_way(position, seat):
            at = place.progress
            spot = (None, square(seat, at)) if on_track(at) else (seat, at)
            pawn = Told({"seat": seat, "progress": at}, f"{COLOURS[seat]}'s pawn on {at}")
            if spot in seen:
                return phrase(
                    "sorry.clash",
                    "Two pawns cannot share a square: {pawn} and {other}.",
                    pawn=seen[spot],
                    other=pawn,
                )
            seen[spot] = pawn
    return None
