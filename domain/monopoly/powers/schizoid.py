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

from collections.abc import Sequence
from functools import partial
from typing import Literal, Self, get_args

from msgspec.structs import replace

from domain.kernel import Event, Flow, Invalid, Names, Prompt, Secret
from domain.monopoly.hooks import NO, PASS, Game, Power, question
from domain.monopoly.hooks.contexts import Moment, Rent, Start
from domain.monopoly.model.commands import Use
from domain.monopoly.model.conditions import (
    Clause,
    Condition,
    ConditionProbe,
    Kind,
    UsesKind,
    check_condition,
    tell_condition,
)
from domain.monopoly.model.events.powers import SecretLearned
from domain.monopoly.model.facts import AboutCondition, Fact
from domain.monopoly.model.schemas import fields, schema_of
from domain.monopoly.model.state import State

DEFAULT_CASH = range(3000, 6001, 500)
SUGGESTED_CONDITIONS = (
    (Clause("railroads", 3),),
    (Clause("groups", 2),),
    (Clause("hotels", 3),),
    (Clause("properties", 12), Clause("cash", 2500)),
)


class UseSchizoid(Use, frozen=True):
    """Set the secret `condition` or, having paid rent, ask a `question` about it."""

    power: Literal["schizoid"]
    condition: Condition = ()
    question: ConditionProbe | None = None


class Schizoid(Power, tag="schizoid"):
    """A secret way to win. Only its holder sees the `condition`."""

    condition: tuple[Clause, ...] = ()

    command = UseSchizoid

    def at_start(self, game: Game, start: Start) -> Flow[None]:
        def check(command: UseSchizoid) -> None:
            if command != self.using():
                check_condition(command.condition)

        schema = fields(condition=schema_of(Condition))
        options = [self.option("A random sum of cash")]
        options += [
            self.option(f"Win by {tell_condition(game.names, each)}", schema, condition=each)
            for each in SUGGESTED_CONDITIONS
        ]
        text = "Set a secret way for anyone to win."
        command = yield from self.ask(game, text, options, self.using(), check=check, secret=True)
        # Drawn even if it is not needed, so that later dice do not depend on the secret.
        random_condition = (Clause("cash", game.chance.pick(self.id, DEFAULT_CASH)),)
        game.emit(
            ConditionSet(
                self.holder, command.condition or random_condition, seen_by=(self.holder,), rule=self.id
            )
        )

    def on_settled(self, game: Game, moment: Moment) -> None:
        for seat in (moment.seat, *game.state.others(moment.seat)) if self.condition else ():
            if game.in_play(seat) and all(clause.met_by(game.state, seat) for clause in self.condition):
                game.end(
                    [seat], f"the secret condition was {tell_condition(game.names, self.condition)}", self.id
                )

    def after_rent(self, game: Game, rent: Rent) -> Flow[None]:
        original = next((each for each in _schizoids(game) if not each.copy), None)
        collecting = [each for each in _schizoids(game) if each.holder == rent.collector]
        if not rent.paid or original is None or not collecting or collecting[0] is not self:
            return
        answer = yield from game.ask(self._invitation(game, rent.payer))
        if isinstance(answer, UseSchizoid) and answer.question:
            truth = answer.question.holds(game.state, original.condition)
            game.emit(ConditionProbed(rent.payer, answer.question, truth, rule=self.id))

    def _invitation(self, game: Game, payer: int) -> Prompt:
        schema = fields(question=schema_of(ConditionProbe))
        probes = [UsesKind(kind) for kind in get_args(Kind)]
        options = [*(self.option(probe.tell(game.names), schema, question=probe) for probe in probes), NO]
        text, check = "Ask a question about the secret way to win?", partial(_check_question, game)
        return question(payer, "response", self.id, text, options, PASS, check, about=self.holder)

    def confirms(self, game: Game, seat: int, fact: Fact) -> bool:
        asked = seat == self.holder and bool(self.condition)
        return asked and isinstance(fact, AboutCondition) and fact.question.holds(game.state, self.condition)

    def on_gained(self, game: Game) -> None:
        if not self.copy:
            game.emit(SecretLearned(self.holder, self.id, seen_by=(self.holder,), rule=self.id))

    def shown_to(self, seats: Sequence[int]) -> Self:
        return self if self.holder in seats else replace(self, condition=())


def _schizoids(game: Game) -> list[Schizoid]:
    return [power for power in game.state.powers if isinstance(power, Schizoid)]


def _check_question(game: Game, command: UseSchizoid) -> None:
    if command.question is None:
        raise Invalid("Give a `question` about the condition.", rule="schizoid")
    command.question.check(game.state)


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
