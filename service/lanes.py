"""Who looks at a game next: a worker, the loop that plays games of bots alone, or the archiver."""

from domain.table.table import Table
from eventstore.deadlines import BACKGROUND, FINISHED
from service.bot_games import is_left_to_bots


def in_its_lane(table: Table, wake_time: int | None) -> int | None:
    """The game's deadline as the store files it."""
    if table.state.status == "finished":
        return table.state.time + FINISHED
    return wake_time + BACKGROUND if wake_time is not None and is_left_to_bots(table) else wake_time
