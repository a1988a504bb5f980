"""`jackpot`: fines go into a pot, and Free Parking takes it."""

from dataclasses import dataclass
from typing import Self

from domain.kernel import Event, Flow, Names
from domain.monopoly.hooks import Game, HouseRule
from domain.monopoly.hooks.contexts import Landing, Payment, Start
from domain.monopoly.model.board import FREE_PARKING, Board
from domain.monopoly.model.settings import MonopolyOptions
from domain.monopoly.model.state import State
from domain.monopoly.model.words import money
from domain.monopoly.pipelines import payment

FINES = ("tax", "card", "bail")


@dataclass
class Jackpot(HouseRule):
    id = "jackpot"
    seed: int

    @classmethod
    def chosen_in(cls, options: MonopolyOptions) -> Self | None:
        seed = options.house_rules.jackpot
        return None if seed is None else cls(seed)

    def text(self, board: Board) -> str:
        return (
            f"The Bank puts {board.money(self.seed)} in a pot. Taxes, card charges and bail that would reach the "
            f"Bank go there too. Landing on {board.name(FREE_PARKING)} takes it all, and the pot starts again."
        )

    def at_start(self, game: Game, start: Start) -> None:
        game.emit(PotStarted(self.seed, rule=self.id))

    def on_cash_moved(self, game: Game, paid: Payment) -> None:
        if paid.payer is None or paid.reason not in FINES:
            return
        if fine := sum(share.amount for share in paid.shares if share.seat is None):
            game.emit(PotFed(fine, (game.state.pot or 0) + fine, rule=self.id))

    def after_landing(self, game: Game, landing: Landing) -> Flow[None]:
        if landing.square == FREE_PARKING and game.state.pot:
            prize = Payment(None, landing.seat, "jackpot", self.id)
            prize.reckon("pot", game.state.pot, self.id)
            yield from payment.pay(game, prize)
            game.emit(PotStarted(self.seed, rule=self.id))


class PotStarted(Event, frozen=True, tag="pot_started"):
    """The Bank starts the pot: when the game begins, and after each win."""

    pot: int

    def apply(self, state: State) -> None:
        state.pot = self.pot

    def tell(self, names: Names) -> str:
        return f"The Bank starts the pot with {money(names, self.pot)}."


class PotFed(Event, frozen=True, tag="pot_fed"):
    """The Bank's part of the last payment goes into the pot, which then holds `pot`."""

    amount: int
    pot: int

    def apply(self, state: State) -> None:
        state.pot = self.pot

    def tell(self, names: Names) -> str:
        return f"{money(names, self.amount)} goes into the pot, which now holds {money(names, self.pot)}."
