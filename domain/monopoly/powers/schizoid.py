"""Mandatory, at the start.

Rule: Set an alternative way to win that (1) every player could meet, (2) is evident to all when it happens,
(3) needs no memory of past events and (4) concerns the game directly. Whoever meets it wins at once. Anyone
paying you rent may ask a yes/no question about it, answered aloud and truthfully. Bankrupt players are still
out.

Rulings: A condition is one to three clauses of different kinds, all true of one player at once. "At least N"
kinds: `cash` (2,500-10,000), `properties` (6-20), `railroads` (2-4), `colours` with a street owned (4-8),
complete colour `groups` (1-4), `houses` on the board (4-16), `hotels` (1-6), `mortgaged` deeds (3-10), `zaps`
(2-5). Other kinds: `owns` two named properties, not utilities; `at` a named square, not 30, and never alone.
All such conditions pass the four tests; nothing else is accepted. The server checks after every finished
landing, order, auction and trade with no debt being raised; ties go to the current player, then seat order.
It answers, publicly: Is kind K used? Is K's number at least N? Is square S named? Are there exactly N
clauses? Does player P now meet at least N? Is it exactly this? A copy adds no condition and learns nothing,
but its payers may ask. Set the `condition`, and ask a `question`, with `use`. Mortgaging and unmortgaging are
orders. Once the original has left the game, nobody asks.

Asks: You, at setup (`cash`, at a random multiple of 500 from 3,000 to 6,000); the payer, N8 (no question).
Secret: The condition.
Zap: Never possible.

Example: Ann sets `railroads` 3. Bob pays her $4 on Baltic, asks "Is `cash` used?" and hears no. Owning 5 and
15, he buys 25 for $200 and wins.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated, Literal, Self, get_args

from msgspec import Meta
from msgspec.structs import replace

from domain.kernel import (
    ARBITER,
    Confidence,
    Event,
    Flow,
    Illegal,
    Invalid,
    Names,
    Option,
    Phrase,
    Secret,
    Told,
    phrase,
    since,
)
from domain.monopoly.hooks import NO, PASS, Game, Power, question
from domain.monopoly.hooks.contexts import Asking, Moment, Rent, Start
from domain.monopoly.model.board import MOST_DOLLARS, PROPERTIES, STARTING_CASH, UTILITIES
from domain.monopoly.model.commands import Use
from domain.monopoly.model.conditions import (
    Clause,
    Condition,
    FirstKind,
    Kind,
    check_condition,
    meets,
    tell_condition,
)
from domain.monopoly.model.events.powers import SecretLearned
from domain.monopoly.model.facts import AboutCondition, Fact
from domain.monopoly.model.fair_conditions import check_fair
from domain.monopoly.model.probes import ConditionProbe, UsesKind, UsesWord, Word
from domain.monopoly.model.schemas import Schema, fields, first_schema_of, schema_of
from domain.monopoly.model.state import State
from domain.monopoly.model.verdicts import Judge, Line
from domain.monopoly.model.words import worded
from domain.monopoly.pipelines import arbitration
from domain.monopoly.pipelines.promised import RESTS

DEFAULT_CASH = range(3000, 6001, 500)
SUGGESTED_CONDITIONS = (
    (Clause("railroads", 3),),
    (Clause("groups", 2),),
    (Clause("hotels", 3),),
    (Clause("properties", 12), Clause("cash", 2500)),
)
MORE_SUGGESTIONS = (
    (Clause("owns", squares=UTILITIES), Clause("hotels", 2, alternative=True)),
    (Clause("groups", 1), Clause("in_jail")),
)


class UseSchizoid(Use, frozen=True):
    """Set the secret `condition` or, having paid rent, ask a `question` about it."""

    power: Literal["schizoid"]
    condition: Condition = ()
    question: ConditionProbe | None = None
    words: Annotated[
        Line | None, since(2), Meta(description="Either of them in free text, for an arbiter.")
    ] = None


class Schizoid(Power, tag="schizoid"):
    """A secret way to win. Only its holder sees the `condition`."""

    condition: tuple[Clause, ...] = ()

    command = UseSchizoid

    def at_start(self, game: Game, start: Start) -> Flow[None]:
        options = [self.option(phrase("schizoid.random", "A random sum of cash")), *self._suggestions(game)]
        text, check = (
            phrase("schizoid.question", "Set a secret way for anyone to win."),
            partial(self._check_setting, game),
        )
        command = yield from self.ask(game, text, options, self.using(), check=check, secret=True)
        # Drawn even if it is not needed, so that later dice do not depend on the secret.
        self._set(game, command, game.chance.pick(self.id, DEFAULT_CASH))

    def _suggestions(self, game: Game) -> Iterator[Option]:
        return (self._winning_by(game, each, first_schema_of(Condition)) for each in SUGGESTED_CONDITIONS)

    def _winning_by(self, game: Game, condition: tuple[Clause, ...], schema: Schema) -> Option:
        label = game.phrase(
            "schizoid.win_by", "Win by {condition}", condition=Told(condition, tell_condition)
        )
        return self.option(label, fields(condition=schema), condition=condition)

    def _check_setting(self, game: Game, command: UseSchizoid) -> None:
        if command != self.using():
            check_condition(game.state, command.condition)

    def _set(self, game: Game, command: UseSchizoid, random_cash: int) -> None:
        condition = command.condition or (Clause("cash", random_cash),)
        game.emit(ConditionSet(self.holder, condition, seen_by=(self.holder,), rule=self.id))

    def on_settled(self, game: Game, moment: Moment) -> None:
        for seat in (moment.seat, *game.state.others(moment.seat)) if self.condition else ():
            if game.in_play(seat) and meets(game.state, seat, self.condition):
                condition = tell_condition(game.names, self.condition)
                game.end([seat], f"the secret condition was {condition}", self.id)

    def after_rent(self, game: Game, rent: Rent) -> Flow[None]:
        original = next((each for each in _schizoids(game) if not each.copy), None)
        collecting = [each for each in _schizoids(game) if each.holder == rent.collector]
        if not rent.paid or original is None or not collecting or collecting[0] is not self:
            return
        text, options = (
            phrase("schizoid.question_probe", "Ask a question about the secret way to win?"),
            [*self._questions(game, rent.payer), NO],
        )
        check = partial(self._check_question, game, rent.payer)
        asked = question(rent.payer, "response", self.id, text, options, PASS, check, about=self.holder)
        if isinstance(command := (yield from game.ask(asked)), UseSchizoid):
            original._answer(game, rent.payer, command)

    def _questions(self, game: Game, payer: int) -> Iterator[Option]:
        schema = fields(question=first_schema_of(ConditionProbe))
        for probe in map(UsesKind, get_args(FirstKind)):
            yield self.option(
                game.phrase("schizoid.probe", "{question}", question=probe), schema, question=probe
            )

    def _check_question(self, game: Game, payer: int, command: UseSchizoid) -> None:
        if command.question is None:
            raise Invalid(
                phrase("schizoid.no_question", "Give a `question` about the condition."), rule=self.id
            )
        command.question.check(game.state)

    def _answer(self, game: Game, payer: int, command: UseSchizoid) -> None:
        assert command.question
        truth = command.question.holds(game.state, self.condition)
        game.emit(ConditionProbed(payer, command.question, truth, rule=self.id))

    def confirms(self, game: Game, seat: int, fact: Fact) -> bool:
        asked = seat == self.holder and bool(self.condition)
        return asked and isinstance(fact, AboutCondition) and fact.question.holds(game.state, self.condition)

    def on_gained(self, game: Game) -> None:
        if not self.copy:
            game.emit(SecretLearned(self.holder, self.id, seen_by=(self.holder,), rule=self.id))

    def shown_to(self, seats: Sequence[int]) -> Self:
        return self if self.holder in seats else replace(self, condition=())


class Schizoid2(Schizoid, tag="schizoid"):
    """A secret way to win, which counts once everyone has `passed_go`.

    Only its holder and an arbiter see the `condition`, or the `words` that stand in its place.
    """

    words: Annotated[str | None, since(2)] = None
    passed_go: Annotated[tuple[int, ...], since(2)] = ()

    revised_text = """
    Rulings: A `condition` is up to twelve clauses, joined by "and"; one marked `or` begins another way to win. A
    clause counts `cash`, `properties`, `railroads`, `colours` with a street owned, complete colour `groups`,
    `houses`, `hotels`, `mortgaged` deeds or `zaps`: at least any `number`, or `at_most` that. Or it `owns` all of
    some `squares`, stands `at` one of them, or is `in_jail`. `not` turns a clause round; with `owns` it means
    none of them. A condition that nobody could meet, or only a utilitarian, is refused. The server checks after
    every finished landing, order, auction, trade and roll with no debt being raised; ties go to the current
    player, then seat order. A copy adds no condition and learns nothing, but its payers may ask. Once the
    original has left the game, nobody asks.
    - *No win on the first turn.* Nobody wins by it until every player still in the game has passed GO. Each
      alternative names two deeds to own, or asks for at least $1,000 more than the starting cash, 6 properties, 2
      railroads, 4 colours, 1 group, 4 houses, 1 hotel, 3 mortgaged deeds or 2 Zaps. No alternative bounds a
      quantity from both sides. A condition that somebody already meets is refused.
    - *A payer's `question`* is answered publicly by the server: Is kind K used? Is its number at least N? Is "or",
      "not" or "at most" used? Is square S named? Are there exactly N clauses? Does player P now meet at least N?
      Is it exactly this?
    - *With an arbiter*, who sees the secret, the condition may instead be sealed `words`, and a payer may ask in
      `words`, one question at a time. The arbiter answers, and says who has met sealed words, with `judge`. Play
      does not wait. Sealed words have no clauses, so the server answers no to every `question` about them.

    Asks: You, at setup (`cash`, at a random multiple of $500 from $1,500 to $4,500 above the starting cash); the
    payer, N8 (no question).
    Example: Ann sets "owning both utilities, or having at least 7 hotels". Bob pays her $4 on Baltic, asks "Is
    `cash` used?" and hears no. Everyone has passed GO when, owning 12, he buys 28 for $150 and wins.
    """

    def _suggestions(self, game: Game) -> Iterator[Option]:
        for condition in (*SUGGESTED_CONDITIONS, *MORE_SUGGESTIONS):
            shifted = [_cash(game, each.limit) if each.kind == "cash" else each for each in condition]
            yield self._winning_by(game, tuple(shifted), schema_of(Condition))
        yield self._in_words(
            phrase("schizoid.seal_words", "Seal it in your own words, for the arbiter"),
            "Own a street on every side of the board",
        )

    def _in_words(self, label: Phrase, sample: str) -> Option:
        return self.option(label, fields(words=schema_of(Line)), words=sample)

    def _check_setting(self, game: Game, command: UseSchizoid) -> None:
        if command.words:
            arbitration.check_words(game, command.words, bool(command.condition), self.id)
        elif command != self.using():
            locked = [square for square in PROPERTIES if game.lock(square, "take")]
            check_fair(game.state, command.condition, game.options.house_rules.starting_cash, locked)

    def _set(self, game: Game, command: UseSchizoid, random_cash: int) -> None:
        condition = () if command.words else command.condition or (_cash(game, random_cash),)
        game.emit(
            ConditionSealed(self.holder, condition, command.words, seen_by=(self.holder,), rule=self.id)
        )

    def on_new_lap(self, game: Game, moment: Moment) -> None:
        if not self.copy and moment.seat not in self.passed_go:
            game.emit(FirstLapRun(moment.seat, rule=self.id))

    def _counts(self, game: Game) -> bool:
        return set(game.state.alive()) <= set(self.passed_go)

    def on_settled(self, game: Game, moment: Moment) -> None:
        if self._counts(game):
            Schizoid.on_settled(self, game, moment)

    def before_question(self, game: Game, asking: Asking) -> None:
        """A third double, bail or a resignation settles nothing, and can decide a condition all the same."""
        if asking.prompt.kind in RESTS:
            self.on_settled(game, Moment(game.state.turn.seat))

    def _questions(self, game: Game, payer: int) -> Iterator[Option]:
        schema = fields(question=schema_of(ConditionProbe))
        for probe in (*map(UsesKind, get_args(Kind)), *map(UsesWord, get_args(Word))):
            yield self.option(
                game.phrase("schizoid.probe", "{question}", question=probe), schema, question=probe
            )
        yield self._in_words(
            phrase("schizoid.ask_in_words", "Ask the arbiter in your own words"), "Is it about money?"
        )

    def _check_question(self, game: Game, payer: int, command: UseSchizoid) -> None:
        if command.words:
            arbitration.check_words(game, command.words, bool(command.question), self.id)
            arbitration.check_has_no_question(game, payer, self.id)
        else:
            Schizoid._check_question(self, game, payer, command)

    def _answer(self, game: Game, payer: int, command: UseSchizoid) -> None:
        if command.words:
            game.emit(arbitration.QuestionReferred(payer, command.words, rule=self.id))
        else:
            Schizoid._answer(self, game, payer, command)

    def arbiter_actions(self, game: Game) -> Iterator[Option]:
        for seat in game.state.alive() if self.words and self._counts(game) else ():
            yield Option(
                game.phrase("schizoid.has_won", "{seat} has met the condition, and wins", seat=seat),
                Judge(seat, "wins"),
            )

    def arbitrate(self, game: Game, command: Judge) -> Flow[None] | None:
        if command.verdict != "wins" or self.copy:
            return None
        if not self.words:
            raise Illegal(
                phrase("schizoid.not_in_words", "The condition is in clauses, which the server checks."),
                rule=self.id,
            )
        if command.seat not in game.state.alive() or not self._counts(game):
            raise Illegal(
                game.phrase(
                    "schizoid.cannot_win",
                    "Only a player who is still in can win, and only once they have all passed GO.",
                ),
                rule=self.id,
            )
        return self._declare_met(game, command.seat, self.words)

    def _declare_met(self, game: Game, seat: int, words: str) -> Flow[None]:
        yield from game.emitting(ConditionUnsealed(self.holder, words, rule=self.id))
        game.end([seat], "the arbiter judges that they have met the secret condition", self.id)

    def shown_to(self, seats: Sequence[int]) -> Self:
        return self if self.holder in seats or ARBITER in seats else replace(self, condition=(), words=None)


def _schizoids(game: Game) -> list[Schizoid]:
    return [power for power in game.state.powers if isinstance(power, Schizoid)]


def _cash(game: Game, usual: int) -> Clause:
    """As far above this table's starting cash as the figure is above the usual."""
    return Clause("cash", min(usual - STARTING_CASH + game.options.house_rules.starting_cash, MOST_DOLLARS))


class ConditionSet(Secret, frozen=True, tag="condition_set"):
    """The secret way to win."""

    seat: int
    condition: tuple[Clause, ...]

    def apply(self, state: State) -> None:
        state.power(Schizoid, copy=False).condition = self.condition

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} decides that anyone wins by {tell_condition(names, self.condition)}."


class ConditionProbed(Event, frozen=True, tag="condition_probed"):
    """A payer's question about the secret way to win, and its true answer."""

    seat: int
    question: ConditionProbe
    answer: bool

    discloses = True

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} asks: {self.question.tell(names)} {'Yes' if self.answer else 'No'}."


class ConditionSealed(Confidence, frozen=True, tag="condition_sealed"):
    """The secret way to win: a `condition` for the server to check, or `words` for the arbiter to judge."""

    seat: int
    condition: tuple[Clause, ...]
    words: str | None

    def apply(self, state: State) -> None:
        schizoid = state.power(Schizoid2, copy=False)
        schizoid.condition, schizoid.words = self.condition, self.words

    def tell(self, names: Names) -> str:
        if self.words:
            return f'{names[self.seat]} seals a way for anyone to win: "{self.words}"'
        return f"{names[self.seat]} decides that anyone wins by {tell_condition(names, self.condition)}."


class ConditionUnsealed(Event, frozen=True, tag="condition_unsealed"):
    """The sealed `words`, now that somebody has met them."""

    seat: int
    words: str

    discloses = True

    def tell(self, names: Names) -> str:
        return f'{names[self.seat]}\'s secret way to win was: "{self.words}"'


class FirstLapRun(Event, frozen=True, tag="first_lap_run"):
    """A player has passed GO for the first time. The secret way to win counts once they all have."""

    seat: int

    def apply(self, state: State) -> None:
        state.power(Schizoid2, copy=False).passed_go += (self.seat,)

    def tell(self, names: Names) -> str:
        return f"The secret way to win no longer waits for {names[self.seat]} to {worded(names, 'pass GO')}."
