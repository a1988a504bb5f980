"""Runs a game's flows. No generator is ever stored: a match is a state at rest plus the moves made since."""

from collections.abc import Iterator
from typing import Any

import msgspec

from domain.kernel.commands import Command
from domain.kernel.errors import Illegal, Refusal
from domain.kernel.events import Event
from domain.kernel.game import Game, GameEnded, GameOver
from domain.kernel.phrases import Phrase, Told, phrase
from domain.kernel.prompts import Answer, Ask, Flow, Option, Prompt
from domain.kernel.stored import read_back

NOBODY = Ask(())


class Start(Command, frozen=True, tag="start"):
    """The last seat has been taken."""


class Hear(Command, frozen=True, tag="hear"):
    """A chat message that the rules want to decide on."""

    text: str


class Correct(Command, frozen=True, tag="correct"):
    """A correction that the table agreed to, as JSON."""

    correction: dict[str, Any]


class LastRound(Command, frozen=True, tag="last_round"):
    """The game's time is used up, so the next move is made as if `max_rounds` were the present round."""


class Move(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """One input to the rules: an answer to open prompt number `prompt`, or else an unasked action."""

    seat: int | None
    prompt: int | None
    command: Command


class Match:
    """A stack of flows: the top loop, and above it any unasked actions that stopped to ask."""

    def __init__(
        self, game: Game[Any], *, started: bool, scenario: Any = None, correction: type[Any] | None = None
    ) -> None:
        self.game = game
        self.waiting = NOBODY
        self.ending: GameEnded | None = None
        self.moves_since_rest = 0
        self._out_of_time = False
        self._scenario = scenario
        self._correction = correction
        self._flows: list[Flow[None]] = []
        if started:
            self._run(game.play())

    @property
    def prompts(self) -> list[Prompt]:
        return list(self.waiting.prompts)

    @property
    def at_rest(self) -> bool:
        return self.waiting.rest and len(self._flows) == 1

    def make(self, move: Move) -> None:
        """Play the move, or refuse it with nothing changed."""
        if type(move.command) is LastRound:
            self._out_of_time = True
            return
        if self._out_of_time:
            self._make_in_last_round(move)
            return
        if move.prompt is None:
            self._run(self._unasked(move.seat, move.command))
        else:
            prompt = self.waiting.prompts[move.prompt]
            command = prompt.meant(move.command)
            try:
                self.game.check(prompt, command)
            except Refusal:
                if command != self.game.default(prompt):
                    raise
            self._resume(Answer(prompt, command))
        self.moves_since_rest = 0 if self.at_rest else self.moves_since_rest + 1

    def take_events(self) -> list[Event]:
        events, self.game.events = self.game.events, []
        return events

    def actions(self, seat: int) -> Iterator[Option]:
        """The unasked actions that this seat may take now."""
        game, waiting = self.game, self.waiting
        for option in game.actions(seat, waiting) if self._flows else ():
            if type(option.command) in game.sure_actions or game.allows_unasked(
                seat, option.command, waiting
            ):
                yield option

    def would_hear(self, seat: int, text: str) -> bool:
        return bool(self._flows) and self.game.hear(seat, text, self.waiting) is not None

    def may_speak(self, seat: int) -> bool:
        try:
            self.would_hear(seat, "")
        except Refusal:
            return False
        return True

    def _make_in_last_round(self, move: Move) -> None:
        """Nothing is remembered, so that an undo or a fork needs no special case."""
        game, options = self.game, self.game.options
        self._out_of_time = False
        game.options = msgspec.structs.replace(options, max_rounds=max(game.round(), 1))
        try:
            self.make(move)
        finally:
            game.options = options

    def _unasked(self, seat: int | None, command: Command) -> Flow[None]:
        if isinstance(command, Start):
            self._flows.append(self.game.play())  # beneath the setup, to start when that is over
            return self.game.begin(self._scenario)
        if isinstance(command, Correct):
            correction = read_back(command.correction, self._correction or dict)
            self.game.check_correction(correction)
            return self.game.correct(correction)
        flow = None
        if seat is None and self._flows:
            flow = self.game.arbitrate(command)
        elif seat is not None and self._flows:
            if isinstance(command, Hear):
                flow = self.game.hear(seat, command.text, self.waiting)
            else:
                flow = self.game.act(seat, command, self.waiting)
        if flow is None:
            raise Illegal(self._not_asked(seat, command), code="not_asked")
        return flow

    def _not_asked(self, seat: int | None, command: Command) -> Phrase:
        if own := [prompt for prompt in self.waiting.prompts if prompt.seat == seat]:
            return phrase(
                "command.not_the_answer",
                "`{command}` does not answer the open question: {question}",
                command=command.type_name(),
                question=own[0].phrase(),
            )
        others = tuple(dict.fromkeys(prompt.seat for prompt in self.waiting.prompts))
        return self.game.phrase(
            "command.not_your_move",
            "You cannot `{command}` now: the game is waiting for {seats}.",
            command=command.type_name(),
            seats=others or Told((), "nobody"),
        )

    def _run(self, flow: Flow[None]) -> None:
        self._flows.append(flow)
        self._resume(None)

    def _resume(self, answer: Answer | None) -> None:
        while True:
            try:
                self.waiting = self._flows[-1].send(answer)
            except StopIteration:
                self._flows.pop()
                answer = None
            except GameOver:
                self.ending = next(e for e in reversed(self.game.events) if isinstance(e, GameEnded))
                self.waiting, self._flows = NOBODY, []
                return
            else:
                return
