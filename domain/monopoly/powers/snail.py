"""Optional, each building order by another.

Rule: You may fix how many buildings, at least one, another player can buy at a time. They may buy no more
until their next turn.

Rulings: On seeing an order, name a cap no greater than its size. The order is cut to its first items, a hotel
counting as one. Further orders and building bids are refused until their next T2. The cap is the `amount`. If
the capped order itself goes to auction, its buyer may still bid.

Asks: You (no cap, no ban).
Secret: None.
Zap: The full order, no ban.

Example: Bob orders six houses on 16, 18 and 19. Ann says one; he pays $100 for one.
"""

from typing import Any

from domain.kernel import Command, Event, Flow, Illegal, Names, Prompt, Told, phrase
from domain.monopoly.hooks import Effect, Game, Power
from domain.monopoly.hooks.contexts import BuildingOrder
from domain.monopoly.model.commands import Bid, Build, Use
from domain.monopoly.model.state import State
from domain.monopoly.model.words import buildings_on, counted


class Snail(Power, tag="snail"):
    """Cap another player's building order."""

    def on_order(self, game: Game, order: BuildingOrder) -> Flow[None]:
        if order.seat == self.holder:
            return
        size = len(order.squares)
        options = [
            self.option(phrase("snail.allow", "Allow {buildings:count}", buildings=cap), amount=cap)
            for cap in range(1, size + 1)
        ]
        text = game.phrase(
            "snail.question",
            "{seat} orders {buildings}. Cap it, and allow no more?",
            seat=order.seat,
            buildings=Told(order.squares, buildings_on),
        )
        if command := (
            yield from self.offer(game, text, options, about=order.seat, facts={"squares": order.squares})
        ):
            cap = yield from game.number(order.seat, "snail cap", command.amount, 1, size)
            order.squares = order.squares[:cap]
            game.emit(OrderCapped(order.seat, cap, rule=self.id))

    def announced(self, command: Use) -> dict[str, Any]:
        return {"choice": f"at most {command.amount}"}


class BuildingBan(Effect, tag="building_ban"):
    """A player who may buy no more buildings until their next turn."""

    rule = "snail"

    def ends_at_turn_of(self, seat: int) -> bool:
        return seat == self.seat

    def forbid(self, game: Game, prompt: Prompt, command: Command) -> None:
        if prompt.seat != self.seat:
            return
        rival_bid = (
            isinstance(command, Bid) and (prompt.facts or {})["lot"] != "deed" and prompt.about != self.seat
        )
        if rival_bid or isinstance(command, Build):
            raise Illegal(
                phrase("snail.capped", "You may buy no more buildings until your next turn."), rule=self.rule
            )


class OrderCapped(Event, frozen=True, tag="order_capped"):
    """An order is cut to its first `cap` buildings, and no more may follow."""

    seat: int
    cap: int

    def apply(self, state: State) -> None:
        state.place(BuildingBan(seat=self.seat))

    def tell(self, names: Names) -> str:
        return (
            f"{names[self.seat]} may buy {counted(self.cap, 'building')}, and no more until their next turn."
        )
