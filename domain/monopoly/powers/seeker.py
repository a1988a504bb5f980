"""Optional, once per turn of yours.

Rule: During your turn, up to the next player's roll, ask one player a yes/no question about the game, which
may concern any action before your next turn. They must answer truthfully and keep to the answer if they can.

Rulings: Three forms, all answered publicly. Ask with `use`, the target's `seat` and a `question`. A Zapped
question is spent. A Jail card counts as a held card. A promised power that is never offered by a question is
used at its first chance, whatever its standing choice or aim. A promise binds only optional uses. Joining a
shortage does not keep a promise to build. What a player could pay at once, on credit or with boosts, is
payable from cash.
- *Fact*, answered by the server: Is your bomb among these squares? Do you hold one of these cards? Is your
  silencer aimed at P? Any schizoid question, put to its holder. Any schizoid clause, asked of the target.
  With no such secret, the answer is no.
- *Intention*: "Given the chance before my next turn, will you...": buy property X on landing; bid at least $N
  for X; build on group G; mortgage X; unmortgage X; leave Jail by bail or card; challenge the gambler; Zap P;
  use optional power W (optionally, on P); accept this exact trade. After "no" the server refuses the act and
  overrides defaults, unless a debt cannot otherwise be met. After "yes" it performs the act for them at the
  first chance when it is legal and payable from cash; they choose any details (default: the smallest legal
  act, then G11). A Zapped or negated attempt keeps the promise. The earlier of two conflicting promises wins.
- *Free text*: question and answer are recorded, not enforced.

Asks: You, by command at T4, T6, T8 or the next player's T4; the target (no, binding).
Secret: Only the answer is revealed.
Zap: No answer.

Example: Bob says he will not buy Boardwalk. He lands on 39; the server declines the $400 purchase for him.
"""

from collections.abc import Iterator
from itertools import takewhile
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from domain.kernel import (
    Ask,
    Command,
    Event,
    Flow,
    Illegal,
    Invalid,
    Names,
    Option,
    Phrase,
    Prompt,
    Told,
    phrase,
)
from domain.kernel.typed import typed
from domain.kernel.words import is_control
from domain.monopoly.hooks import Effect, Game, Hooks, Power, question
from domain.monopoly.hooks.contexts import Asking, Decision
from domain.monopoly.model.commands import Use
from domain.monopoly.model.facts import Fact, HoldsCard, Inquiry, MeetsClause
from domain.monopoly.model.intentions import AnyIntention, WillUse, WillZap
from domain.monopoly.model.schemas import Schema, fields, first_schema_of, schema_of
from domain.monopoly.model.state import State
from domain.monopoly.pipelines.promised import (
    is_forced_by_debt,
    keep,
    promised_actions,
    topic_of,
    ways_to_keep,
)


class FreeText(Inquiry, frozen=True, tag="free_text"):
    """Any other question. The answer is recorded, and not enforced."""

    words: Annotated[str, Meta(min_length=1, max_length=200), typed("A question")]

    def check(self, state: State, names: Names) -> None:
        if any(map(is_control, self.words)):
            raise Invalid(phrase("seeker.bad_words", "A question is one line, with no control characters."))

    def tell(self, names: Names) -> str:
        return self.words


AnyQuestion = Fact | AnyIntention | FreeText


class UseSeeker(Use, frozen=True):
    """Ask the player in `seat` a yes-or-no `question`; or, with `choice`, answer one."""

    power: Literal["seeker"]
    question: AnyQuestion | None = None


class Seeker(Power, tag="seeker"):
    """Ask one binding question in each of your turns. `asked_in` is the number of the last such turn."""

    asked_in: int = 0

    command = UseSeeker
    needs_reply = True
    used_by_command = True
    when: ClassVar[Phrase] = phrase("seeker.between_moves", "up to the next roll, between moves")

    def actions(self, game: Game, seat: int, waiting: Ask) -> Iterator[Option]:
        if seat != self.holder or not self._may_ask(game, waiting):
            return
        sample = WillZap(seat)
        for target in game.state.others(seat):
            schema = fields(question=self._question_schema())
            label = game.phrase(
                "seeker.ask", "Ask {seat} a question, such as: {question}", seat=target, question=sample
            )
            yield self.option(label, schema, seat=target, question=sample)

    def act(self, game: Game, command: UseSeeker, waiting: Ask) -> Flow[None]:
        if command.question is None or command.seat not in game.state.others(self.holder):
            raise Invalid(
                phrase(
                    "seeker.bad_target",
                    "Give a `question`, and the `seat` of another player who is still in.",
                ),
                rule=self.id,
            )
        command.question.check(game.state, game.names)
        if not self._may_ask(game, waiting):
            raise Illegal(
                phrase("seeker.not_now", "You may ask once in each turn of yours, {when}.", when=self.when),
                rule=self.id,
            )
        self.check_available(game, command.seat)
        return self._seek(game, command.seat, command.question)

    def _question_schema(self) -> Schema:
        return first_schema_of(AnyQuestion)

    def _may_ask(self, game: Game, waiting: Ask) -> bool:
        return waiting.rest and bool(self._turn_to_ask_in(game))

    def _turn_to_ask_in(self, game: Game) -> int | None:
        turn = game.state.turn
        just_ended = turn.previous == self.holder and turn.phase == "roll" and not turn.rolls
        number = turn.number if turn.seat == self.holder else turn.number - 1 if just_ended else 0
        return number if number > self.asked_in else None

    def _seek(self, game: Game, target: int, inquiry: AnyQuestion) -> Flow[None]:
        if not (yield from game.declare(Decision(self.holder, "power"))):
            return
        turn = self._turn_to_ask_in(game) or 0
        game.emit(QuestionPut(self.holder, self.copy, turn, target, inquiry, rule=self.id))
        if not (yield from self.use(game, seat=target)):
            return
        if isinstance(inquiry, Fact):
            game.emit(FactTold(target, _is_true(game, target, inquiry), rule=self.id))
            return
        options = [
            self.option(phrase("no", "No"), choice="no"),
            self.option(phrase("yes", "Yes"), choice="yes"),
        ]
        text = game.phrase("seeker.question", "{seat} asks: {question}", seat=self.holder, question=inquiry)
        asked = question(target, "response", self.id, text, options, options[0].command, about=self.holder)
        asked.facts = {"form": inquiry.__struct_config__.tag}
        asked.topic = "free_text" if isinstance(inquiry, FreeText) else topic_of(inquiry)
        yes = (yield from game.ask(asked)) == options[1].command
        intention = None if isinstance(inquiry, FreeText) else inquiry
        game.emit(WordGiven(target, self.holder, intention, yes, rule=self.id))


class Seeker2(Seeker, tag="seeker"):
    """Ask one binding question in each of your turns. `asked_in` is the number of the last such turn."""

    when = phrase(
        "seeker.uninterrupted",
        "up to the next roll, but not while a Zap, a silencing or another question of a seeker's is open",
    )

    revised_words = {
        "this exact trade.": "this exact trade. With the form `will_any`, X is any of some `squares` or, with none, "
        "any property.",
        "the act for them at the first": "the act for them once, at the first",
    }
    revised_text = """
    Asks: You, by command at any question of your turn (except about a Zap, a silencing or another seeker's
    question), at T8 or at the next player's T4; the target (no, binding).
    """

    def _question_schema(self) -> Schema:
        return schema_of(AnyQuestion)

    def _may_ask(self, game: Game, waiting: Ask) -> bool:
        """Nothing runs above a use that is still in doubt, whose outcome it could change."""
        in_doubt = any(each.kind == "zap" or each.power in (self.id, "silencer") for each in waiting.prompts)
        in_turn = waiting.rest or (game.is_playing(self.holder) and not in_doubt)
        return in_turn and bool(self._turn_to_ask_in(game))


def _is_true(game: Game, seat: int, fact: Fact) -> bool:
    if isinstance(fact, MeetsClause):
        return fact.clause.met_by(game.state, seat)
    in_public = isinstance(fact, HoldsCard) and not set(fact.cards).isdisjoint(game.players[seat].jail_cards)
    return in_public or any(game.query(Hooks.confirms, seat, fact))


class Promise(Effect, tag="promise"):
    """A player has told `seeker` whether they `will` do something before the seeker's next turn."""

    seeker: int
    intention: AnyIntention
    will: bool
    kept: bool = False

    rule = "seeker"

    def ends_at_turn_of(self, seat: int) -> bool:
        return seat == self.seeker

    def leaves_with(self, bankrupt: int) -> bool:
        return bankrupt in (self.seat, self.seeker)

    def forbid(self, game: Game, prompt: Prompt, command: Command) -> None:
        if self.will or prompt.seat != self.seat or not self.intention.covers(game.state, prompt, command):
            return
        if is_forced_by_debt(prompt, command):
            return
        if not any(yes.intention.covers(game.state, prompt, command) for yes in self._earlier_yeses(game)):
            raise Illegal(
                game.phrase(
                    "promise.forbids",
                    "You promised not to {promise}.",
                    promise=Told(self.intention, self.intention.act(game.names)),
                ),
                rule=self.rule,
            )

    def bars(self, game: Game, power: Power, about: int | None) -> bool:
        if self.will or not self._concerns(power, about):
            return False
        return not any(earlier._concerns(power, about) for earlier in self._earlier_yeses(game))

    def obliges(self, game: Game, power: Power, about: int | None) -> bool:
        return self.will and not self.kept and self._concerns(power, about)

    def on_chosen(self, game: Game, power: Power, about: int | None) -> None:
        if self.obliges(game, power, about):
            game.emit(PromiseKept(self.seat, self.intention, rule=self.rule))

    def before_question(self, game: Game, asking: Asking) -> Flow[None]:
        if not self.will or self.kept or asking.prompt.seat != self.seat or game.players[self.seat].resigned:
            return
        for prompt in (asking.prompt, *promised_actions(game, asking.prompt, self.intention)):
            if options := ways_to_keep(game, prompt, self.intention):
                game.emit(PromiseKept(self.seat, self.intention, rule=self.rule))
                asking.stop = True
                asking.answer = yield from keep(game, prompt, self.intention, options, self.rule)
                return

    def _concerns(self, power: Power, about: int | None) -> bool:
        return power.holder == self.seat and self.intention in (WillUse(power.id), WillUse(power.id, about))

    def _earlier_yeses(self, game: Game) -> list["Promise"]:
        earlier = takewhile(lambda promise: promise is not self, game.state.placed(Promise, self.seat))
        return [promise for promise in earlier if promise.will]


class QuestionPut(Event, frozen=True, tag="question_put"):
    """The seeker's one question for turn number `turn`."""

    seat: int
    copy: bool
    turn: int
    target: int
    question: AnyQuestion

    def apply(self, state: State) -> None:
        state.power(Seeker, self.copy).asked_in = self.turn

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} asks {names[self.target]}: {self.question.tell(names)}"


class FactTold(Event, frozen=True, tag="fact_told"):
    """The true answer to a question of fact."""

    seat: int
    answer: bool

    discloses = True

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} answers truthfully: {'yes' if self.answer else 'no'}."


class WordGiven(Event, frozen=True, tag="word_given"):
    """A player's own answer. It binds them if the question was an `intention`."""

    seat: int
    seeker: int
    intention: AnyIntention | None
    answer: bool

    def apply(self, state: State) -> None:
        if self.intention:
            # A promise that has been kept no longer outranks a later one.
            state.lift(*(promise for promise in state.placed(Promise, self.seat) if promise.kept))
            state.place(
                Promise(seat=self.seat, seeker=self.seeker, intention=self.intention, will=self.answer)
            )

    def tell(self, names: Names) -> str:
        if self.intention:
            return (
                f"{names[self.seat]} promises {'' if self.answer else 'not '}to {self.intention.act(names)}."
            )
        return f"{names[self.seat]} answers: {'yes' if self.answer else 'no'}."


class PromiseKept(Event, frozen=True, tag="promise_kept"):
    """The chance has come to do what was promised."""

    seat: int
    intention: AnyIntention

    def apply(self, state: State) -> None:
        for promise in state.placed(Promise, self.seat):
            promise.kept |= promise.will and promise.intention == self.intention

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} keeps the promise to {self.intention.act(names)}."
