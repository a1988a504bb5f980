"""A game of Monopoly as pipelines and powers see it: the state, and the way to each hook."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from domain import kernel
from domain.kernel import Answer, Ask, Chance, Command, Event, Flow, Illegal, Names, Prompt, Question, Words
from domain.monopoly.hooks.contexts import Asking, Chain, Context, Decision, Handling, Moment, Number, Sum
from domain.monopoly.hooks.hooks import Hooks, Step
from domain.monopoly.hooks.house_rule import chosen_house_rules
from domain.monopoly.hooks.wiring import Wiring
from domain.monopoly.model.own_board import board_named
from domain.monopoly.model.settings import MonopolyOptions, PowersOptions
from domain.monopoly.model.state import Player, State
from domain.monopoly.model.words import Wording
from domain.monopoly.model.working import Basis, Change

C = TypeVar("C", bound=Context)
R = TypeVar("R")
P = ParamSpec("P")

NOTHING: Iterable[Ask] = iter(())
"""A step at which nobody acts. Unlike `()`, it needs no new iterator each time."""


class Game(kernel.Game[State]):
    options: MonopolyOptions

    def __init__(self, state: State, options: MonopolyOptions, names: Names, chance: Chance) -> None:
        self.board = self.lexicon = board_named(state.rules, options.board)
        super().__init__(state, options, Wording(names, self.board), chance)
        self.players: list[Player] = state.players
        self.rules = state.rules
        self.house_rules = chosen_house_rules(self.rules, options)
        self.chain = Chain(())
        self.open_debts = 0
        self._wiring = Wiring(state, self.house_rules)
        self.listeners = self._wiring.listeners
        """The powers, effects and house rules that override a hook, in its order."""
        self.heeded = self._wiring.heeded
        """The hooks that have any, for passing over several steps at once."""

    def emit(self, event: Event) -> None:
        state, wiring = self.state, self._wiring
        event.apply(state)
        self.events.append(event)
        if state.powers is not wiring.powers or state.effects is not wiring.effects:
            wiring.follow(state)

    def step(self, hook: Callable[[Hooks, "Game", C], Step], context: C) -> Iterable[Ask]:
        """Give each listener its turn at a step, until one stops it.

        Steps that come every turn look at `listeners` first, which spares them the call.
        """
        listeners = self.listeners[hook]
        if not listeners or context.stop:
            return NOTHING
        if len(listeners) == 1:
            return getattr(listeners[0], hook.__name__)(self, context) or NOTHING
        return self._in_turn(hook, listeners, context)

    def _in_turn(self, hook: Callable[..., Step], listeners: Sequence[Any], context: Context) -> Flow[None]:
        for listener in listeners:
            if not context.stop and self.has(listener):
                yield from getattr(listener, hook.__name__)(self, context) or NOTHING

    def has(self, power_or_effect: Hooks) -> bool:
        """Whether it is still in the game."""
        return id(power_or_effect) in self._wiring.present

    def query(
        self, hook: Callable[Concatenate[Hooks, "Game", P], R], *args: P.args, **kwargs: P.kwargs
    ) -> list[R]:
        """What each listener says."""
        answers = []
        for listener in self.listeners[hook]:
            answers.append(getattr(listener, hook.__name__)(self, *args, **kwargs))
        return answers

    # The common steps and queries

    def declare(self, decision: Decision) -> Flow[bool]:
        """Whether a decision stands once the others have heard it."""
        yield from self.step(Hooks.on_decision, decision)
        return not decision.stop

    def number(self, seat: int, what: str, value: int, low: int = 0, high: int | None = None) -> Flow[int]:
        if not self.listeners[Hooks.adjust_number]:
            return value
        number = Number(seat, what, value, low, high)
        yield from self.step(Hooks.adjust_number, number)
        return number.value

    def reckon(
        self, due: Sum, basis: Basis, amount: int, rule: str, count: int | None = None, how: Change = "set"
    ) -> None:
        """Take a step towards a base sum, and note it if these rules show that working."""
        if self.rules.sums_show_their_base:
            due.reckon(basis, amount, rule, count, how)
        else:
            due.amount = amount

    def settled(self) -> Iterable[Ask]:
        if self.open_debts or not self.listeners[Hooks.on_settled]:
            return NOTHING
        return self.step(Hooks.on_settled, Moment(self.state.turn.seat))

    def start_chain(self) -> None:
        self.chain = Chain([player.position for player in self.players])

    def skips(self, seat: int, square: int) -> bool:
        return bool(self.listeners[Hooks.skips]) and any(self.query(Hooks.skips, seat, square))

    def lock(self, square: int, handling: Handling) -> Words | None:
        for effect in self.listeners[Hooks.locks]:
            if reason := effect.locks(self, square, handling):
                return cast(Words, reason)
        return None

    def check_unlocked(self, square: int, handling: Handling) -> None:
        for effect in self.listeners[Hooks.locks]:
            if reason := effect.locks(self, square, handling):
                raise Illegal(reason, rule=effect.rule)

    def in_play(self, seat: int) -> bool:
        return not self.players[seat].bankrupt

    def is_playing(self, seat: int) -> bool:
        """Whether it is this player's own turn, T2 to T6."""
        return self.state.turn.seat == seat and self.state.turn.phase in ("roll", "end")

    def round(self) -> int:
        return self.state.turn.round

    # Prompt filters

    def forbid(self, prompt: Prompt, command: Command) -> None:
        for listener in self.listeners[Hooks.forbid]:
            listener.forbid(self, prompt, command)

    def forbids(self, prompt: Prompt, command: Command) -> bool:
        try:
            self.forbid(prompt, command)
        except Illegal:
            return True
        return False

    def forced(self, prompts: Sequence[Prompt]) -> Answer | None:
        for prompt in prompts:
            if self.players[prompt.seat].resigned or (self.listeners[Hooks.forbid] and self._is_moot(prompt)):
                return Answer(prompt, self.default(prompt))
        return None

    def _is_moot(self, prompt: Prompt) -> bool:
        """Whether what is forbidden leaves nothing to choose."""
        if not isinstance(prompt, Question):
            return False
        commands = [option.command for option in prompt.options()]
        left = [command for command in commands if not self.forbids(prompt, command)]
        return len(left) < len(commands) and len(left) <= 1

    def answer_or_rework(self, prompts: Sequence[Prompt], *, rest: bool = False) -> Flow[Answer | None]:
        if self.listeners[Hooks.before_question]:
            for prompt in prompts:
                asking = Asking(prompt)
                yield from self.step(Hooks.before_question, asking)
                if asking.stop:
                    return None if asking.answer is None else Answer(prompt, asking.answer)
        return self.forced(prompts) or (yield Ask(prompts, rest))

    @property
    def power_options(self) -> PowersOptions:
        return cast(PowersOptions, self.options)
