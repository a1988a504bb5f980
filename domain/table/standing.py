"""Standing answers: replies that a seat has left in advance, so that the game need not wait."""

from collections.abc import Sequence
from typing import Any

from domain.kernel import Command, Game, Illegal, Invalid, Prompt, Ruleset, StandingAnswer, phrase
from domain.table.commands import SetStandingAnswer
from domain.table.events import StandingAnswersChanged
from domain.table.history import ruleset_of
from domain.table.rules import table_rules
from domain.table.state import TableState

ALWAYS_ALLOWED = ("default", "ask")
MOST_TOPICS = 100
"""A topic is any word, so nothing else bounds how many answers a seat could leave."""


def reply(state: TableState, game: Game[Any], prompt: Prompt) -> Command | None:
    """What the seat's standing answers say to this prompt, if that is a legal reply."""
    held = state.seats[prompt.seat].standing
    answer = in_force(state, prompt, held) if held else None
    return command_for(game, prompt, answer) if answer else None


def in_force(state: TableState, prompt: Prompt, answers: Sequence[StandingAnswer]) -> StandingAnswer | None:
    """The most specific of those that cover the prompt."""
    covering = [each for each in answers if each.covers(prompt)]
    if covering and table_rules(ruleset_of(state)).standing_answers_have_topics:
        covering = [each for each in covering if each.power is None or each.topic == prompt.topic]
    return max(covering, key=lambda each: (each.power is not None, each.seat is not None), default=None)


def command_for(game: Game[Any], prompt: Prompt, standing: StandingAnswer) -> Command | None:
    """The default, if that fits the answer, or else the first legal option that does."""

    def fits(command: Command) -> bool:
        return command.type_name() == standing.answer and standing.choice in (None, choice_of(command))

    default = game.default(prompt)
    if standing.answer == "default" or fits(default):
        return default
    fitting = (option.command for option in prompt.options() if fits(option.command))
    return next((command for command in fitting if game.allows(prompt, command)), None)


def choice_of(command: Command) -> str | None:
    """The word by which a command picks one of its question's answers."""
    choice = getattr(command, "choice", None)
    return choice if isinstance(choice, str) else None


def change(state: TableState, seat: int, command: SetStandingAnswer) -> StandingAnswersChanged:
    ruleset = ruleset_of(state)
    if not ruleset.standing_answers:
        raise Invalid(
            phrase("standing.none_in_this_game", "This game asks nothing that can be answered in advance.")
        )
    only_a_preset = command == SetStandingAnswer(preset=command.preset)
    if not (only_a_preset if command.preset else command.kind):
        raise Invalid(
            phrase(
                "standing.malformed",
                "A standing answer needs either `kind` and `answer`, or only a `preset`.",
            )
        )
    if command.preset:
        changes = tuple(ruleset.recommended_answers) if command.preset == "recommended" else ()
    else:
        changes = (_checked(state, command.single()),)
        _check_room(StandingAnswer.merged(state.seats[seat].standing, changes))
    return StandingAnswersChanged(seat, command.preset == "none", changes, seen_by=(seat,), rule="standing")


def _checked(state: TableState, answer: StandingAnswer) -> StandingAnswer:
    ruleset = ruleset_of(state)
    if answer.kind not in ruleset.standing_answers:
        raise Invalid(
            phrase(
                "standing.bad_kind",
                "Prompts of kind {kind:quoted} cannot be answered in advance. These can: {known:list}.",
                kind=answer.kind,
                known=list(ruleset.standing_answers),
            )
        )
    allowed = (*ruleset.standing_answers[answer.kind], *ALWAYS_ALLOWED)
    if answer.answer is not None and answer.answer not in allowed:
        raise Invalid(
            phrase(
                "standing.bad_answer",
                "The standing answer to `{kind}` must be one of: {known:list}.",
                kind=answer.kind,
                known=allowed,
            )
        )
    if answer.seat is not None and answer.seat >= len(state.seats):
        raise Invalid(phrase("seat.unknown", "There is no seat {seat:number}.", seat=answer.seat))
    if answer.topic is not None and answer.power is None:
        raise Invalid(
            phrase(
                "standing.topic_needs_power",
                "A `topic` is one of a power's questions, so it needs the `power` too.",
            )
        )
    if answer.choice is not None and answer.answer in ALWAYS_ALLOWED:
        raise Invalid(
            phrase(
                "standing.takes_no_choice", "The answer `{answer}` takes no `choice`.", answer=answer.answer
            )
        )
    ruleset.check_standing_answer(answer)
    return answer


def check_not_a_blank_cheque(ruleset: Ruleset, answer: StandingAnswer) -> None:
    """A yes to one player, whatever their powers may ask, could take a discount now and lose a wager later."""
    consents = answer.answer not in (None, "pass", *ALWAYS_ALLOWED)
    if (
        consents
        and answer.kind in ruleset.kinds_of_powers
        and answer.power is None
        and answer.seat is not None
    ):
        raise Invalid(
            phrase(
                "standing.needs_power",
                "`{answer}` means something else to each power. Name the `power` too.",
                answer=answer.answer,
            )
        )


def _check_room(answers: Sequence[StandingAnswer]) -> None:
    if sum(each.topic is not None for each in answers) > MOST_TOPICS:
        raise Illegal(
            phrase(
                "standing.too_many_topics",
                "A seat can keep {most} answers with a `topic`. Forget one first.",
                most=MOST_TOPICS,
            )
        )
