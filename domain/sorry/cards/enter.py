"""S8: a 1 or a 2 brings a pawn out of Start."""

from domain.sorry.board import EXIT
from domain.sorry.cards.play import Play
from domain.sorry.moves import PawnMove, move_to
from domain.sorry.ranking import Merit, neediness
from domain.sorry.reasons import Why

DECIDED_BY: tuple[Why, ...] = ("most_in_start", "neediest_in_start", "enters_attacking")
"""What each part of a claim is called when it is the one that decides."""


def enter(play: Play) -> bool:
    position = play.position

    def claim(move: PawnMove) -> tuple[int, Merit, bool]:
        pawns = position[move.seat]
        return -pawns.count(None), neediness(pawns), not move.hits

    waiting = [seat for seat in play.ranking.need_order if None in position[seat]]
    moves = sorted((move_to(position, seat, position[seat].index(None), EXIT) for seat in waiting), key=claim)
    legal = [move for move in moves if not play.bar(move)]
    for move in moves:
        if reason := play.bar(move):
            play.note_barred(move, reason, "S8")
            continue
        why: Why = "most_in_start"
        if len(legal) > 1:
            parts = zip(DECIDED_BY, claim(move), claim(legal[1]), strict=True)
            why = next((name for name, best, second in parts if best != second), "enters_on_a_tie")
        play.make(move, why, "S8")
        return True
    return False
