"""T8: the interval between turns, in which everyone may manage."""

from collections.abc import Iterable, Sequence

from domain.kernel import Command, Flow, Option, Pass, Phrase, Prompt, phrase
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.contexts import Interval
from domain.monopoly.model.commands import OfferTrade
from domain.monopoly.model.events.property import OfferClosed
from domain.monopoly.model.events.turns import IntervalJoined, IntervalOpened, IntervalPassed
from domain.monopoly.pipelines import managing, trade, trade_terms


def wanted_by(game: Game) -> list[int]:
    """Those who have raised a hand or owe an answer."""
    owing, wanting = [], []
    for offer in game.state.offers:
        owing += trade.owing(game, offer)
    for seat, player in enumerate(game.players):
        if (player.raises_hand != "never" or seat in owing) and not player.bankrupt:
            wanting.append(seat)
    return wanting


def start(game: Game, seats: Sequence[int]) -> Flow[None]:
    interval = Interval()
    yield from game.step(Hooks.open_interval, interval)
    game.emit(IntervalOpened(tuple(seats), interval.limit, rule="G14"))


def join(game: Game, seat: int) -> None:
    """If an interval is open, have it wait for this player."""
    turn = game.state.turn
    if turn.phase == "interval" and seat not in turn.managing:
        game.emit(IntervalJoined(seat, rule="G14"))


def carry_out(game: Game, seat: int, command: Command) -> Flow[None]:
    if isinstance(command, Pass):
        game.emit(IntervalPassed(seat, rule="G14"))
        return
    join(game, seat)
    offers = game.state.serial
    yield from managing.carry_out(game, seat, command)
    if isinstance(command, OfferTrade) and game.state.serial > offers:
        for party in trade_terms.parties(command.transfers):
            join(game, party)


def close(game: Game) -> None:
    for offer in game.state.offers:
        game.emit(OfferClosed(offer.id, "lapsed", None, rule="G14"))


class IntervalPrompt(Prompt):
    kind = "interval"
    clock = "interval"

    def __init__(self, game: Game, seat: int) -> None:
        self.game, self.seat = game, seat
        self.seconds = game.state.turn.interval_limit
        self.step = f"interval{game.state.turn.number}"

    def phrase(self) -> Phrase:
        return phrase(
            "interval.question", "Between turns: build, mortgage or trade, and pass when you are done."
        )

    def options(self) -> Iterable[Option]:
        yield Option(phrase("interval.done", "Done"), Pass())
        yield from managing.options(self.game, self)

    def default(self) -> Command:
        return Pass()

    def takes(self, command: Command) -> bool:
        return type(command) is Pass or type(command) in managing.COMMANDS

    def check(self, command: Command) -> None:
        managing.check(self.game, self.seat, command)
