"""In version 1 a stand-in bot agrees to anything, and its owner cannot be asked. So the door lets nobody ask it."""

from domain.kernel import Command, Illegal, phrase
from domain.table import findings, undo
from domain.table.commands import Dispute, HandToBot, Undo
from domain.table.table import Caller, Table


def check(table: Table, caller: Caller, command: Command) -> None:
    if (
        isinstance(command, HandToBot)
        and command.bot
        and any(owes_a_vote(table, each) for each in caller.candidates)
    ):
        raise Illegal(phrase("vote.before_bot", "Vote first: a bot would agree for you."), code="vote_open")
    if not isinstance(command, Undo | Dispute) or (owner := unheard(table, caller)) is None:
        return
    if _needs_a_vote(table, caller, command):
        raise Illegal(
            phrase(
                "vote.owner_away",
                "That needs the consent of {seat}, who has left a bot to play. "
                "In a game of version 1 they must take their seat back first.",
                table.state.names,
                seat=owner,
            ),
            rule=command.type_name(),
        )


def unheard(table: Table, caller: Caller) -> int | None:
    """A seat whose bot would agree to the caller's request without its owner."""
    if caller.seats and not table.rules.owners_vote:
        for number, seat in enumerate(table.state.seats):
            if seat.stand_in and number not in caller.seats and table.match.game.in_play(number):
                return number
    return None


def owes_a_vote(table: Table, seat: int) -> bool:
    ballot = table.state.ballot
    return bool(ballot and ballot.kind != "pause" and not ballot.personal and seat in table.state.yet_to_vote)


def _needs_a_vote(table: Table, caller: Caller, command: Undo | Dispute) -> bool:
    if isinstance(command, Undo):
        undo.target(table.state, table.history, command.to)
        return not undo.concerns_only(caller.seats, table.state, command.to)
    if table.options.arbiter or command.record > table.state.seq:
        return False
    return findings.holds(table, command.record)
