"""Mandatory, continuous.

Rule: You start with both utilities and cannot lose them by any means, even if Zapped. While neither is
mortgaged, a player passing GO pays you $20 for each house and $80 for each hotel they own.

Rulings: The deeds are free. They can be mortgaged but never traded, taken or bombed away; this lock stays
with the original player until bankruptcy, wherever the power goes. Fees go to the current holder, provided
both utilities are owned and unmortgaged. They are not rent. You pay yourself nothing, and hoards do not
count. A copy charges its own fee. A utility that a scenario lists stays as listed.

Asks: Nobody.
Secret: None.
Zap: That fee is lost.

Example: Bob passes GO with four houses and a hotel, collects $200 and pays Ann $160.
"""

from domain.kernel import Event, Flow, Names, Phrase
from domain.monopoly.hooks import Effect, Game, Power
from domain.monopoly.hooks.contexts import Handling, Moment, Payment, Start
from domain.monopoly.model.board import UTILITIES
from domain.monopoly.model.events.property import DeedMoved
from domain.monopoly.model.state import State
from domain.monopoly.pipelines import card, payment

PER_HOUSE, PER_HOTEL = 20, 80


class Utilitarian(Power, tag="utilitarian"):
    """Own the utilities for good, and bill every building at GO."""

    def at_start(self, game: Game, start: Start) -> None:
        for square in UTILITIES:
            if square not in start.deeds_given:
                game.emit(DeedMoved(square, None, self.holder, rule=self.id))
        game.emit(UtilitiesLocked(self.holder, rule=self.id))

    def after_salary(self, game: Game, moment: Moment) -> Flow[None]:
        billed = moment.seat != self.holder and game.in_play(moment.seat)
        if not billed or not self.active(game) or not _both_running(game.state):
            return
        houses, hotels = yield from card.count_buildings(game, moment.seat)
        fee = houses * PER_HOUSE + hotels * PER_HOTEL
        if fee and (yield from self.use(game, seat=moment.seat, amount=fee)):
            yield from payment.pay(game, Payment(moment.seat, self.holder, "power", self.id, amount=fee))


def _both_running(state: State) -> bool:
    return all(deed.owner is not None and not deed.mortgaged for deed in map(state.deed, UTILITIES))


class UtilityLock(Effect, tag="utility_lock"):
    """A player whose utilities can never be traded or taken."""

    rule = "utilitarian"

    def locks(self, game: Game, square: int, handling: Handling) -> Phrase | None:
        if square in UTILITIES and handling in ("trade", "take") and game.state.owner(square) == self.seat:
            return game.phrase(
                "utilitarian.locked", "{square} can never leave {seat}.", square=square, seat=self.seat
            )
        return None


class UtilitiesLocked(Event, frozen=True, tag="utilities_locked"):
    """The utilities stay with this player until bankruptcy."""

    seat: int

    def apply(self, state: State) -> None:
        state.place(UtilityLock(seat=self.seat))

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} can never lose the utilities."
