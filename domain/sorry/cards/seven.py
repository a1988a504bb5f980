"""S10: the 7, the Community Card, is shared."""

from collections.abc import Mapping, Sequence

from domain.sorry.board import SEATS, score, under_way
from domain.sorry.cards.forward import advance, moves_by
from domain.sorry.cards.play import Play
from domain.sorry.steps import SevenShared

SEVEN = 7


def shares(scores: Sequence[int]) -> list[int]:
    """Level up these scores, which are given lowest first.

    >>> shares([10, 12, 13, 40])
    [4, 2, 1, 0]
    """
    level = scores[0]
    while sum(max(level + 1 - each, 0) for each in scores) <= SEVEN:
        level += 1
    others = [max(level - each, 0) for each in scores[1:]]
    return [SEVEN - sum(others), *others]


def share_neediest_last(play: Play) -> bool:
    """The others move, and then the neediest, with whatever they could not."""
    if share := _share_out(play):
        neediest, *others = share
        total = share[neediest] + _move_whole_shares(play, {seat: share[seat] for seat in others})
        if not _move_up_to(play, neediest, total):
            play.pass_over(neediest, "S10")
    return bool(play.moves)


def share_neediest_first(play: Play) -> bool:
    """The neediest moves, then the others, and then the neediest again, with what nobody moved."""
    if not (share := _share_out(play)):
        return False
    neediest, *others = share
    moved = _move_up_to(play, neediest, share[neediest])
    pawn = play.moves[0].pawn if moved else None
    left = share[neediest] - moved + _move_whole_shares(play, {seat: share[seat] for seat in others})
    if pawn is not None:
        _move_on(play, neediest, pawn, left)
    elif not _move_up_to(play, neediest, left):
        play.pass_over(neediest, "S10")
    return bool(play.moves)


def _share_out(play: Play) -> dict[int, int]:
    """Each sharer's squares, in Need order."""
    sharers = [seat for seat in play.ranking.need_order if under_way(play.position, seat)]
    if not sharers:
        return {}
    share = dict(zip(sharers, shares([score(play.position[seat]) for seat in sharers]), strict=True))
    play.steps.append(SevenShared(tuple(share.get(seat, 0) for seat in SEATS), rule="S10"))
    return share


def _move_whole_shares(play: Play, share: Mapping[int, int]) -> int:
    """How many squares could not be moved."""
    unmoved = 0
    for seat, squares in share.items():
        if squares and not advance(play, seat, squares, "S10"):
            play.pass_over(seat, "S10", "share_unmoved")
            unmoved += squares
    return unmoved


def _move_up_to(play: Play, seat: int, most: int) -> int:
    """Move the largest legal number, and give it."""
    return next((squares for squares in range(most, 0, -1) if advance(play, seat, squares, "S10")), 0)


def _move_on(play: Play, seat: int, pawn: int, most: int) -> None:
    moves = [move for squares in range(most, 0, -1) for move in moves_by(play, seat, squares)]
    for move in (move for move in moves if move.pawn == pawn):
        if not (reason := play.bar(move)):
            play.make(move, "left_over", "S10")
            return
        play.note_barred(move, reason, "S10")
