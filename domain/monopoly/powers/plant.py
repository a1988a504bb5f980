"""Optional, each rent you collect.

Rule: In place of full rent you may take half rent and one power of your choice from the payer, or no rent and
both. You may use them and the payer may not. They return the moment that player passes or lands on Free
Parking or GO.

Rulings: Only powers the payer owns and has in hand; "both" means all, and at least one. They return to the
owner even if you lose plant. Going to Jail passes nothing. `take` one power for half rent; add `choice:
"waive"`, or name them all, to take all for no rent.

Asks: You, N4 (full rent).
Secret: None.
Zap: Full rent, no graft.

Example: Bob owes $35 on Park Place (37). Ann takes $17 and his speedster until he reaches GO.
"""

from domain.kernel import Event, Flow, Names, phrase
from domain.kernel.words import listed, spoken
from domain.monopoly.hooks import Effect, Game, Power
from domain.monopoly.hooks.contexts import Landing, Rent
from domain.monopoly.hooks.power import own_powers, powers_in
from domain.monopoly.model.board import FREE_PARKING, GO
from domain.monopoly.model.state import State
from domain.monopoly.model.words import worded


class Plant(Power, tag="plant"):
    """Take powers in place of rent."""

    def reduce_rent(self, game: Game, rent: Rent) -> Flow[None]:
        if rent.collector != self.holder or not rent.amount:
            return
        theirs = {power.id: power for power in own_powers(game.state, rent.payer)}
        options = [
            self.option(
                game.phrase(
                    "plant.take_one", "Take {amount} and {power}", amount=rent.amount // 2, power=power
                ),
                take=(power,),
            )
            for power in theirs
        ]
        if theirs:
            label = phrase("plant.take_all", "Waive the rent, and take {powers}", powers=tuple(theirs))
            options.append(self.option(label, take=tuple(theirs), choice="waive"))
        text = game.phrase(
            "plant.question",
            "Take powers in place of {seat}'s {amount}?",
            seat=rent.payer,
            amount=rent.amount,
        )
        command = yield from self.offer(game, text, options, about=rent.payer, facts={"amount": rent.amount})
        if not command:
            return
        game.emit(Grafted(rent.payer, self.holder, command.take, rule=self.id))
        for power in command.take:
            theirs[power].hand_to(game, self.holder, self.id, lend=True)
        if command.choice:
            rent.change("waived", 0, self.id)
            rent.stop = True
        else:
            rent.halve(self.id)


class Graft(Effect, tag="graft"):
    """A player's `powers` that `borrower` holds until that player reaches GO or Free Parking."""

    borrower: int
    powers: tuple[str, ...]

    rule = "plant"

    def leaves_with(self, bankrupt: int) -> bool:
        return bankrupt in (self.seat, self.borrower)

    def on_reach(self, game: Game, landing: Landing) -> None:
        reached = landing.laps or {GO, FREE_PARKING} & {landing.square, *landing.passed}
        if landing.seat == self.seat and reached:
            game.emit(GraftsEnded(self.seat, rule=self.rule))
            for power in powers_in(game.state):
                if power.owner == self.seat != power.holder:
                    power.hand_to(game, self.seat, self.rule)


class Grafted(Event, frozen=True, tag="grafted"):
    """A payer's powers are to be held by the collector for a while."""

    seat: int
    borrower: int
    powers: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.place(Graft(seat=self.seat, borrower=self.borrower, powers=self.powers))

    def tell(self, names: Names) -> str:
        corners = worded(names, "GO or Free Parking")
        return f"{names[self.seat]} is without {listed(map(spoken, self.powers))} until reaching {corners}."


class GraftsEnded(Event, frozen=True, tag="grafts_ended"):
    """A player has reached GO or Free Parking, and their powers come home."""

    seat: int

    def apply(self, state: State) -> None:
        state.lift(*state.placed(Graft, self.seat))

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]}'s grafted powers return."
