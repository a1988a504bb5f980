"""S7: moving forward."""

from collections.abc import Sequence

from domain.sorry.board import pawn_score, under_way
from domain.sorry.cards.play import Play
from domain.sorry.moves import PawnMove, move_by


def forward(play: Play, squares: int) -> bool:
    for seat in play.ranking.need_order:
        if advance(play, seat, squares, "S7"):
            return True
        play.pass_over(seat, "S7")
    return False


def advance(play: Play, seat: int, squares: int, rule: str) -> bool:
    """Clauses (a) to (c), for one player."""
    moves = moves_by(play, seat, squares)
    return attack(play, moves, rule) or move_closest(play, moves, rule)


def moves_by(play: Play, seat: int, squares: int) -> list[PawnMove]:
    """Each pawn's move, legal or not, closest to Start first."""
    return [move_by(play.position, place, squares) for place in under_way(play.position, seat)]


def attack(play: Play, moves: Sequence[PawnMove], rule: str) -> bool:
    """Hit the Lead's best pawn. The sort is stable, so of equal attacks the one closest to Start is made."""
    attacks = [move for move in moves if move.hits and _prize(play, move) is not None]
    for move in sorted(attacks, key=lambda move: -(_prize(play, move) or 0)):
        if reason := play.bar(move):
            play.note_barred(move, reason, rule)
        else:
            play.make(move, "attack", rule)
            return True
    return False


def move_closest(play: Play, moves: Sequence[PawnMove], rule: str) -> bool:
    for move in moves:
        reason = play.bar(move)
        if not reason:
            play.make(move, "closest_to_start", rule)
            return True
        if _prize(play, move) is None:  # `attack` has explained the others.
            play.note_barred(move, reason, rule)
    return False


def _prize(play: Play, move: PawnMove) -> int | None:
    """The score of the best pawn that the move would take from a rival in the Lead."""
    rivals = (hit for hit in move.hits if hit.seat in play.ranking.lead and hit.seat != move.seat)
    return max((pawn_score(hit.progress) for hit in rivals), default=None)
