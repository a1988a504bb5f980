"""Nothing comes from nowhere and nothing vanishes. This holds after every command, with powers or without.

A power or effect keeps buildings in a `Stock` field, and an effect holds a card in its `card` field.
A visa tally is not money until it is settled, and is then paid like anything else.
"""

from collections import Counter

import msgspec

from domain.monopoly.house_rules.jackpot import PotFed, PotStarted
from domain.monopoly.house_rules.starting_cash import StartingCashSet
from domain.monopoly.model.board import PROPERTIES
from domain.monopoly.model.cards import DECK_OF
from domain.monopoly.model.editions import US
from domain.monopoly.model.events.money import Paid
from domain.monopoly.model.events.property import DeedMoved
from domain.monopoly.model.events.turns import PlayerPlaced
from domain.monopoly.model.state import Stock


class Books:
    """The Bank's own account of one game. Give `check` each command's new events, from the very first."""

    def __init__(self, seats):
        self.issued = 1500 * seats
        self.pot = 0
        self.banked = 0
        """What the Bank got from the last payment."""
        self.registry = dict.fromkeys(PROPERTIES)

    def check(self, state, events):
        for event in events:
            self._enter(event)
        self._check_money(state)
        self._check_deeds(state)
        _check_cards(state)
        _check_buildings(state)

    def _enter(self, event):
        match event:
            case PlayerPlaced():
                self.issued += event.cash - 1500
            case Paid():
                shares = [(each.seat, each.amount) for each in event.shares] or [(event.payee, event.amount)]
                assert min(amount for _, amount in shares) >= 0, f"a negative sum is paid: {event}"
                self.issued += event.amount if event.payer is None else event.covered
                self.banked = sum(amount for seat, amount in shares if seat is None)
                self.issued -= self.banked
                if event.reason == "jackpot":
                    assert event.steps[0].after == self.pot, f"the pot held {self.pot}: {event}"
            case StartingCashSet():
                self.issued += event.cash - 1500
            case PotStarted():
                self.pot = event.pot
            case PotFed():
                assert event.amount == self.banked, f"the Bank got {self.banked}: {event}"
                self.pot, self.banked = self.pot + event.amount, 0
            case DeedMoved():
                assert self.registry[event.square] == event.giver, f"not the giver's deed: {event}"
                self.registry[event.square] = event.taker

    def _check_money(self, state):
        cash = [player.cash for player in state.players]
        assert sum(cash) == self.issued, f"the players have {cash}, and the Bank has issued {self.issued}"
        assert (state.pot or 0) == self.pot, f"the pot holds {state.pot}, and {self.pot} has gone into it"
        assert min(cash) >= 0, f"someone is overdrawn: {cash}"
        assert not any(player.cash for player in state.players if player.bankrupt), "a bankrupt has cash"

    def _check_deeds(self, state):
        assert {deed.square: deed.owner for deed in state.properties} == self.registry, "a deed has strayed"
        for deed in state.properties:
            if deed.owner is None:
                assert not deed.mortgaged and not deed.buildings, f"the Bank's deed is not clear: {deed}"
            else:
                assert not state.players[deed.owner].bankrupt, f"a bankrupt has a deed: {deed}"


def assert_conserved(state, events):
    """The same check in one call, given every event of the game so far."""
    Books(len(state.players)).check(state, events)


def _check_cards(state):
    found = Counter(card for player in state.players if not player.bankrupt for card in player.jail_cards)
    found.update(effect.card for effect in state.effects if getattr(effect, "card", None))
    for name, deck in state.decks.items():
        found.update(card for card in (*deck.unseen, *deck.under) if DECK_OF[card] == name)
    one_each = Counter(list(US.cards))
    assert found == one_each, f"cards lost: {list(one_each - found)}; doubled: {list(found - one_each)}"


def _check_buildings(state):
    fields = (value for each in (*state.powers, *state.effects) for value in msgspec.structs.astuple(each))
    stocks = [state.bank, *(value for value in fields if isinstance(value, Stock))]
    assert all(stock.houses >= 0 and stock.hotels >= 0 for stock in stocks), (
        f"buildings are overdrawn: {stocks}"
    )
    levels = [deed.buildings for deed in state.properties if US[deed.square].kind == "street"]
    houses = sum(stock.houses for stock in stocks) + sum(level for level in levels if 0 < level < 5)
    hotels = sum(stock.hotels for stock in stocks) + levels.count(5)
    assert (houses, hotels) == (32, 12), f"there are {houses} houses and {hotels} hotels"
