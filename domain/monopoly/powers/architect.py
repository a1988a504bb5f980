"""Optional, any order.

Rule: Two streets of a colour group let you build there, as evenly as possible, up to two houses each. With
the third you may go on to hotels, but must first bring it level with the others. A centralizer need neither
build evenly nor catch up.

Rulings: Both streets must be unmortgaged. Bare rent is not doubled. The two-house limit binds a centralizer
too. Two-street groups follow the normal rules.

Asks: Nobody.
Secret: None.
Zap: The order fails; existing houses stay.

Example: Owning 16 and 18, Ann buys four houses for $400. Each street rents for $200.
"""

from collections.abc import Sequence

from domain.kernel import Flow
from domain.monopoly.hooks import Game, Hooks, Power
from domain.monopoly.hooks.contexts import HOUSE_LIMIT, Fault
from domain.monopoly.model.board import GROUPS

STREETS_NEEDED, MOST_HOUSES = 2, 2


class Architect(Power, tag="architect"):
    """Build on two streets of three."""

    def excuses(self, game: Game, fault: Fault) -> bool:
        if fault.kind != "incomplete" or fault.seat != self.holder:
            return False
        if fault.tallest > MOST_HOUSES + any(game.query(Hooks.could_raise, self.holder, HOUSE_LIMIT)):
            return False
        owners = [game.state.owner(square) for square in GROUPS[fault.group]]
        return owners.count(self.holder) >= STREETS_NEEDED and self.available(game)

    def excuse(self, game: Game, faults: Sequence[Fault], squares: tuple[int, ...]) -> Flow[bool]:
        """The limit is open to change only in the direction that would decide this order."""
        tallest = max(fault.tallest for fault in faults if fault.kind == "incomplete")
        low, high = MOST_HOUSES - (tallest == MOST_HOUSES), max(tallest, MOST_HOUSES)
        if tallest > (yield from game.number(self.holder, HOUSE_LIMIT, MOST_HOUSES, low, high)):
            return False
        return (yield from self.use_by_choice(game, squares=squares))
