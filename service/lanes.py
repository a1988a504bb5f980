"""Who looks at a game next: a worker, the loop that plays games of bots alone, or the archiver."""

from domain.table.table import Table
from eventstore.deadlines import BACKGROUND, FINISHED
from service.bot_games import is_left_to_bots
from service.game_clock import ahead


def in_its_lane(table: Table, wake_time: int | None, lead: int | None = None) -> int | None:
    """The game's deadline as the store files it: by the machine's clock, which the game's may `lead`."""
    if table.state.status == "finished":
        return table.state.time + FINISHED
    if wake_time is None:
        return None
    wake_time -= ahead(table.state) if lead is None else lead
    return wake_time + BACKGROUND if is_left_to_bots(table) else wake_time
