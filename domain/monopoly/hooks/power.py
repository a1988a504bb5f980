"""The base of every power. Jail, blocks, lap markers and Zaps are handled here, once."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

import msgspec

from domain.kernel import Ask, Command, Event, Flow, Illegal, Names, Option, Phrase, Question, Words, phrase
from domain.kernel.words import listed, spoken
from domain.monopoly.hooks.contexts import Decision, Fault, Sum
from domain.monopoly.hooks.game import Game
from domain.monopoly.hooks.hooks import Hooks
from domain.monopoly.hooks.questions import NO, PASS, PowerQuestion
from domain.monopoly.model.commands import Use, Zap
from domain.monopoly.model.events.powers import Choices, PowerEnded, PowerMoved, PowerUsed, Zapped
from domain.monopoly.model.rules import Rules
from domain.monopoly.model.state import Held, Placed, State

DECIDING = "deciding"
"""The topic of a question on which a purchase or a bankruptcy hangs. No recommended standing answer covers it."""
ZAP_OPTIONS = (Option(phrase("zap.zap", "Zap it"), Zap()), Option(phrase("zap.pass", "Let it happen"), PASS))


class Effect(Placed, Hooks, kw_only=True):
    """What a power has left behind. Its hooks go on working with no active holder (G6)."""

    rule: ClassVar[str]
    """The power that leaves this effect."""


class Power(Held, Hooks, kw_only=True):
    """A power's fields are its state: they travel with it (G10), and change only through its events."""

    command: ClassVar[type[Use]] = Use
    once_per_lap: ClassVar[bool] = False
    wordless: ClassVar[bool] = False
    """Whether a silenced holder may still choose to use it."""
    needs_four_players: ClassVar[bool] = False
    routine: ClassVar[bool] = False
    """Used so often, for so little, that the recommended standing answers let it pass unless `deciding`."""
    automatic: ClassVar[tuple[str, ...]] = ()
    """Its kinds of prompt whose default is so plainly right that the recommended standing answers give it."""
    automatic_topics: ClassVar[tuple[str | None, ...]] = (None,)
    """Which of its questions of those kinds."""
    needs_reply: ClassVar[bool] = False
    """Whether the player whom it is used on must be able to speak."""
    used_by_command: ClassVar[bool] = False
    """Whether its unasked `use` is a use, rather than a setting."""
    acts_in_secret: ClassVar[bool] = False
    revised_text: ClassVar[str] = ""
    """In a later version's subclass, the paragraphs ("Rule: ...") that replace those of the module's docstring."""
    revised_words: ClassVar[Mapping[str, str]] = {}
    """For a small change to long rulings: the words that go, with those that take their place."""

    def act(self, game: Game, command: Any, waiting: Ask) -> Flow[None] | None:
        """The flow of an unasked `use`, as for `Game.act`."""
        return None

    def on_gained(self, game: Game) -> None:
        """It has a new holder, or has just been copied."""

    def on_end(self, game: Game) -> None:
        """It is about to leave the game."""

    def excuse(self, game: Game, faults: Sequence[Fault], squares: tuple[int, ...]) -> Flow[bool]:
        """Use it for a layout that it `excuses`. Whether that takes effect."""
        return self.use_by_choice(game, squares=squares)

    def needs_speech(self, about: int | None) -> bool:
        return not self.wordless

    def announced(self, command: Any) -> dict[str, Any]:
        """The public choices of a `use` command."""
        choices = {field: getattr(command, field) for field in Choices.__struct_fields__}
        return {field: value for field, value in choices.items() if value is not None}

    # Using it (G5-G8)

    def active(self, game: Game) -> bool:
        player = game.players[self.holder]
        return not (player.in_jail or player.blocked or player.bankrupt) and game.has(self)

    def available(self, game: Game, about: int | None = None) -> bool:
        """Whether its holder could choose to use it."""
        if not self.ready or not self.active(game):
            return False
        return not (game.listeners[Hooks.bars] and any(game.query(Hooks.bars, self, about)))

    def obliged(self, game: Game, about: int | None = None) -> bool:
        """Whether its holder must use it, whatever their standing choice."""
        return any(game.query(Hooks.obliges, self, about))

    def check_available(self, game: Game, about: int | None = None) -> None:
        if not self.active(game):
            raise Illegal(
                game.phrase("power.off", "Your powers are off while you are in Jail or blocked by a Zap."),
                rule="G5",
            )
        for effect in game.listeners[Hooks.bars]:
            if effect.bars(game, self, about):
                raise Illegal(
                    phrase(
                        "power.ruled_out",
                        "That use of {power} is ruled out by {by:power}.",
                        power=self.id,
                        by=effect.rule,
                    ),
                    rule=effect.rule,
                )

    def use(self, game: Game, *, deciding: bool = False, **choices: Any) -> Flow[bool]:
        """A mandatory use, `deciding` if a Zap could undo a purchase or bankrupt. Whether it takes effect."""
        if not self.active(game):
            return False
        announcement = PowerUsed(
            self.holder, self.id, self.copy, Choices(**choices), self.once_per_lap, rule=self.id
        )
        game.emit(announcement)
        return not (yield from _zapped(game, announcement, deciding or game.open_debts > 0))

    def use_on_terms(self, game: Game, terms: Sum, **choices: Any) -> Flow[bool]:
        """A mandatory use that a payer was counting on, so that a Zap lets them choose again."""
        if not self.active(game):
            return False
        used = yield from self.use(game, deciding=self.lacks(game, terms.amount), **choices)
        terms.spoiled |= not used
        return used

    def lacks(self, game: Game, amount: int) -> bool:
        return game.players[self.holder].cash < amount

    def use_by_choice(
        self, game: Game, about: int | None = None, *, deciding: bool = False, **choices: Any
    ) -> Flow[bool]:
        """An optional use that its holder has already decided on."""
        if not self.available(game, about):
            return False
        game.query(Hooks.on_chosen, self, about)
        if self.needs_speech(about) and not (yield from game.declare(Decision(self.holder, "power"))):
            return False
        return (yield from self.use(game, deciding=deciding, seat=about, **choices))

    def offer(
        self,
        game: Game,
        text: Words,
        options: Sequence[Option] | None = None,
        *,
        default: Command = PASS,
        about: int | None = None,
        check: Callable[[Any], None] | None = None,
        facts: Mapping[str, Any] | None = None,
        topic: str | None = None,
    ) -> Flow[Any]:
        """An optional use: ask, announce, let the others Zap. Gives the `use` command if it takes effect."""
        options = [self.option(phrase("yes", "Yes"))] if options is None else options
        if not options or not self.available(game, about):
            return None
        command = yield from self.ask(
            game, text, [*options, NO], default, about=about, check=check, facts=facts, topic=topic
        )
        if not isinstance(command, Use):
            return None
        choices = self.announced(command)
        about = choices.pop("seat", about)
        used = yield from self.use_by_choice(game, about, deciding=topic == DECIDING, **choices)
        return command if used else None

    def choose(self, game: Game, text: Words, options: Sequence[Option]) -> Flow[Any]:
        """A mandatory use with a choice; the first option is the default (G11)."""
        if not options or not self.active(game):
            return None
        command = options[0].command
        if len(options) > 1:
            command = yield from self.ask(game, text, options, command)
        assert isinstance(command, Use)
        return command if (yield from self.use(game, **self.announced(command))) else None

    def ask(
        self, game: Game, text: Words, options: Sequence[Option], default: Command, **details: Any
    ) -> Flow[Any]:
        """Ask the holder, and announce nothing. Each question but the power's main one needs a `topic`."""
        return game.ask(PowerQuestion(self.holder, "power", text, options, default, power=self.id, **details))

    def using(self, **choices: Any) -> Use:
        return self.command(self.id, **choices)

    def option(self, label: Words, schema: Mapping[str, Any] | None = None, **choices: Any) -> Option:
        return Option(label, self.using(**choices), schema)

    # Moving it (G10)

    def hand_to(self, game: Game, seat: int, rule: str, *, lend: bool = False) -> None:
        game.emit(PowerMoved(self.id, self.copy, seat, self.owner if lend else seat, rule=rule))
        self.on_gained(game)

    def end(self, game: Game, rule: str) -> None:
        self.on_end(game)
        game.emit(PowerEnded(self.id, self.copy, rule=rule))


def powers_in(state: State) -> tuple[Power, ...]:
    return state.powers  # type: ignore[return-value]


def own_powers(state: State, seat: int) -> list[Power]:
    """The powers that a player owns and has in hand, alphabetically: those that can be given or taken."""
    own = [power for power in powers_in(state) if power.owner == power.holder == seat and not power.copy]
    return sorted(own, key=lambda power: power.id)


def _zapped(game: Game, use: PowerUsed, deciding: bool) -> Flow[bool]:
    armed = [seat for seat in game.state.others(use.seat) if game.players[seat].zaps]
    if not armed:
        return False

    def text() -> Phrase:
        return game.phrase("zap.question", "{use} Zap it?", use=use)

    facts = msgspec.to_builtins(use.choices)
    topic = DECIDING if deciding and game.rules.zaps_say_when_they_decide else None
    prompts = [
        Question(
            seat, "zap", text, ZAP_OPTIONS, PASS, power=use.power, topic=topic, about=use.seat, facts=facts
        )
        for seat in armed
    ]
    answers = yield from game.ask_all(prompts, until=lambda command: type(command) is Zap)
    last, answer = answers.popitem()
    if type(answer) is Zap:
        game.emit(Zapped(last, use.seat, use.power, rule="G7"))
    return type(answer) is Zap


def power_classes(rules: Rules) -> Mapping[str, type[Power]]:
    return rules.powers  # type: ignore[return-value]


class PowersDealt(Event, frozen=True, tag="powers_dealt"):
    """A player's powers at the start."""

    seat: int
    powers: tuple[str, ...]

    def apply(self, state: State) -> None:
        classes = state.rules.powers
        state.powers += tuple(classes[power](owner=self.seat, holder=self.seat) for power in self.powers)
        state.update_hands()

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} is dealt {listed(map(spoken, self.powers))}."
