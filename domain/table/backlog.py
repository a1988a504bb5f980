"""The door's limits on what piles up between two rests. Every load, and every undo, goes through it all again."""

from domain.kernel import Command, Illegal, phrase
from domain.table.commands import Chat, Choose, Dispute
from domain.table.table import Table

MOST_CORRECTIONS = 16
MOST_MOVES = 2500


def check(table: Table, command: Command) -> None:
    if (
        isinstance(command, Dispute)
        and command.correction
        and len(table.state.corrections) >= MOST_CORRECTIONS
    ):
        raise Illegal(
            phrase(
                "budget.corrections",
                "{most} corrections are already waiting. Finish the move under way, and they are made.",
                most=MOST_CORRECTIONS,
            ),
            code="limit_reached",
            rule="budget",
        )
    if table.match.moves_since_rest >= MOST_MOVES and not _leads_to_a_rest(table, command):
        raise Illegal(
            phrase(
                "budget.long_move",
                "The move under way has taken {most} commands. Until it is over, send a prompt's `default`.",
                most=MOST_MOVES,
            ),
            code="limit_reached",
            rule="budget",
        )


def _leads_to_a_rest(table: Table, command: Command) -> bool:
    """The table's own commands, such as an undo, do not lengthen the move either. A message may."""
    game = table.match.game
    if command == game.resignation or command in map(game.default, table.match.waiting.prompts):
        return True
    return type(command) in table.rules.seat_commands and not isinstance(command, Choose | Chat)
