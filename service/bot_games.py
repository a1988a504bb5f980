"""Games that bots play alone. They could go on for ever, so they wait for all others, and have a budget."""

from domain.table.table import Table


def is_left_to_bots(table: Table) -> bool:
    state, game = table.state, table.match.game
    return state.status == "playing" and not any(game.in_play(seat) for seat in state.people)


def has_used_its_budget(table: Table, max_bot_records: int) -> bool:
    return table.state.seq - table.state.attended >= max_bot_records and is_left_to_bots(table)
