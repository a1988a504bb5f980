"""S13: the Sorry! card goes from Start to the Lead's nearest pawn."""

from collections.abc import Sequence

from domain.sorry.board import TRACK, progress_at, square, track_pawns
from domain.sorry.cards.play import Play
from domain.sorry.moves import move_to
from domain.sorry.reasons import Excuse


def say_sorry_unless_leading(play: Play) -> bool:
    return _say_sorry(play, play.ranking.lead, "in_the_lead")


def say_sorry_unless_first(play: Play) -> bool:
    return _say_sorry(play, play.ranking.lead_order[:1], "first_in_the_lead")


def _say_sorry(play: Play, forfeiting: Sequence[int], excuse: Excuse) -> bool:
    for seat in play.ranking.need_order:
        if None not in play.position[seat]:
            continue
        if seat in forfeiting:
            play.pass_over(seat, "S13", excuse)
        elif _take_first_lead_pawn(play, seat):
            return True
        else:
            play.pass_over(seat, "S13", "no_target")
    return False


def _take_first_lead_pawn(play: Play, seat: int) -> bool:
    targets = track_pawns(play.position, [other for other in play.ranking.lead if other != seat])
    landings = (progress_at(seat, square(target.seat, target.progress)) for target in targets)
    # The walk starts at the exit, so the square just behind it comes last.
    for landing in sorted(landings, key=lambda progress: progress % TRACK):
        move = move_to(play.position, seat, play.position[seat].index(None), landing)
        if reason := play.bar(move):
            play.note_barred(move, reason, "S13")
        else:
            play.make(move, "first_lead_pawn", "S13")
            return True
    return False
