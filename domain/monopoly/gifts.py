"""Trades in which a party gets back next to nothing, judged by the terms offered and the printed prices."""

from collections.abc import Iterator, Sequence

from domain.kernel import Event
from domain.kernel.gifts import Gift
from domain.monopoly.model.board import Board
from domain.monopoly.model.commands import Transfer
from domain.monopoly.model.events.property import OfferClosed, TradeOffered
from domain.monopoly.pipelines.trade_terms import parties

LOPSIDED = 5
"""A party that gives over this many times what it gets has made a gift."""

JAIL_CARD_PRICE, POWER_PRICE = 50, 200


class Trades:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._offers: dict[int, Sequence[Transfer]] = {}

    def __call__(self, event: Event) -> Sequence[Gift]:
        if type(event) is TradeOffered:
            self._offers[event.offer] = event.transfers
        elif type(event) is OfferClosed and event.outcome == "traded":
            return list(self._gifts(self._offers.get(event.offer, ())))
        return ()

    def _gifts(self, transfers: Sequence[Transfer]) -> Iterator[Gift]:
        for seat in parties(transfers):
            gave = sum(self._price(each) for each in transfers if each.giver == seat)
            got = sum(self._price(each) for each in transfers if each.taker == seat)
            if gave > LOPSIDED * got:
                yield Gift(seat, self._board.money(gave), self._board.money(got))

    def _price(self, transfer: Transfer) -> int:
        cards = transfer.jail_cards if isinstance(transfer.jail_cards, int) else len(transfer.jail_cards)
        deeds = sum(self._board[square].price for square in transfer.squares)
        return transfer.cash + deeds + cards * JAIL_CARD_PRICE + len(transfer.powers) * POWER_PRICE
