"""Games that bots play alone. They could go on for ever, so they wait for all others, and have a budget."""

from domain.table.table import Table
from eventstore.deadlines import BACKGROUND


def is_left_to_bots(table: Table) -> bool:
    state, game = table.state, table.match.game
    return state.status == "playing" and not any(game.in_play(seat) for seat in state.people)


def has_used_its_budget(table: Table, max_bot_records: int) -> bool:
    return table.state.seq - table.state.attended >= max_bot_records and is_left_to_bots(table)


def in_its_lane(table: Table, wake_time: int | None) -> int | None:
    """The game's deadline as the store files it."""
    return wake_time + BACKGROUND if wake_time is not None and is_left_to_bots(table) else wake_time
