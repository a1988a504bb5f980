"""A game in progress: its state, and the few things that rules can do to it."""

from collections.abc import Callable, Container, Iterable, Sequence
from typing import Any, Generic, NoReturn, TypeVar

import msgspec

from domain.kernel.chance import Chance
from domain.kernel.commands import Command
from domain.kernel.errors import Illegal, Refusal
from domain.kernel.events import Event, Names
from domain.kernel.phrases import PLAIN, Lexicon, Phrase, phrase
from domain.kernel.prompts import Answer, Ask, Flow, Option, Preview, Prompt
from domain.kernel.words import listed

State = TypeVar("State", bound=msgspec.Struct)


class GameEnded(Event, frozen=True, tag="game_ended"):
    """The rules have ended the game."""

    winners: tuple[int, ...]
    reason: str

    def tell(self, names: Names) -> str:
        if not self.winners:
            return f"The game is over, and nobody wins: {self.reason}."
        verb = "wins" if len(self.winners) == 1 else "win"
        return f"{listed(names[seat] for seat in self.winners)} {verb}: {self.reason}."


class Said(Event, frozen=True, tag="said"):
    """A chat message that reached the table."""

    seat: int
    message: str

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]}: {self.message}"


class GameOver(Exception):
    """Unwinds every flow. Nothing else does, and no flow emits in `finally`."""


class Correction(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A change of position that a dispute may propose. A ruleset that has them subclasses this."""

    def tell(self, names: Names) -> str:
        """The change in words, for those who vote on it."""
        raise NotImplementedError


class Game(Generic[State]):
    """A ruleset subclasses this. All that lasts beyond a rest is in `state`, which only events change."""

    resignation: Command | None = None
    """The unasked action by which a seat leaves the game. Without one, an absent seat cannot be made to forfeit."""
    sure_actions: Container[type[Command]] = ()
    """Those that are legal whenever `actions` lists them, so that a view need not try them out."""
    lexicon: Lexicon = PLAIN

    def __init__(self, state: State, options: Any, names: Names, chance: Chance) -> None:
        self.state = state
        self.options = options
        self.names = names
        self.chance = chance
        self.events: list[Event] = []

    # What a ruleset supplies

    def begin(self, scenario: Any) -> Flow[None]:
        """Set the game up. It may ask questions."""
        raise NotImplementedError

    def play(self) -> Flow[None]:
        """The top loop. It yields `Ask(rest=True)`, and entering it emits and draws nothing."""
        raise NotImplementedError

    def view(self, seats: Sequence[int]) -> msgspec.Struct:
        """The state as whoever holds these seats may see it. A spectator holds none, and the arbiter `ARBITER`."""
        raise NotImplementedError

    def round(self) -> int:
        raise NotImplementedError

    def in_play(self, seat: int) -> bool:
        return True

    def worth(self, seat: int) -> int:
        """How well a seat is doing, by the game's own measure and from public facts alone. More is better."""
        return 0

    def leaders(self) -> tuple[int, ...]:
        """Who would win if the game were scored as it stands."""
        worths = {seat: self.worth(seat) for seat in range(len(self.names)) if self.in_play(seat)}
        return tuple(seat for seat, worth in worths.items() if worth == max(worths.values()))

    def actions(self, seat: int, waiting: Ask) -> Iterable[Option]:
        """What this seat might do unasked. Those that `act` refuses are left out for the reader."""
        return ()

    def act(self, seat: int, command: Command, waiting: Ask) -> Flow[None] | None:
        """The flow of an unasked action, to run above the waiting one; None if this is no such action.

        An illegal one is refused here. The flow itself does nothing until it is run.
        """
        return None

    def is_secret(self, command: Command) -> bool:
        """Whether an unasked action is hidden from the other seats."""
        return False

    def hear(self, seat: int, text: str, waiting: Ask) -> Flow[None] | None:
        """A flow that decides what becomes of a chat message, and emits `Said` if it gets through."""
        return None

    def gags(self, seat: int) -> bool:
        """Whether all that this seat types is for the arbiter alone. Without an arbiter, `hear` refuses its chat."""
        return False

    def arbiter_actions(self) -> Iterable[Option]:
        """What the rules leave to the arbiter just now. Play never waits for it."""
        return ()

    def arbitrate(self, command: Command) -> Flow[None] | None:
        """As `act`, for the arbiter."""
        return None

    def check_correction(self, correction: Any) -> None:
        """Refuse a correction that could not be made to this position."""
        raise Illegal(
            phrase(
                "correction.none_in_this_game", "This game has no corrections; propose going back instead."
            )
        )

    def correct(self, correction: Any) -> Flow[None]:
        """Make a checked correction. The game is at rest."""
        raise NotImplementedError

    def forbid(self, prompt: Prompt, command: Command) -> None:
        """Refuse an answer that the prompt allows but another rule does not."""

    def preview(self, prompt: Prompt, command: Command) -> Preview | None:
        """What a legal answer would do, where that takes working out. It must give no secret away."""
        return None

    def forced(self, prompts: Sequence[Prompt]) -> Answer | None:
        """An answer that the rules give on a seat's behalf, so that it is not asked."""
        return None

    # What rules use

    def phrase(self, code: str, template: str, /, **values: Any) -> Phrase:
        """A phrase whose values may be this game's seats, or of its lexicon's kinds."""
        return Phrase(code, template, values, self.names, self.lexicon)

    def emit(self, event: Event) -> None:
        event.apply(self.state)
        self.events.append(event)

    def emitting(self, event: Event) -> Flow[None]:
        """The flow of an unasked action that is one event."""
        yield from ()
        self.emit(event)

    def end(self, winners: Iterable[int], reason: str, rule: str) -> NoReturn:
        self.emit(GameEnded(tuple(winners), reason, rule=rule))
        raise GameOver

    def ask(self, prompt: Prompt) -> Flow[Command]:
        while True:
            if answer := (yield from self.answer_or_rework([prompt])):
                return answer.command

    def ask_all(
        self, prompts: Sequence[Prompt], until: Callable[[Command], bool] | None = None
    ) -> Flow[dict[int, Command]]:
        """Ask several seats at once, until all have answered or one answer closes the question."""
        answers: dict[int, Command] = {}
        while waiting := [prompt for prompt in prompts if prompt.seat not in answers]:
            if answer := (yield from self.answer_or_rework(waiting)):
                answers[answer.prompt.seat] = answer.command
                if until and until(answer.command):
                    break
        return answers

    def answer_or_rework(self, prompts: Sequence[Prompt], *, rest: bool = False) -> Flow[Answer | None]:
        """One answer, or None if an unasked action has changed the game and the prompts may be stale."""
        return self.forced(prompts) or (yield Ask(prompts, rest))

    # Legal moves

    def check(self, prompt: Prompt, command: Command) -> None:
        if not prompt.takes(command):
            raise Illegal(
                phrase(
                    "command.not_an_answer",
                    "`{command}` does not answer this question: {question}",
                    command=command.type_name(),
                    question=prompt.phrase(),
                )
            )
        prompt.check(command)
        self.forbid(prompt, command)

    def allows(self, prompt: Prompt, command: Command) -> bool:
        try:
            self.check(prompt, command)
        except Refusal:
            return False
        return True

    def allows_unasked(self, seat: int, command: Command, waiting: Ask) -> bool:
        try:
            return self.act(seat, command, waiting) is not None
        except Refusal:
            return False

    def legal_options(self, prompt: Prompt) -> list[Option]:
        return [option for option in prompt.options() if self.allows(prompt, option.command)]

    def default(self, prompt: Prompt) -> Command:
        """The prompt's default or, where another rule forbids that, its first legal option."""
        command = prompt.default()
        if self.allows(prompt, command):
            return command
        return next((option.command for option in self.legal_options(prompt)), command)
