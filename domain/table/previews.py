"""What a command would do, or why it would be refused, with nothing changed."""

from domain.kernel import Command, Illegal, Invalid, Preview, phrase
from domain.table import out_seats, questions, undo, votes
from domain.table.caller import Caller, NotYours
from domain.table.commands import Dispute, Undo
from domain.table.consequences import consequences
from domain.table.table import Table
from domain.table.version_limits import check_command


def preview(table: Table, caller: Caller, command: Command, prompt: str | None) -> Preview:
    if not caller.seats:
        raise NotYours(phrase("seat.required", "Only a seat at the table can do that."))
    if table.state.status == "finished" or table.diverged:
        raise Illegal(phrase("game.not_playing", "The game is not being played."), code="not_playing")
    check_command(table.ruleset, command)
    if isinstance(command, Undo | Dispute):
        return _request(table, caller, command)
    return _answer(table, caller, command, prompt)


def _request(table: Table, caller: Caller, command: Undo | Dispute) -> Preview:
    state, seat = table.state, caller.candidates[0]
    if table.rules.out_seats_only_watch:
        out_seats.check(state, table.match, caller, command)
    if isinstance(command, Dispute):
        votes.check_dispute(state, table.match, caller, seat, command)
        return Preview(f"Dispute record {command.record}")
    votes.check_request(state, table.options, caller, seat, "undo")
    undo.target(state, table.history, command.to)
    lost = consequences(state, table.match, table.history, command.to, state.seq)
    return Preview(f"Undo to record {command.to}", lost.text)


def _answer(table: Table, caller: Caller, command: Command, named: str | None) -> Preview:
    asked = [each for each in table.open_prompts() if named in (None, each.id)]
    if named and not asked:
        questions.refuse_closed(table.state, table.history, named)
    own = [each for each in asked if each.prompt.seat in caller.candidates and each.index is not None]
    fitting = [each for each in own if each.prompt.takes(command)]
    if not fitting:
        raise Invalid(
            phrase(
                "preview.none",
                "Only an undo, a dispute or an answer to what the rules ask of you has a preview.",
            )
        )
    game, prompt = table.match.game, questions.the_one_meant(fitting, command).prompt
    game.check(prompt, command)
    labels = (option.label for option in prompt.options() if option.command == command)
    return game.preview(prompt, command) or Preview(next(labels, "Confirm"))
