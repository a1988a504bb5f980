"""Pig, the dice game, with just enough added to use all of a table: questions, secrets and corrections.

Roll to add to the pot, or hold to bank it; a 1 loses the pot. After a 6 everyone else may cheer.
Unasked, a player may hide a number, show it, or give a point away.
"""

from typing import ClassVar

import msgspec

from domain.kernel import (
    Ask,
    Command,
    Correction,
    Event,
    Game,
    Illegal,
    Option,
    Options,
    Pass,
    Question,
    Ruleset,
    Seconds,
    Secret,
    StandingAnswer,
)


class State(msgspec.Struct):
    scores: list[int]
    hidden: list[int | None]
    out: list[int] = []
    pot: int = 0
    turn: int = 0
    rolls: int = 0


class View(msgspec.Struct):
    scores: list[int]
    hidden: list[int | None]
    out: list[int]
    pot: int
    turn: int


class PigOptions(Options, frozen=True, kw_only=True):
    turn_seconds: Seconds | None = 60
    answer_seconds: Seconds | None = 30
    target: int = 30


class Scenario(msgspec.Struct, forbid_unknown_fields=True):
    dice: list[int] = []


class Points(Correction, frozen=True):
    seat: int
    add: int

    def tell(self, names):
        return f"{names[self.seat]} scores {self.add}"


class Roll(Command, frozen=True, tag="roll"): ...


class Hold(Command, frozen=True, tag="hold"): ...


class Cheer(Command, frozen=True, tag="cheer"): ...


class Resign(Command, frozen=True, tag="resign"): ...


class Show(Command, frozen=True, tag="show"): ...


class Hide(Command, frozen=True, tag="hide"):
    number: int


class Give(Command, frozen=True, tag="give"):
    seat: int


class Rolled(Event, frozen=True, tag="dice_rolled"):
    seat: int
    dice: tuple[int, ...]

    def apply(self, state):
        state.pot = 0 if self.dice == (1,) else state.pot + self.dice[0]
        state.rolls += 1

    def tell(self, names):
        return f"{names[self.seat]} rolls {self.dice[0]}."


class Scored(Event, frozen=True, tag="scored"):
    seat: int
    amount: int

    def apply(self, state):
        state.scores[self.seat] += self.amount

    def tell(self, names):
        return f"{names[self.seat]} scores {self.amount}."


class TurnEnded(Event, frozen=True, tag="turn_ended"):
    def apply(self, state):
        state.pot, state.turn = 0, state.turn + 1

    def tell(self, names):
        return "The turn ends."


class Resigned(Event, frozen=True, tag="resigned"):
    seat: int

    def apply(self, state):
        state.out.append(self.seat)

    def puts_out(self):
        return self.seat

    def tell(self, names):
        return f"{names[self.seat]} resigns."


class Hid(Secret, frozen=True, tag="hid"):
    seat: int
    number: int

    def apply(self, state):
        state.hidden[self.seat] = self.number

    def tell(self, names):
        return f"{names[self.seat]} hides {self.number}."


class Shown(Event, frozen=True, tag="shown"):
    discloses: ClassVar[bool] = True
    seat: int
    number: int | None

    def tell(self, names):
        return f"{names[self.seat]} was hiding {self.number}."


class PigGame(Game):
    def begin(self, scenario):
        yield from ()

    def play(self):
        state = self.state
        while True:
            seat = state.turn % len(state.scores)
            options = [Option("Roll", Roll()), Option("Hold", Hold()), Option("Resign", Resign())]
            prompt = Question(seat, "turn", "Roll or hold?", options, Hold())
            prompt.clock, prompt.step = "turn", f"{state.turn}:{state.rolls}"
            if answer := (yield Ask([prompt], rest=True)):
                yield from self._take_turn(seat, answer.command)

    def _take_turn(self, seat, command):
        if command == Roll():
            die = self.chance.die()
            self.emit(Rolled(seat, (die,), rule="P1"))
            if die == 6:
                yield from self._cheer(seat)
            if die != 1:
                return
        elif command == Hold():
            self.emit(Scored(seat, self.state.pot, rule="P2"))
        else:
            self.emit(Resigned(seat, rule="P4"))
        if self.state.scores[seat] >= self.options.target:
            self.end([seat], "the target is reached", "P2")
        if len(self._playing()) == 1:
            self.end(self._playing(), "the others resigned", "P4")
        self.emit(TurnEnded(rule="P2"))
        while not self.in_play(self.state.turn % len(self.state.scores)):
            self.emit(TurnEnded(rule="P4"))

    def _cheer(self, roller):
        options = [Option("Cheer", Cheer()), Option("Pass", Pass())]
        others = [seat for seat in self._playing() if seat != roller]
        asked = [Question(seat, "cheer", "Cheer?", options, Pass(), about=roller) for seat in others]
        for seat, command in (yield from self.ask_all(asked)).items():
            if command == Cheer():
                self.emit(Scored(seat, 1, rule="P3"))

    def _playing(self):
        return [seat for seat in range(len(self.state.scores)) if self.in_play(seat)]

    def view(self, seats):
        state = self.state
        hidden = [number if seat in seats else None for seat, number in enumerate(state.hidden)]
        return View(state.scores, hidden, state.out, state.pot, state.turn)

    def round(self):
        return self.state.turn // len(self.state.scores) + 1

    def in_play(self, seat):
        return seat not in self.state.out

    def actions(self, seat, waiting):
        return [Option("Hide 7", Hide(7)), Option("Show", Show())]

    def act(self, seat, command, waiting):
        match command:
            case Hide():
                return self._emit(Hid(seat, command.number, seen_by=(seat,), rule="P5"))
            case Show():
                return self._emit(Shown(seat, self.state.hidden[seat], rule="P5"))
            case Give():
                return self._offer(seat, command.seat)
        return None

    def _offer(self, seat, other):
        options = [Option("Cheer", Cheer()), Option("Pass", Pass())]
        if (yield from self.ask(Question(other, "gift", "Take a point?", options, Pass()))) == Cheer():
            yield from self._emit(Scored(seat, -1, rule="P6"), Scored(other, 1, rule="P6"))

    def is_secret(self, command):
        return isinstance(command, Hide)

    def check_correction(self, correction):
        if self.state.scores[correction.seat] + correction.add < 0:
            raise Illegal("A score cannot go below 0.")

    def correct(self, correction):
        return self._emit(Scored(correction.seat, correction.add, rule="correction"))

    def _emit(self, *events):
        for event in events:
            self.emit(event)
        yield from ()


class Pig(Ruleset):
    id, version, name, seats = "pig", 1, "Pig", range(2, 5)
    game, state, view, options, scenario, correction = PigGame, State, View, PigOptions, Scenario, Points
    events = (Rolled, Scored, TurnEnded, Resigned, Hid, Shown)
    commands = (Roll, Hold, Cheer, Pass, Resign, Hide, Show, Give)
    standing_answers = {"cheer": ("cheer", "pass")}
    recommended_answers = (StandingAnswer("cheer", "pass"),)

    def initial_state(self, seats, options):
        return State([0] * seats, [None] * seats)

    def script(self, scenario):
        return {"dice": scenario.dice}

    def sketch(self, view, names):
        return "\n".join(f"{name} has {score}" for name, score in zip(names, view.scores, strict=True))
