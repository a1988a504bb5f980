"""Optional, each rent.

Rule: When someone lands on a street of yours, you may charge the rent of any other street you own with the
same number and type of buildings.

Rulings: The chosen street must be unmortgaged. Bare streets match each other, with the chosen street's
doubling for a full group. Curses and trasher concern only the real square. You are asked only when some match
has a different rent. A mobile home's hotel-and-a-house matches nothing.

Asks: You, N3 (highest rent).
Secret: None.
Zap: Normal rent.

Example: Ann has two houses each on Baltic (3) and Boardwalk. Bob lands on Baltic and pays $600, not $60.
"""

from domain.kernel import Flow
from domain.monopoly.hooks import PASS, Game, Power
from domain.monopoly.hooks.contexts import Rent
from domain.monopoly.model.board import STREETS
from domain.monopoly.pipelines.rent import street_rent


class Clone(Power, tag="clone"):
    """Charge the rent of another street of yours with the same buildings."""

    automatic = ("power",)

    def rate_street(self, game: Game, rent: Rent) -> Flow[None]:
        if rent.collector != self.holder or rent.changed_by(self.id):
            return
        rents = {
            deed.square: street_rent(game, self.holder, deed.square, rent.level)
            for deed in game.state.deeds_of(self.holder)
            if deed.square in STREETS and deed.square != rent.square
            if deed.buildings == rent.level and not deed.mortgaged
        }
        if all(amount == rent.amount for amount in rents.values()):
            return
        dearest_first = sorted(rents, key=lambda square: -rents[square])
        options = [
            self.option(
                game.phrase("clone.charge", "Charge {square}'s {amount}", square=each, amount=rents[each]),
                square=each,
            )
            for each in dearest_first
        ]
        default = options[0].command if rents[dearest_first[0]] > rent.amount else PASS
        text = game.phrase(
            "clone.question", "Charge another street's rent instead of {amount}?", amount=rent.amount
        )
        facts = {"square": rent.square, "amount": rent.amount}
        if command := (
            yield from self.offer(game, text, options, default=default, about=rent.payer, facts=facts)
        ):
            rent.change("set", rents[command.square], self.id)
