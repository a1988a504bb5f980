"""`jail_rent: false`: a prisoner collects no rent."""

from typing import Self

from domain.monopoly.hooks import Game, HouseRule
from domain.monopoly.hooks.contexts import Rent
from domain.monopoly.model.board import Board
from domain.monopoly.model.events.money import ChargeWaived
from domain.monopoly.model.settings import MonopolyOptions


class NoJailRent(HouseRule):
    id = "no_jail_rent"

    @classmethod
    def chosen_in(cls, options: MonopolyOptions) -> Self | None:
        return None if options.house_rules.jail_rent else cls()

    def text(self, board: Board) -> str:
        return board.worded("A player who is in Jail collects no rent.")

    def excuse_rent(self, game: Game, rent: Rent) -> None:
        if rent.collector is not None and game.players[rent.collector].in_jail:
            rent.stop = True
            rent.reckon("owner_in_jail", 0, self.id, how="waived")
            game.emit(ChargeWaived(rent.payer, "rent", rent.square, rent.steps, rule=self.id))
