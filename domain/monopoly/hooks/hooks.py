# mypy: disable-error-code="empty-body"
"""Every place where a power or a placed effect can act. Only those that override a hook are called for it."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Self, TypeAlias

from domain.kernel import Ask, Command, Flow, Option, Prompt
from domain.monopoly.hooks import contexts as on
from domain.monopoly.model.facts import Fact
from domain.monopoly.model.state import Offer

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
        """Once, after the deal."""

    def pick_next(self, game: "Game", succession: on.Succession) -> Step:
        """T1."""

    def on_turn(self, game: "Game", moment: on.Moment) -> Step:
        """T3."""

    def after_turn(self, game: "Game", moment: on.Moment) -> Step:
        """T7. Setting `stop` gives the player another turn."""

    def open_interval(self, game: "Game", interval: on.Interval) -> Step:
        """T8."""

    def on_settled(self, game: "Game", moment: on.Moment) -> Step:
        """A landing, order, auction or trade is finished, and no debt is being raised."""

    def on_bankrupt(self, game: "Game", moment: on.Moment) -> Step:
        """G27, before the estate passes."""

    # Steps: rolling, moving, landing and cards (G15-G18, G26)

    def before_roll(self, game: "Game", throw: on.Throw) -> Step:
        """R1 and R2."""

    def after_throw(self, game: "Game", throw: on.Throw) -> Step:
        """R3 to R6. Setting `stop` has the dice thrown again."""

    def total_roll(self, game: "Game", throw: on.Throw) -> Step:
        """R7."""

    def direct_roll(self, game: "Game", throw: on.Throw) -> Step:
        """R8: who moves, and which way."""

    def on_leave(self, game: "Game", moment: on.Moment) -> Step:
        """M1, and any other departure."""

    def on_pass(self, game: "Game", journey: on.Journey) -> Step:
        """M2: a square is entered with steps left."""

    def on_arrive(self, game: "Game", journey: on.Journey) -> Step:
        """M3: the move has run its full length."""

    def on_land(self, game: "Game", landing: on.Landing) -> Step:
        """L1 and L2. Setting `stop` skips the rest of the landing."""

    def on_reach(self, game: "Game", landing: on.Landing) -> Step:
        """L3, whether or not GO was passed."""

    def on_new_lap(self, game: "Game", moment: on.Moment) -> Step:
        """L3, before the salary."""

    def after_salary(self, game: "Game", moment: on.Moment) -> Step:
        """L3: fees."""

    def end_lap(self, game: "Game", moment: on.Moment) -> Step:
        """The rest of L3."""

    def after_landing(self, game: "Game", landing: on.Landing) -> Step:
        """L5."""

    def before_draw(self, game: "Game", drawing: on.Drawing) -> Step:
        """C1. Setting `stop` skips the draw."""

    def pick_card(self, game: "Game", drawing: on.Drawing) -> Step:
        """C2, which may set `card`."""

    def before_reveal(self, game: "Game", drawing: on.Drawing) -> Step:
        """C3. Setting `stop` ends the draw."""

    def after_reveal(self, game: "Game", drawing: on.Drawing) -> Step:
        """C4. Setting `stop` cancels the card."""

    def before_jail(self, game: "Game", jailing: on.Jailing) -> Step:
        """G26. Setting `stop` keeps the player out."""

    # Steps: rent (G19)

    def find_collector(self, game: "Game", rent: on.Rent) -> Step:
        """N1, before the owner is considered."""

    def demand_rent(self, game: "Game", rent: on.Rent) -> Step:
        """The end of N1. Setting `stop` loses the rent."""

    def before_rent(self, game: "Game", rent: on.Rent) -> Step:
        """N2."""

    def rate_street(self, game: "Game", rent: on.Rent) -> Step:
        """N3, for a street."""

    def reduce_rent(self, game: "Game", rent: on.Rent) -> Step:
        """N4 to N6. Setting `stop` waives the rent."""

    def before_paying_rent(self, game: "Game", rent: on.Rent) -> Step:
        """N7."""

    def after_rent(self, game: "Game", rent: on.Rent) -> Step:
        """N8."""

    # Steps: payments (G20)

    def adjust_payment(self, game: "Game", payment: on.Payment) -> Step:
        """P1: how much."""

    def redirect_payment(self, game: "Game", payment: on.Payment) -> Step:
        """P1: to whom."""

    def ease_payment(self, game: "Game", payment: on.Payment) -> Step:
        """P2 and P3."""

    def tender(self, game: "Game", payment: on.Payment) -> Step:
        """P4."""

    def take_cut(self, game: "Game", payment: on.Payment) -> Step:
        """P5 and P6."""

    def after_payment(self, game: "Game", payment: on.Payment) -> Step:
        """P7."""

    def on_cash_moved(self, game: "Game", payment: on.Payment) -> None:
        """Any money has moved, even outside G20."""

    # Steps: deeds, buildings and trades (G21-G25)

    def on_decision(self, game: "Game", decision: on.Decision) -> Step:
        """A player has declared something."""

    def on_chosen(self, game: "Game", power: "Power", about: int | None) -> None:
        """A holder has decided on an optional use, whatever comes of it."""

    def price_purchase(self, game: "Game", purchase: on.Purchase) -> Step:
        """B2."""

    def before_deed(self, game: "Game", purchase: on.Purchase) -> Step:
        """B3, and after the bidding."""

    def on_declined(self, game: "Game", purchase: on.Purchase) -> Step:
        """B5. Setting `stop` replaces the auction."""

    def on_order(self, game: "Game", order: on.BuildingOrder) -> Step:
        """G23: an order to build may be cut short."""

    def on_delivery(self, game: "Game", order: on.BuildingOrder) -> None:
        """G23: paid-for buildings are about to go up."""

    def after_sale(self, game: "Game", order: on.BuildingOrder) -> Step:
        """G23: sold buildings are back in the Bank."""

    def after_mortgage(self, game: "Game", moment: on.Moment) -> Step:
        """G24."""

    def on_deal(self, game: "Game", deal: on.Deal) -> Step:
        """G25: all have agreed, and nothing has moved yet."""

    def adjust_number(self, game: "Game", number: on.Number) -> Step:
        """Just before a count or a multiplier is used."""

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

    def shields(self, game: "Game", decision: on.Decision) -> bool:
        """Whether the decision would use this power."""

    def locks(self, game: "Game", square: int, handling: on.Handling) -> str | None:
        """Why this may not be done to the deed."""

    def blocks_deal(self, game: "Game", parties: Sequence[int]) -> str | None:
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
        """Answer for the player."""

    # Unasked actions

    def actions(self, game: "Game", seat: int, waiting: Ask) -> Iterable[Option]:
        """What the player might do with this, unasked."""

    def hear(self, game: "Game", seat: int, waiting: Ask) -> bool:
        """Whether the player's chat is a decision to be declared. Raises `Illegal` if they may not speak."""

    def shown_to(self, seats: Sequence[int]) -> Self:
        """This, without the secrets that these seats may not see."""
        return self
