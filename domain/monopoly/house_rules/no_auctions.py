"""`auctions: false`: a deed that nobody buys stays with the Bank."""

from typing import Self

from domain.kernel import Event, Names
from domain.monopoly.hooks import Game, HouseRule
from domain.monopoly.hooks.contexts import Moment
from domain.monopoly.model.board import Board
from domain.monopoly.model.settings import MonopolyOptions
from domain.monopoly.model.words import name


class NoAuctions(HouseRule):
    id = "no_auctions"

    @classmethod
    def chosen_in(cls, options: MonopolyOptions) -> Self | None:
        return None if options.house_rules.auctions else cls()

    def text(self, board: Board) -> str:
        return (
            "A declined deed stays with the Bank, as do those that a bankrupt leaves to it. "
            "The last houses and hotels are still auctioned."
        )

    def before_auction(self, game: Game, moment: Moment) -> None:
        moment.stop = True
        game.emit(DeedUnsold(moment.square, rule=self.id))


class DeedUnsold(Event, frozen=True, tag="deed_unsold"):
    """A deed stays with the Bank, with no auction."""

    square: int

    def tell(self, names: Names) -> str:
        return f"{name(names, self.square)} stays with the Bank: this table holds no auctions."
