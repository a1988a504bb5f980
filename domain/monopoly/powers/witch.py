"""Optional, each rent paid.

Rule: Having paid rent you may curse that property. The next rent collected there goes half to the owner and
the rest to you. If you land on it yourself you pay half rent and may curse it again.

Rulings: One curse per property; it survives mortgage and change of owner. "Owner" means the collector, whose
half rounds down. Only your own curse halves your rent; you may renew it even if nothing was left to pay.

Asks: You, N8 (yes).
Secret: None.
Zap: No curse is placed.

Example: Ann pays Bob $35 on Park Place (37) and curses it. Cat lands there: Bob gets $17, Ann $18, and the
curse ends.
"""

from domain.kernel import Event, Flow, Names, phrase
from domain.monopoly.hooks import Effect, Game, Power
from domain.monopoly.hooks.contexts import Rent
from domain.monopoly.model.events.money import Share
from domain.monopoly.model.state import State
from domain.monopoly.model.words import name


class Witch(Power, tag="witch"):
    """Curse the properties where you pay rent."""

    wordless = True
    automatic = ("power",)

    def after_rent(self, game: Game, rent: Rent) -> Flow[None]:
        renewing = any(step.rule == "curse" and step.change == "halved" for step in rent.steps)
        if rent.payer != self.holder or not (rent.paid or renewing):
            return
        if all(curse.square != rent.square for curse in game.state.placed(Curse)):
            yes = self.option(phrase("witch.use", "Curse it"), square=rent.square)
            text = game.phrase("witch.question", "Curse {square}?", square=rent.square)
            if (yield from self.offer(game, text, [yes], default=yes.command, about=rent.collector)):
                game.emit(Cursed(self.holder, rent.square, rule=self.id))


class Curse(Effect, tag="curse"):
    """A property whose next rent the witch shares, or pays only half of."""

    square: int

    rule = "witch"

    def reduce_rent(self, game: Game, rent: Rent) -> None:
        if rent.square == self.square and rent.payer == self.seat:
            rent.halve(self.id)
            game.emit(CurseLifted(self.square, rule=self.rule))

    def before_paying_rent(self, game: Game, rent: Rent) -> None:
        if rent.square == self.square:
            rent.split_with = Share(self.seat, 0, self.id)
            rent.change("split", rent.amount, self.id, self.seat)
            game.emit(CurseLifted(self.square, rule=self.rule))


class Cursed(Event, frozen=True, tag="cursed"):
    """A curse is laid on a property."""

    seat: int
    square: int

    def apply(self, state: State) -> None:
        state.place(Curse(seat=self.seat, square=self.square))

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} curses {name(names, self.square)}."


class CurseLifted(Event, frozen=True, tag="curse_lifted"):
    """A curse has done its work."""

    square: int

    def apply(self, state: State) -> None:
        state.lift(*(curse for curse in state.placed(Curse) if curse.square == self.square))

    def tell(self, names: Names) -> str:
        return f"The curse on {name(names, self.square)} ends."
