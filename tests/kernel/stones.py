"""Ann and Bob take stones from a heap while Cy looks on, with just enough added to use all of the kernel."""

import msgspec

from domain.kernel import (
    Accept,
    Answer,
    Command,
    Event,
    FairChance,
    Game,
    Illegal,
    Match,
    Move,
    Option,
    Options,
    Pass,
    Question,
    Start,
)

NAMES = ("Ann", "Bob", "Cy")
ANN, BOB, CY = range(3)
YES_OR_NO = (Option("Yes", Accept()), Option("No", Pass()))


class Heap(msgspec.Struct):
    stones: int = 0
    seat: int = ANN


class Take(Command, frozen=True, tag="take"):
    count: int


class AskToAdd(Command, frozen=True, tag="ask_to_add"):
    """Unasked: put a stone back, if neither of the others objects."""


class HeapChanged(Event, frozen=True, tag="heap_changed"):
    by: int
    next: int

    def apply(self, state):
        state.stones, state.seat = state.stones + self.by, self.next


class Stones(Game):
    """`banned` commands are forbidden by another rule, and `absent` seats are answered for."""

    banned = absent = ()

    def begin(self, scenario):
        yield from ()
        self.emit(HeapChanged(scenario, ANN, rule="heap"))

    def play(self):
        while True:
            seat = self.state.seat
            options = [Option(str(count), Take(count)) for count in (1, 2, 3) if count <= self.state.stones]
            prompt = Question(
                seat, "take", f"How many of {self.state.stones}?", options, Take(1), rule="take"
            )
            if answer := (yield from self.answer_or_rework([prompt], rest=True)):
                self.emit(HeapChanged(-answer.command.count, 1 - seat, rule="take"))
                if not self.state.stones:
                    self.end([seat], "the last stone is taken", "end")

    def actions(self, seat, waiting):
        return [Option("Add a stone", AskToAdd()), Option("No such action", Pass())]

    def act(self, seat, command, waiting):
        if not isinstance(command, AskToAdd):
            return None
        if not waiting.rest:
            raise Illegal("One request at a time.")
        return self._add(seat)

    def _add(self, seat):
        others = [other for other in range(len(NAMES)) if other != seat]
        prompts = [Question(other, "consent", "Add a stone?", YES_OR_NO, Pass()) for other in others]
        answers = yield from self.ask_all(prompts, until=lambda command: command == Pass())
        if Pass() not in answers.values():
            self.emit(HeapChanged(1, self.state.seat, rule="add"))

    def forbid(self, prompt, command):
        if command in self.banned:
            raise Illegal("That is banned.", rule="ban")

    def forced(self, prompts):
        return next((Answer(each, self.default(each)) for each in prompts if each.seat in self.absent), None)


def resumed(state):
    return Match(Stones(state, Options(), NAMES, FairChance(b"")), started=True)


def heap_of(stones, **rules):
    match = Match(Stones(Heap(), Options(), NAMES, FairChance(b"")), started=False, scenario=stones)
    vars(match.game).update(rules)
    match.make(Move(None, None, Start()))
    return match


def answer(match, seat, command):
    match.make(Move(seat, [prompt.seat for prompt in match.prompts].index(seat), command))


def asked(match):
    return [(prompt.seat, prompt.text()) for prompt in match.prompts]
