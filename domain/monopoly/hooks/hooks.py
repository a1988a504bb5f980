# mypy: disable-error-code="empty-body"
"""Every place where a power, a placed effect or a house rule can act. Only those that override a hook are called.

The codes in brackets are the steps in `docs/powers-monopoly.md`.
"""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Self, TypeAlias

from domain.kernel import Ask, Command, Flow, Option, Prompt, Words
from domain.monopoly.hooks import contexts as on
from domain.monopoly.model.facts import Fact
from domain.monopoly.model.state import Offer
from domain.monopoly.model.verdicts import Judge

if TYPE_CHECKING:
    from domain.monopoly.hooks.game import Game
    from domain.monopoly.hooks.power import Power

Step: TypeAlias = Flow[None] | None
"""A step may ask questions; one that never does can be a plain function."""


class Hooks:
    """Hooks are called whether or not the holder is active: `Power.use` and `Power.offer` see to that."""

    __slots__ = ()

    # Steps: the turn (G14)

    def at_start(self, game: "Game", start: on.Start) -> Step:
        """The powers are dealt and the first player is known, but no turn has begun (A1)."""

    def pick_next(self, game: "Game", succession: on.Succession) -> Step:
        """A scheduled turn is due, and `seat` may be changed to another of the candidates (T1)."""

    def on_turn(self, game: "Game", moment: on.Moment) -> Step:
        """A turn has begun, and its player has not yet been asked anything (T3)."""

    def after_turn(self, game: "Game", moment: on.Moment) -> Step:
        """A player has ended their turn. Setting `stop` gives them another (T7)."""

    def open_interval(self, game: "Game", interval: on.Interval) -> Step:
        """An interval is about to open, and may be given a time `limit` (T8)."""

    def on_settled(self, game: "Game", moment: on.Moment) -> Step:
        """A landing, order, auction or trade is finished, and no debt is being raised."""

    def on_bankrupt(self, game: "Game", moment: on.Moment) -> Step:
        """A player is going bankrupt, and still has their estate (G27)."""

    def after_bankruptcy(self, game: "Game", moment: on.Moment) -> Step:
        """A bankrupt's estate has changed hands, and nothing of it has yet been auctioned or lifted (G27)."""

    # Steps: rolling, moving, landing and cards (G15-G18, G26)

    def before_roll(self, game: "Game", throw: on.Throw) -> Step:
        """A player is about to throw, and how many dice, and how openly, may be changed (R1, R2)."""

    def after_throw(self, game: "Game", throw: on.Throw) -> Step:
        """The dice are down, and may be changed. Setting `stop` has them thrown again (R3 to R6)."""

    def total_roll(self, game: "Game", throw: on.Throw) -> Step:
        """The faces are final, and what they add up to may be changed (R7)."""

    def direct_roll(self, game: "Game", throw: on.Throw) -> Step:
        """The total is final, and who moves by it, and which way, may be changed (R8)."""

    def on_leave(self, game: "Game", moment: on.Moment) -> Step:
        """A token is leaving its square, by a move or in any other way (M1)."""

    def on_pass(self, game: "Game", journey: on.Journey) -> Step:
        """A token enters a square with steps left. Setting `stop` halts it there (M2)."""

    def on_arrive(self, game: "Game", journey: on.Journey) -> Step:
        """A move has run its full length, and may still be made to end elsewhere (M3)."""

    def on_land(self, game: "Game", landing: on.Landing) -> Step:
        """A token has come to rest. Setting `stop` skips all of the landing, salary included (L1, L2)."""

    def on_reach(self, game: "Game", landing: on.Landing) -> Step:
        """A landing goes ahead, before any salary and whether or not GO was passed (L3)."""

    def on_new_lap(self, game: "Game", moment: on.Moment) -> Step:
        """A player has passed GO, and is about to be paid their salary (L3)."""

    def after_salary(self, game: "Game", lap: on.Lap) -> Step:
        """A player has had their salary, and fees for the lap are due (L3)."""

    def end_lap(self, game: "Game", moment: on.Moment) -> Step:
        """A player has had their salary and paid their fees, and the square has yet to act (L3)."""

    def after_landing(self, game: "Game", landing: on.Landing) -> Step:
        """The square has acted, and the player still stands on it (L5)."""

    def before_draw(self, game: "Game", drawing: on.Drawing) -> Step:
        """A player must draw a card. Setting `stop` skips the draw (C1)."""

    def pick_card(self, game: "Game", drawing: on.Drawing) -> Step:
        """A player draws, and setting `card` gives them that one in place of the top card (C2)."""

    def before_reveal(self, game: "Game", drawing: on.Drawing) -> Step:
        """A card is drawn but not yet shown. Setting `stop` ends the draw (C3)."""

    def after_reveal(self, game: "Game", drawing: on.Drawing) -> Step:
        """A card is shown but not yet carried out. Setting `stop` has another drawn instead (C4)."""

    def before_jail(self, game: "Game", jailing: on.Jailing) -> Step:
        """A player is being sent to Jail. Setting `stop` keeps them out (G26)."""

    # Steps: rent (G19)

    def find_collector(self, game: "Game", rent: on.Rent) -> Step:
        """A player has landed on a property, and setting `collector` overrides its owner (N1)."""

    def excuse_rent(self, game: "Game", rent: on.Rent) -> Step:
        """The collector is known, and has not yet asked for the rent. Setting `stop` makes none due (N1)."""

    def demand_rent(self, game: "Game", rent: on.Rent) -> Step:
        """The collector is known. Setting `stop` loses them the rent (N1)."""

    def before_rent(self, game: "Game", rent: on.Rent) -> Step:
        """Rent is due, and has not yet been worked out from the buildings (N2)."""

    def rate_street(self, game: "Game", rent: on.Rent) -> Step:
        """A street's rent has been read from its deed, and may be replaced (N3)."""

    def reduce_rent(self, game: "Game", rent: on.Rent) -> Step:
        """The rent is worked out, and may be reduced. With `stop`, nobody reduces it further (N4 to N6)."""

    def before_paying_rent(self, game: "Game", rent: on.Rent) -> Step:
        """A rent above zero is final and about to be paid, and may be split (N7)."""

    def after_rent(self, game: "Game", rent: on.Rent) -> Step:
        """The rent is dealt with and its payer is still in; `paid` is false if it came to nothing (N8)."""

    # Steps: payments (G20)

    def adjust_payment(self, game: "Game", payment: on.Payment) -> Step:
        """A payment is due, and its amount may be changed (P1)."""

    def redirect_payment(self, game: "Game", payment: on.Payment) -> Step:
        """A payment is due, and its payee may be changed (P1)."""

    def ease_payment(self, game: "Game", payment: on.Payment) -> Step:
        """The amount and payee are known, and the payment may be discounted or put off (P2, P3)."""

    def before_paying(self, game: "Game", payment: on.Payment) -> Step:
        """What is due is final, and it is about to be seen whether the payer can find it (P4)."""

    def tender(self, game: "Game", payment: on.Payment) -> Step:
        """The payer hands the money over, and the Bank may be made to cover part of it (P4)."""

    def take_cut(self, game: "Game", payment: on.Payment) -> Step:
        """The money is on its way, and part of a share may be cut off for someone else (P5, P6)."""

    def after_payment(self, game: "Game", payment: on.Payment) -> Step:
        """A payment has been made (P7)."""

    def on_cash_moved(self, game: "Game", payment: on.Payment) -> None:
        """Any money has moved, even outside G20."""

    # Steps: deeds, buildings and trades (G21-G25)

    def on_decision(self, game: "Game", decision: on.Decision) -> Step:
        """A player has declared something and not yet done it. Setting `stop` cancels it."""

    def on_chosen(self, game: "Game", power: "Power", about: int | None) -> None:
        """A holder has decided on an optional use, whatever comes of it."""

    def price_purchase(self, game: "Game", purchase: on.Purchase) -> Step:
        """A deed is being bought from the Bank, and its price or seller may be changed (B2)."""

    def before_deed(self, game: "Game", purchase: on.Purchase) -> Step:
        """A deed is about to be paid for, after a purchase or an auction, and may be made blind (B3)."""

    def on_declined(self, game: "Game", purchase: on.Purchase) -> Step:
        """A player has declined the deed that they landed on. Setting `stop` replaces the auction (B5)."""

    def before_auction(self, game: "Game", moment: on.Moment) -> Step:
        """One of the Bank's deeds is about to be auctioned. Setting `stop` leaves it with the Bank (G22)."""

    def on_order(self, game: "Game", order: on.BuildingOrder) -> Step:
        """A player has ordered buildings, and the order may be cut short (G23)."""

    def on_delivery(self, game: "Game", order: on.BuildingOrder) -> None:
        """Buildings are paid for, and about to go up (G23)."""

    def after_sale(self, game: "Game", order: on.BuildingOrder) -> Step:
        """Sold buildings are back in the Bank, and paid for (G23)."""

    def after_liquidation(self, game: "Game", order: on.BuildingOrder) -> Step:
        """A bankrupt's buildings are back in the Bank, and the rest of the estate has passed (G27)."""

    def after_mortgage(self, game: "Game", moment: on.Moment) -> Step:
        """A deed has been mortgaged, and its owner has the money (G24)."""

    def on_deal(self, game: "Game", deal: on.Deal) -> Step:
        """All have agreed to a trade, and nothing has moved. Setting `stop` calls it off (G25)."""

    def adjust_number(self, game: "Game", number: on.Number) -> Step:
        """A count or a multiplier is about to be used, and its `value` may be changed."""

    # Queries: they ask nothing and emit nothing

    def skips(self, game: "Game", seat: int, square: int) -> bool:
        """Whether the player's token leaves this square out."""

    def estimate_payment(self, game: "Game", payment: on.Payment) -> None:
        """Change a scratch payment as P1 to P3 would if nobody Zapped."""

    def estimate_price(self, game: "Game", purchase: on.Purchase) -> None:
        """Change a scratch purchase as B2 would."""

    def stretches(self, game: "Game", payment: on.Payment) -> int:
        """How much of a payment the payer need not have in cash."""

    def owes(self, game: "Game", seat: int) -> int:
        """Debts that count against the player's worth."""

    def supply(self, game: "Game", order: on.BuildingOrder) -> None:
        """Stock an order that names a source other than the Bank."""

    def excuses(self, game: "Game", fault: on.Fault) -> bool:
        """Whether a use of this power allows such a layout."""

    def could_raise(self, game: "Game", seat: int, what: str) -> bool:
        """Whether the player may count on having this number raised by one, in `adjust_number`."""

    def shields(self, game: "Game", decision: on.Decision) -> bool:
        """Whether the decision would use this power."""

    def locks(self, game: "Game", square: int, handling: on.Handling) -> Words | None:
        """Why this may not be done to the deed."""

    def blocks_deal(self, game: "Game", parties: Sequence[int]) -> Words | None:
        """Why these players may not trade."""

    def answers_last(self, game: "Game", offer: Offer) -> int | None:
        """A party who is asked only in `on_deal`."""

    def bars(self, game: "Game", power: "Power", about: int | None) -> bool:
        """Whether an optional use is ruled out."""

    def obliges(self, game: "Game", power: "Power", about: int | None) -> bool:
        """Whether an optional use must be made."""

    def confirms(self, game: "Game", seat: int, fact: Fact) -> bool:
        """Whether a secret of this player's makes the fact true."""

    # Prompt filters

    def forbid(self, game: "Game", prompt: Prompt, command: Command) -> None:
        """Raise `Illegal` for an answer that is ruled out. Only public facts may decide."""

    def before_question(self, game: "Game", asking: on.Asking) -> Step:
        """A player is about to be asked, and may be answered for."""

    # Unasked actions

    def actions(self, game: "Game", seat: int, waiting: Ask) -> Iterable[Option]:
        """What the player might do with this, unasked."""

    def hear(self, game: "Game", seat: int, waiting: Ask) -> bool:
        """Whether the player's chat is a decision to be declared. Raises `Illegal` if they may not speak."""

    def gags(self, game: "Game", seat: int) -> bool:
        """Whether all that the player types is for the arbiter alone."""

    def arbiter_actions(self, game: "Game") -> Iterable[Option]:
        """What this leaves to the arbiter just now."""

    def arbitrate(self, game: "Game", command: Judge) -> Flow[None] | None:
        """The flow of a verdict, if it is about this. Raises `Illegal` if it cannot be given."""

    def shown_to(self, seats: Sequence[int]) -> Self:
        """This, without the secrets that these seats may not see."""
        return self
