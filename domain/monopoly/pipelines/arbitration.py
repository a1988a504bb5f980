"""What only a person can decide: free text that is put to the arbiter. Play never waits for the answer."""

from collections.abc import Iterator

from domain.kernel import Command, Event, Flow, Illegal, Invalid, Names, Option, phrase
from domain.kernel.words import is_control
from domain.monopoly.hooks import Effect, Game, Hooks
from domain.monopoly.model.state import State
from domain.monopoly.model.verdicts import Judge


def actions(game: Game) -> Iterator[Option]:
    for options in game.query(Hooks.arbiter_actions):
        yield from options


def act(game: Game, command: Command) -> Flow[None] | None:
    if not isinstance(command, Judge):
        return None
    game.state.check_seat(command.seat)
    for flow in game.query(Hooks.arbitrate, command):
        if flow:
            return flow
    if command.verdict == "wins":
        raise Illegal(phrase("arbitration.no_condition", "There is no sealed condition to judge."))
    raise Illegal(
        game.phrase("arbitration.no_question", "{seat} has no question waiting.", seat=command.seat)
    )


def check_words(game: Game, words: str, with_more: bool, rule: str) -> None:
    if not game.options.arbiter:
        raise Illegal(phrase("arbitration.no_arbiter", "Free text needs a game with an arbiter."), rule=rule)
    if with_more:
        raise Invalid(phrase("arbitration.words_alone", "With `words`, give nothing else."), rule=rule)
    if not words.strip() or any(map(is_control, words)):
        raise Invalid(
            phrase("arbitration.bad_words", "`words` are one line of text, with no control characters."),
            rule=rule,
        )


def check_has_no_question(game: Game, seat: int, rule: str) -> None:
    if game.state.placed(Referral, seat):
        raise Illegal(
            phrase("arbitration.question_pending", "The arbiter has yet to answer your last question."),
            rule=rule,
        )


class Referral(Effect, tag="referral"):
    """A player's question, in `words`, which the arbiter has yet to answer."""

    words: str

    rule = "arbiter"

    def arbiter_actions(self, game: Game) -> Iterator[Option]:
        asked = {"seat": self.seat, "words": self.words}
        yield Option(
            game.phrase("arbitration.yes", 'Answer yes to {seat}\'s question: "{words}"', **asked),
            Judge(self.seat, "yes"),
        )
        yield Option(
            game.phrase("arbitration.no", 'Answer no to {seat}\'s question: "{words}"', **asked),
            Judge(self.seat, "no"),
        )

    def arbitrate(self, game: Game, command: Judge) -> Flow[None] | None:
        if command.seat != self.seat or command.verdict == "wins":
            return None
        return game.emitting(QuestionJudged(self.seat, command.verdict == "yes", rule=self.rule))


class QuestionReferred(Event, frozen=True, tag="question_referred"):
    """A yes-or-no question in free text, for the arbiter."""

    seat: int
    words: str

    def apply(self, state: State) -> None:
        state.place(Referral(seat=self.seat, words=self.words))

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} asks the arbiter: {self.words}"


class QuestionJudged(Event, frozen=True, tag="question_judged"):
    """The arbiter's answer to a player's latest question."""

    seat: int
    answer: bool

    discloses = True

    def apply(self, state: State) -> None:
        state.lift(*state.placed(Referral, self.seat))

    def tell(self, names: Names) -> str:
        return f"The arbiter answers {names[self.seat]}'s question: {'yes' if self.answer else 'no'}."
