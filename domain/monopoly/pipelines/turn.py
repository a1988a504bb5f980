"""G14: the top loop. It rests at T4, T6 and T8, where the state says all that there is to say."""

from collections.abc import Iterable

import msgspec

from domain.kernel import Answer, Ask, Command, Flow, Option, Phrase, Prompt, phrase
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.contexts import Moment, Succession
from domain.monopoly.hooks.game import NOTHING
from domain.monopoly.model.commands import EndTurn, PayBail, Roll, UseJailCard
from domain.monopoly.model.events.turns import TurnBegan
from domain.monopoly.pipelines import bankruptcy, interval, jail, managing, roll, trade

ROLL, END_TURN = Roll(), EndTurn()
_USUAL = {
    "roll": Option(phrase("turn.roll", "Roll"), ROLL),
    "end_turn": Option(phrase("turn.end", "End turn"), END_TURN),
}
_LEAVING_JAIL = {PayBail, UseJailCard}
_ANSWERS = {"roll": {Roll, *_LEAVING_JAIL, *managing.COMMANDS}, "end_turn": {EndTurn, *managing.COMMANDS}}


def play(game: Game) -> Flow[None]:
    while True:
        if chore := _chore(game):
            yield from chore
        elif answer := (yield from game.answer_or_rework(_prompts(game), rest=True)):
            yield from _carry_out(game, answer)


def _chore(game: Game) -> Flow[None] | None:
    """Something to do that needs no question to start it. The game rests only when there is none."""
    state, players = game.state, game.players
    for player in players:
        if player.resigned and not player.bankrupt:
            return bankruptcy.go_bankrupt(game, players.index(player), None)
    for offer in state.offers:
        if closing := trade.closing(game, offer):
            return closing
    if state.turn.phase == "interval":
        return None if state.turn.managing else _end_interval(game)
    return _end_turn(game) if players[state.turn.seat].bankrupt else None


def _prompts(game: Game) -> list[Prompt]:
    turn = game.state.turn
    prompts: list[Prompt]
    if turn.phase == "interval":
        prompts = [interval.IntervalPrompt(game, seat) for seat in turn.managing]
    else:
        prompts = [TurnPrompt(game, turn.seat, "roll" if turn.phase == "roll" else "end_turn")]
    for offer in game.state.offers:
        prompts += trade.prompts(game, offer)
    return prompts


def _carry_out(game: Game, answer: Answer) -> Flow[None]:
    prompt, command = answer.prompt, answer.command
    if type(command) is Roll:
        return (
            _roll_in_jail(game, prompt) if game.players[prompt.seat].in_jail else roll.roll(game, prompt.seat)
        )
    if type(command) is EndTurn:
        return _end_turn(game)
    if type(command) in _LEAVING_JAIL:
        return jail.leave(game, prompt.seat, command)
    if isinstance(prompt, trade.OfferPrompt):
        return trade.answer(game, prompt.offer, prompt.seat, command)
    if isinstance(prompt, interval.IntervalPrompt):
        return interval.carry_out(game, prompt.seat, command)
    return managing.carry_out(game, prompt.seat, command)


def _roll_in_jail(game: Game, prompt: Prompt) -> Flow[None]:
    if (yield from jail.stay(game, prompt)):
        yield from roll.roll(game, prompt.seat)


def _end_turn(game: Game) -> Flow[None]:
    """T7 and T8."""
    turn = game.state.turn
    ending = Moment(turn.seat)
    yield from game.step(Hooks.after_turn, ending)
    if ending.stop:
        yield from _begin(game, turn.seat, turn.round, scheduled=False)
    elif seats := interval.wanted_by(game):
        yield from interval.start(game, seats)
    else:
        yield from next_turn(game)


def _end_interval(game: Game) -> Flow[None]:
    interval.close(game)
    yield from next_turn(game)


def next_turn(game: Game) -> Flow[None]:
    """T1."""
    state, turn = game.state, game.state.turn
    first = turn.seat + 1 if turn.number else turn.seat
    waiting = state.in_order_from(first, without=turn.played) if turn.number else []
    if not waiting and turn.round == game.options.max_rounds:
        bankruptcy.end_on_worth(game)
    candidates = waiting or state.in_order_from(first)
    seat = candidates[0]
    if game.listeners[Hooks.pick_next]:
        succession = Succession(seat, candidates)
        yield from game.step(Hooks.pick_next, succession)
        seat = succession.seat
    yield from _begin(game, seat, turn.round + (not waiting), scheduled=True)


def _begin(game: Game, seat: int, round_number: int, *, scheduled: bool) -> Iterable[Ask]:
    """T2 and T3."""
    game.emit(TurnBegan(seat, round_number, scheduled, rule="G14"))
    return game.step(Hooks.on_turn, Moment(seat)) if game.listeners[Hooks.on_turn] else NOTHING


class TurnPrompt(msgspec.Struct, Prompt, eq=False, gc=False):
    """T4, of kind "roll", and T6, of kind "end_turn". A struct is quicker to make, and most prompts are these."""

    game: Game
    seat: int
    kind: str

    clock = "turn"

    @property
    def step(self) -> str:  # type: ignore[override]
        turn = self.game.state.turn
        return f"{turn.phase}{turn.number}.{turn.rolls}"

    def phrase(self) -> Phrase:
        if self.kind == "end_turn":
            return phrase("turn.question_end", "Manage your property, or end your turn.")
        if self.game.players[self.seat].in_jail:
            return self.game.phrase(
                "turn.question_jail", "You are in Jail: roll for doubles, or buy your way out."
            )
        return (
            phrase("turn.question_doubles", "Doubles: roll again.")
            if self.game.state.turn.doubles
            else phrase("turn.question_roll", "Your turn: roll the dice.")
        )

    def options(self) -> Iterable[Option]:
        yield _USUAL[self.kind]
        if self.kind == "roll" and self.game.players[self.seat].in_jail:
            yield from jail.ways_out(self.game)
        yield from managing.options(self.game, self)

    def default(self) -> Command:
        return ROLL if self.kind == "roll" else END_TURN

    def takes(self, command: Command) -> bool:
        return type(command) in _ANSWERS[self.kind]

    def check(self, command: Command) -> None:
        if type(command) in managing.COMMANDS:
            managing.check(self.game, self.seat, command)
        elif type(command) in _LEAVING_JAIL:
            jail.check_leaving(self.game, self.seat, command)
