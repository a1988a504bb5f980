"""Whether a purchase or a bankruptcy hangs on a question, which tells a deciding one from a routine one.

It goes by the board and the purses, which are public, and by rents as they are before any power.
"""

from collections.abc import Iterable

import msgspec

from domain.monopoly.hooks import Game
from domain.monopoly.hooks.contexts import Number, Throw
from domain.monopoly.model.board import BAIL, SIZE, Square
from domain.monopoly.pipelines import debt, rent
from domain.monopoly.pipelines.jail import LAST_ROLL
from domain.monopoly.pipelines.roll import DOUBLES_TO_JAIL

ROLLS = range(2, 13)
DEAREST_BY_COUNT = 600
"""Four railroads' rent, tripled. It stands for every charge that goes by a count or a multiplier."""


class Stakes(msgspec.Struct, frozen=True):
    """What is at stake for `seat`. If that is the player `asked`, less than ruin is enough."""

    game: Game
    seat: int
    asked: int | None = None

    def of_next_roll(self) -> bool:
        """A card or a power can carry the roller beyond the dice's reach."""
        in_debt = self._dearest(self._ahead(ROLLS)) > self._cash
        return in_debt or self._ruins(self._dearest(self.game.board.squares))

    def of_moves(self, *steps: int) -> bool:
        landings = self._ahead(steps)
        return any(map(self._can_buy, landings)) or self._hurts(self._dearest(landings))

    def of_die(self, throw: Throw) -> bool:
        """The total covers a move, so a die matters only where doubles decide whether there is one."""
        if throw.purpose == "rent":
            return self._hurts(DEAREST_BY_COUNT)
        return self.game.players[self.seat].in_jail and self._of_a_step_from(throw.total)

    def of_number(self, number: Number) -> bool:
        """Of making it 1 more or less."""
        value = number.value
        match number.what:
            case "total":
                return self._of_a_step_from(value)
            case "squares to go back":
                return self._of_a_step_from(-value)
            case "count of doubles":
                return value + 1 >= DOUBLES_TO_JAIL and self.of_moves(self.game.chain.total or 0)
            case "count of failed Jail rolls":
                return value + 1 >= LAST_ROLL and (
                    self._hurts(BAIL) or self.of_moves(self.game.chain.total or 0)
                )
            case "building level":
                (street,) = self._ahead([0])
                return self._hurts(max(street.rents[value : value + 2], default=0))
        return self._hurts(DEAREST_BY_COUNT)

    @property
    def _cash(self) -> int:
        return self.game.players[self.seat].cash

    def _of_a_step_from(self, steps: int) -> bool:
        return self.of_moves(steps - 1, steps, steps + 1)

    def _hurts(self, amount: int) -> bool:
        return 2 * amount > self._cash if self.seat == self.asked else self._ruins(amount)

    def _ruins(self, amount: int) -> bool:
        return amount > self._cash and amount > self._cash + debt.raisable(self.game, self.seat)

    def _can_buy(self, square: Square) -> bool:
        return (
            bool(square.price)
            and self.game.state.owner(square.index) is None
            and not self._ruins(square.price)
        )

    def _ahead(self, steps: Iterable[int]) -> list[Square]:
        position = self.game.players[self.seat].position
        return [self.game.board.squares[(position + each) % SIZE] for each in steps]

    def _dearest(self, squares: Iterable[Square]) -> int:
        return max(map(self._charge, squares))

    def _charge(self, square: Square) -> int:
        """The tax or the rent for landing there. A utility's is for the highest roll."""
        if not square.price:
            return square.tax
        deed = self.game.state.deed(square.index)
        if deed.owner is None or deed.owner == self.seat or deed.mortgaged:
            return 0
        if square.kind == "street":
            return rent.street_rent(self.game, deed.owner, square.index, deed.buildings)
        owned = rent.held_with(self.game.state, deed.owner, square.index)
        return square.rents[owned - 1] * (max(ROLLS) if square.kind == "utility" else 1)
