"""The words of a seat that the rules have silenced, which reach only the arbiter."""

from domain.kernel import Match
from domain.table.draft import Draft
from domain.table.events import Confided


def is_gagged(match: Match, seat: int) -> bool:
    """Whatever the game's status, so that a pause is no way round a silence."""
    return not match.ending and match.game.gags(seat)


def confide(draft: Draft, seat: int, message: str) -> None:
    draft.secret = True
    draft.emit(Confided(seat, message, seen_by=(seat,), rule="table"))
