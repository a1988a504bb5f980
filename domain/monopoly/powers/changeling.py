"""Mandatory, each rent paid.

Rule: Once you have paid rent, exchange this power for one you pick from the owner's.

Rulings: "Owner" means the collector, even if jailed. You pick among powers they own and have in hand; if
none, no swap. A borrowed or copied changeling does nothing.

Asks: You, N8 (alphabetically first).
Secret: None.
Zap: No swap.

Example: Ann pays Bob $26 on Pacific (31), takes his proxy and gives him changeling.
"""

from domain.kernel import Flow, phrase
from domain.monopoly.hooks import Game, Power
from domain.monopoly.hooks.contexts import Rent
from domain.monopoly.hooks.power import own_powers


class Changeling(Power, tag="changeling"):
    """Swap this power with whoever you pay rent to."""

    def after_rent(self, game: Game, rent: Rent) -> Flow[None]:
        if not rent.paid or self.copy or not rent.payer == self.holder == self.owner:
            return
        assert rent.collector is not None
        theirs = {power.id: power for power in own_powers(game.state, rent.collector)}
        options = [
            self.option(
                phrase("changeling.take", "Take {power}", power=power), seat=rent.collector, take=(power,)
            )
            for power in theirs
        ]
        text = game.phrase(
            "changeling.question", "Swap changeling for which of {seat}'s powers?", seat=rent.collector
        )
        if command := (yield from self.choose(game, text, options)):
            theirs[command.take[0]].hand_to(game, rent.payer, self.id)
            self.hand_to(game, rent.collector, self.id)
