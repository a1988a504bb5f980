"""A record while it is being decided."""

from functools import lru_cache
from typing import Any

from domain.kernel import Command, Event, FairChance, Match, Move, Options, Refusal
from domain.kernel.chance import Script, chance_key
from domain.kernel.match import Correct, LastRound
from domain.table import standing
from domain.table.absence_events import TimeBankUsed
from domain.table.chance_relay import draw_from
from domain.table.clocks import Clocks
from domain.table.events import GameClosing, GameFinished, TableEvent
from domain.table.history import close, ruleset_of, scenario_of
from domain.table.positions import Position
from domain.table.record import Private, Record
from domain.table.rules import TableRules, table_rules
from domain.table.signature import Signature
from domain.table.state import TableState
from domain.table.time_limit import TimeCalled, milliseconds_left
from domain.table.vote_events import CorrectionSettled

_known_key = lru_cache(maxsize=1024)(chance_key)


class Draft:
    """Collects events and moves. They take effect at once, so every refusal must come before the first."""

    def __init__(self, state: TableState, match: Match, seat: int | None, command: Command, now: int) -> None:
        self.state = state
        self.match = match
        self.seat = seat
        self.command = command
        self.seq = state.seq + 1
        self.time = max(now, state.time)
        self.parent = state.seq
        self.prompt: str | None = None
        self.secret = False
        self.holding: tuple[int, ...] = ()
        self.private: Private | None = None
        self.signature: Signature | None = None
        self.clocks = Clocks(state, match.waiting.prompts, self.time)
        self._events: list[Event] = []
        self._moves: list[Move] = []
        self._chance: FairChance | None = None

    @property
    def options(self) -> Options:
        options: Options = self.match.game.options
        return options

    @property
    def rules(self) -> TableRules:
        return table_rules(ruleset_of(self.state))

    @property
    def has_moves(self) -> bool:
        return bool(self._moves)

    def hold(self, seats: tuple[int, ...]) -> None:
        """The command counts for all these seats."""
        self.holding = seats if len(seats) > 1 else ()

    def jump(self, position: Position, *, keep_deadlines: bool = False) -> None:
        """Carry on from an earlier position. Its prompts get fresh ids."""
        self.match, self.parent = position.match, position.state.seq
        if keep_deadlines:
            self.clocks.go_back(position.state, position.match.prompts, self.state.played_by(self.time))
        else:
            self.clocks.forget()

    def emit(self, event: Event) -> None:
        if isinstance(event, TableEvent):
            event.apply(self.state)
        self._events.append(event)

    def play(self, move: Move) -> None:
        """Feed one move to the rules, which may refuse it."""
        answered = None if move.prompt is None else self.match.waiting.prompts[move.prompt]
        self._chance = self._chance or self._fair_chance()
        draw_from(self._chance, self.match)
        out_of_time = milliseconds_left(self.state, self.options, self.time) == 0
        moves = [Move(move.seat, None, LastRound()), move] if out_of_time else [move]
        for each in moves:
            self.match.make(each)
        if out_of_time and not self.state.time_called:
            self.emit(TimeCalled(rule="clock"))
        if answered:
            self.clocks.retire(answered)
        self._moves += moves
        self._events += self.match.take_events()

    def settle(self) -> None:
        """Do all that needs nobody's answer: corrections once the game is at rest, and standing answers."""
        while self.state.status == "playing":
            if self.state.corrections and (self.match.at_rest or self.match.ending):
                self._correct(self.state.corrections[0])
            elif move := self._standing_answer():
                self.play(move)
            else:
                return

    def finish(self, winners: tuple[int, ...], *, abandoned: bool = False) -> None:
        self.emit(GameFinished(winners, abandoned, self.state.seed.hex(), rule="table"))

    def record(self) -> Record:
        """Close the draft, and fold it into the table's state."""
        state, match = self.state, self.match
        for seat, used in self.clocks.drawn.items() if state.status != "finished" else ():
            self.emit(TimeBankUsed(seat, used, rule="clock"))
        if match.ending and state.status in ("playing", "paused") and not state.ballot:
            if self.options.closing_seconds and state.people:
                self.emit(GameClosing(match.ending.winners, rule="table"))
            else:
                self.finish(match.ending.winners)
        if state.status == "closing" and not state.yet_to_accept:
            self.finish(state.winners)
        prompts = () if state.status in ("waiting", "finished") else match.waiting.prompts
        record = Record(
            seq=self.seq,
            time=self.time,
            seat=self.seat,
            holding=self.holding,
            command=self.command,
            secret=self.secret,
            prompt=self.prompt,
            events=tuple(self._events),
            prompts=self.clocks.set(prompts, self.seq, state.clock_time(self.time), self.options),
            parent=self.parent,
            rest=match.at_rest,
            counter=state.counter,
            draws=tuple(self._chance.take_draws()) if self._chance else (),
            moves=tuple(self._moves),
            private=self.private,
            signature=self.signature,
        )
        close(state, record)
        return record

    def _correct(self, correction: dict[str, Any]) -> None:
        made = self.match.at_rest
        try:
            if made:
                self.play(Move(None, None, Correct(correction)))
        except Refusal:
            made = False
        self.emit(CorrectionSettled(made, rule="dispute"))

    def _standing_answer(self) -> Move | None:
        for index, prompt in enumerate(self.match.waiting.prompts):
            if command := standing.reply(self.state, self.match.game, prompt):
                return Move(prompt.seat, index, command)
        return None

    def _fair_chance(self) -> FairChance:
        state = self.state
        key = _known_key(state.seed, tuple([seat.entropy for seat in state.seats]))
        return FairChance(key, state.counter, self._script_left())

    def _script_left(self) -> Script:
        if self.state.scenario is None:
            return {}
        script = ruleset_of(self.state).script(scenario_of(self.state))
        return {what: outcomes[self.state.scripted.get(what, 0) :] for what, outcomes in script.items()}
